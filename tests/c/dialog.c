#include "dialog.h"

#include "play/returning.h"
#include "view/page.h"

enum { MOST_OPTIONS = 80 };

typedef struct {
    ShortString menu, verb, label, line;
    bool always, current;
} Option;

static const char *field_of(const char *object, const char *key) {
    return strchr(strstr(object, short_printf("\"%s\":", key).chars), ':') + 1;
}

static ShortString string_of(const char *object, const char *key) {
    const char *value = field_of(object, key) + 1;
    return short_from(value, strcspn(value, "\""));
}

static int read_dialog(const Controller *controller, Option *options) {
    Text json = {0};
    int count = 0;
    write_choices(session_of(controller), &json);
    for (const char *at = json.chars; (at = strstr(at + 1, "\"verb\":"));) {
        const char *object = at;
        while (*object != '{')
            object--;
        assert_true(count < MOST_OPTIONS);
        options[count++] =
            (Option){string_of(object, "menu"),          string_of(object, "verb"),
                     string_of(object, "label"),         string_of(object, "line"),
                     *field_of(object, "always") == 't', *field_of(object, "current") == 't'};
    }
    text_free(&json);
    return count;
}

ShortString dialog_default(const Controller *controller, const char *menu) {
    Option options[MOST_OPTIONS];
    for (int i = read_dialog(controller, options) - 1; i >= 0; i--)
        if (options[i].current && same(options[i].menu.chars, menu))
            return options[i].label;
    return (ShortString){""};
}

/* Each pick ends in ";". */
static bool is_picked(const Option *option, const char *picks) {
    return strstr(picks, short_printf("%s=%s;", option->menu.chars, option->label.chars).chars);
}

static bool is_chosen(const Option *option, const char *picks) {
    bool changed = strstr(picks, short_printf("%s=", option->menu.chars).chars);
    return changed ? is_picked(option, picks) : option->current;
}

/* The lines are put together as view/choices.c says. */
bool confirm_dialog(Controller *controller, const char *picks) {
    Option options[MOST_OPTIONS];
    int count = read_dialog(controller, options);
    Text all = {0};
    Text lines = {0};
    const char *verb = "";
    int unknown = 0;
    text_addf(&all, "%s;", picks);
    for (const char *at = picks; *at; at++)
        unknown += *at == '=';
    for (int i = 0; i < 2 * count; i++) {
        const Option *option = &options[i % count];
        if (option->always != (i < count) || !is_chosen(option, all.chars))
            continue;
        unknown -= is_picked(option, all.chars);
        if (option->current && !option->always)
            continue;
        if (!*verb || !same(verb, option->verb.chars))
            text_addf(&lines, "%s%s", lines.length ? "\n" : "", option->verb.chars);
        verb = option->verb.chars;
        text_addf(&lines, "%s%s", *verb ? " " : "", option->line.chars);
    }
    assert_int_equal(unknown, 0);
    bool accepted = lines.length == 0 || controller_choose(controller, lines.chars);
    hear(controller);
    text_free(&all);
    text_free(&lines);
    return accepted;
}

void press_play(Controller *controller) {
    assert_true(controller_end(controller,
                               controller_begin(controller) && go_to_play(session_of(controller))));
    hear(controller);
}
