#include "record/foreign.h"

#include "core/registry.h"
#include "core/typed.h"
#include "core/unicode.h"

bool begin_foreign_record(const char *size, Record *record, Error *error) {
    const Game *game;
    *record = (Record){.resigned = NOBODY};
    if (!find_game("gomoku", &game, error))
        return false;
    record->rules = rules_preset(game);
    return rules_set(&record->rules, "size", size, error);
}

bool scan_numbers(const char **at, int count, int *numbers) {
    for (int i = 0; i < count; i++) {
        if (i > 0 && *(*at)++ != ',')
            return false;
        *at += **at == ' ';
        if (!is_digit(**at) || !scan_number(at, &numbers[i]))
            return false;
        *at += **at == ' ';
    }
    return true;
}

bool apply_foreign_rule(const char *name, Rules *rules, Error *error) {
    ShortString simple = short_printf("%s", name);
    simplify(simple.chars);
    if (!*simple.chars || is_listed("0 free freestyle free-style gomoku", simple.chars))
        return rules_set(rules, "exact", "no", error);
    if (is_listed("1 standard exact", simple.chars))
        return rules_set(rules, "exact", "yes", error);
    const char *known = is_listed("4 5 renju rif", simple.chars) ? "Renju"
                        : is_listed("8 9 caro", simple.chars)    ? "Caro"
                        : is_listed("2 3", simple.chars)         ? "continuous play"
                                                                 : NULL;
    return fail(error,
                "That game has the rules of %s, which Crisscross lacks. It plays freestyle Gomoku, "
                "and exactly five.",
                known ? known : quoted(name).chars);
}
