#include "keys.h"

#include <histedit.h>

#include "core/text.h"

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

/* libedit drops a sequence up to the first character that no binding has. So it is enough that
 * some binding shares all but the last character of a key. */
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

void bind_special_keys(EditLine *editor) {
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
