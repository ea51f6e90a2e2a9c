#include "input.h"

#include <histedit.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

bool read_plain_line(Line *line) {
    size_t length = 0;
    int byte = getchar();
    if (byte == EOF)
        return false;
    for (; byte != EOF && byte != '\n'; byte = getchar())
        if (length + 1 < sizeof line->chars && byte != '\0' && byte != '\r')
            line->chars[length++] = (char)byte;
    line->chars[length] = '\0';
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
    const LineInfo *line = el_line(editor);
    const char *start = line->cursor;
    while (start > line->buffer && start[-1] != ' ')
        start--;
    size_t typed = (size_t)(line->cursor - start);

    Text matches = {0};
    Name shared = {""};
    Name word;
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

void input_open(Input *input, bool edit, Completions *completions, void *context) {
    enum { LINES_REMEMBERED = 500 };
    *input = (Input){.completions = completions, .context = context};
    if (!edit || !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return;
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
    el_source(input->editor, NULL);
}

void input_close(Input *input) {
    if (input->editor)
        el_end(input->editor);
    if (input->history)
        history_end(input->history);
}

bool input_read(Input *input, Line *line) {
    if (!input->editor)
        return read_plain_line(line);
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

bool input_interrupts(int milliseconds) {
    struct pollfd keyboard = {.fd = STDIN_FILENO, .events = POLLIN};
    return isatty(STDIN_FILENO) && poll(&keyboard, 1, milliseconds) > 0;
}
