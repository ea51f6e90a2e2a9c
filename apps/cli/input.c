/* Reads lines, and sets up the keys and the completion of the line editor. */
#include "input.h"

#include <histedit.h>
#include <langinfo.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* xterm adds 1 to the sum of these, as in ESC [ 1 ; 5 D for Ctrl-Left. */
enum { SHIFT = 1, ALT = 2, CTRL = 4, META = 8, ALL_MODIFIERS = SHIFT | ALT | CTRL | META };

enum { HIGHEST_KEY_NUMBER = 255 };

typedef struct {
    int number;
    char last;
    const char *action;
    const char *word_action; /* with Ctrl or Alt */
} EditingKey;

static const EditingKey editing_keys[] = {
    {1, 'A', "ed-prev-history", "ed-prev-history"},
    {1, 'B', "ed-next-history", "ed-next-history"},
    {1, 'C', "ed-next-char", "em-next-word"},
    {1, 'D', "ed-prev-char", "ed-prev-word"},
    {1, 'F', "ed-move-to-end", "ed-move-to-end"},
    {1, 'H', "ed-move-to-beg", "ed-move-to-beg"},
    {3, '~', "ed-delete-next-char", "em-delete-next-word"},
};

/* What follows ESC on the Linux console, in tmux and rxvt, and on a Mac. */
static const struct {
    const char *sequence;
    const char *action;
} other_forms[] = {
    {"[1~", "ed-move-to-beg"},  {"[7~", "ed-move-to-beg"},      {"[4~", "ed-move-to-end"},
    {"[8~", "ed-move-to-end"},  {"[3~", "ed-delete-next-char"}, {"[3^", "em-delete-next-word"},
    {"[c", "ed-next-char"},     {"[d", "ed-prev-char"},         {"Oc", "em-next-word"},
    {"Od", "ed-prev-word"},     {"[5C", "em-next-word"},        {"[5D", "ed-prev-word"},
    {"\033[C", "em-next-word"}, {"\033[D", "ed-prev-word"},     {"[[", "skip-key"},
    {"\033O", "skip-key"},
};

/* Reads up to the character that ends a sequence. */
static unsigned char skip_key(EditLine *editor, int key) {
    (void)key;
    for (wchar_t next; el_wgetc(editor, &next) == 1 && next >= L'0' && next <= L'?';) {
    }
    return CC_NORM;
}

static void bind_after_escape(EditLine *editor, ShortString sequence, const char *action) {
    /* libedit takes ^ for the start of a control character. */
    ShortString spelt = short_printf("\033");
    for (const char *at = sequence.chars; *at; at++)
        spelt = short_printf("%s%s%c", spelt.chars, *at == '^' ? "\\" : "", *at);
    el_set(editor, EL_BIND, spelt.chars, action, NULL);
}

static bool is_editing_number(int number) {
    for (int i = 0; i < COUNT_OF(editing_keys); i++)
        if (editing_keys[i].number == number)
            return true;
    return false;
}

/* libedit discards an escape sequence up to the first character that no binding has. So a key is
 * ignored if some binding shares all but its last character. */
static void silence_other_keys(EditLine *editor) {
    el_set(editor, EL_ADDFN, "skip-key", "Ignore the rest of an escape sequence", skip_key);
    for (int number = 1; number <= HIGHEST_KEY_NUMBER; number++) {
        bind_after_escape(editor, short_printf("[%d~", number), "ed-ignore");
        if (!is_editing_number(number))
            bind_after_escape(editor, short_printf("[%d;", number), "skip-key");
    }
    for (int digit = 1; digit <= 9; digit++) {
        bind_after_escape(editor, short_printf("O%d", digit), "skip-key");
        bind_after_escape(editor, short_printf("\033[%d", digit), "skip-key");
    }
}

/* libedit knows few escape sequences, and would type the tail of any other, such as ";5D" for
 * Ctrl-Left. This gives each key its usual meaning, or none. */
static void bind_special_keys(EditLine *editor) {
    silence_other_keys(editor);
    for (int i = 0; i < COUNT_OF(editing_keys); i++) {
        const EditingKey *key = &editing_keys[i];
        for (int held = 0; held <= ALL_MODIFIERS; held++)
            bind_after_escape(editor, short_printf("[%d;%d%c", key->number, held + 1, key->last),
                              held & ~SHIFT ? key->word_action : key->action);
    }
    for (int i = 0; i < COUNT_OF(other_forms); i++)
        bind_after_escape(editor, short_printf("%s", other_forms[i].sequence),
                          other_forms[i].action);
}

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
    if (input->takes_columns && wait_for_input(0))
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

bool wait_for_input(int milliseconds) {
    struct pollfd keyboard = {.fd = STDIN_FILENO, .events = POLLIN};
    return isatty(STDIN_FILENO) && poll(&keyboard, 1, milliseconds) > 0;
}
