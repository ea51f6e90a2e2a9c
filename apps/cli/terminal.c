/* Detects colour and Unicode, and wraps text to the width of the terminal. */
#include "terminal.h"

#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

DiagramStyle terminal_style(void) {
    const char *no_colour = getenv("NO_COLOR");
    const char *term = getenv("TERM");
    return (DiagramStyle){
        .unicode = same(nl_langinfo(CODESET), "UTF-8"),
        .colour =
            isatty(STDOUT_FILENO) && !(no_colour && *no_colour) && term && !same(term, "dumb"),
    };
}

void add_paragraph(Text *text, const char *sentences) {
    struct winsize window;
    size_t width = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0
                       ? window.ws_col
                       : SIZE_MAX;
    size_t column = 0;
    for (const char *word = sentences; *word;) {
        size_t length = strcspn(word, " \n");
        if (column > 0) {
            bool fits = column + 1 + length < width;
            text_add(text, fits ? " " : "\n");
            column = fits ? column + 1 : 0;
        }
        text_add_bytes(text, word, length);
        column += length;
        word += length;
        if (*word == '\n') {
            text_add(text, "\n");
            column = 0;
        }
        word += *word != '\0';
    }
    if (column > 0)
        text_add(text, "\n");
}
