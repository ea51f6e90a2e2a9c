#include "input.h"

#include <histedit.h>
#include <langinfo.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "keys.h"

bool read_plain_line(char *chars, size_t size) {
    size_t length = 0;
    int byte = getchar();
    if (byte == EOF)
        return false;
    for (; byte != EOF && byte != '\n'; byte = getchar())
        if (length + 1 < size && byte != '\0' && byte != '\r')
            chars[length++] = (char)byte;
    chars[length] = '\0';
    return true;
}

static char *prompt(EditLine *editor) {
    (void)editor;
    return "> ";
}

/* Adds what all the matching words share. If that is nothing, lists them. */
static unsigned char complete(EditLine *editor, int key) {
    (void)key;
    Input *input;
    el_get(editor, EL_CLIENTDATA, &input);
    if (input->takes_columns && input_interrupts(0))
        return el_insertstr(editor, "\t") == 0 ? CC_REFRESH : CC_ERROR;
    const LineInfo *line = el_line(editor);
    const char *start = line->cursor;
    while (start > line->buffer && start[-1] != ' ')
        start--;
    size_t typed = (size_t)(line->cursor - start);

    Text matches = {0};
    ShortString shared = {""};
    ShortString word;
    for (int i = 0; input->completions(input->context, i, &word); i++) {
        if (typed == 0 || strncmp(word.chars, start, typed) != 0)
            continue;
        size_t length = 0;
        if (matches.length == 0)
            shared = word;
        while (shared.chars[length] && shared.chars[length] == word.chars[length])
            length++;
        shared.chars[length] = '\0';
        say(&matches, "%s", word.chars);
    }
    unsigned char result = CC_ERROR;
    if (strlen(shared.chars) > typed) {
        el_insertstr(editor, shared.chars + typed);
        result = CC_REFRESH;
    } else if (matches.length > 0) {
        printf("\n%s\n", matches.chars);
        result = CC_REDISPLAY;
    }
    text_free(&matches);
    return result;
}

static void start_editor(Input *input) {
    enum { LINES_REMEMBERED = 500 };
    input->history = history_init();
    input->editor = input->history ? el_init("crisscross", stdin, stdout, stderr) : NULL;
    if (!input->editor)
        return;
    HistEvent event;
    history(input->history, &event, H_SETSIZE, LINES_REMEMBERED);
    history(input->history, &event, H_SETUNIQUE, 1);
    el_set(input->editor, EL_CLIENTDATA, input);
    el_set(input->editor, EL_PROMPT, prompt);
    el_set(input->editor, EL_EDITOR, "emacs");
    el_set(input->editor, EL_HIST, history, input->history);
    /* libedit restores the terminal before a signal such as Ctrl-C takes effect. */
    el_set(input->editor, EL_SIGNAL, 1);
    el_set(input->editor, EL_ADDFN, "complete", "Complete a command or a move", complete);
    el_set(input->editor, EL_BIND, "^I", "complete", NULL);
    bind_special_keys(input->editor);
    el_source(input->editor, NULL);
}

static bool locale_is_ascii(void) {
    const char *codeset = nl_langinfo(CODESET);
    return same(codeset, "ANSI_X3.4-1968") || same(codeset, "ASCII");
}

void input_open(Input *input, bool edit, Completions *completions, void *context) {
    *input = (Input){.completions = completions, .context = context};
    if (!edit || !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return;
    /* libedit drops what its locale cannot decode. Only the editor is switched to UTF-8, so that
     * the board stays ASCII. Failing that, no editing is better than lost letters. */
    if (locale_is_ascii()) {
        input->utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
        if (!input->utf8)
            return;
    }
    locale_t usual = uselocale(input->utf8);
    start_editor(input);
    uselocale(usual);
}

void input_close(Input *input) {
    if (input->editor)
        el_end(input->editor);
    if (input->history)
        history_end(input->history);
    if (input->utf8)
        freelocale(input->utf8);
}

static bool read_edited_line(Input *input, Line *line) {
    int count;
    const char *typed = el_gets(input->editor, &count);
    if (!typed) {
        putchar('\n');
        return false;
    }
    snprintf(line->chars, sizeof line->chars, "%.*s", (int)strcspn(typed, "\r\n"), typed);
    HistEvent event;
    if (*line->chars)
        history(input->history, &event, H_ENTER, line->chars);
    return true;
}

bool input_read(Input *input, Line *line) {
    if (!input->editor)
        return read_plain_line(line->chars, sizeof line->chars);
    locale_t usual = uselocale(input->utf8);
    bool read = read_edited_line(input, line);
    uselocale(usual);
    return read;
}

bool input_interrupts(int milliseconds) {
    struct pollfd keyboard = {.fd = STDIN_FILENO, .events = POLLIN};
    return isatty(STDIN_FILENO) && poll(&keyboard, 1, milliseconds) > 0;
}
