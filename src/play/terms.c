#include "play/terms.h"

#include <string.h>

#include "core/options.h"

static Terms usual_terms(const Rules *board, Side first) {
    Terms terms = {usual_choices(board, first), .increment = 5, .games_a_round = 1};
    terms.choices.opponent = NO_LEVEL;
    return terms;
}

Terms invitation_terms(const Session *session) {
    const Rules *rules = open_rules(session);
    if (is_unseated(open_game(session)))
        return usual_terms(rules, has_setup(rules) ? open_history(session)->first : 0);
    bool chosen = hints_of(session).offers & MENU_BOARD;
    Rules board = chosen ? listed_board(rules) : rules_preset(rules->game);
    return usual_terms(&board, 0);
}

Terms room_terms(const Game *game) {
    Rules board = rules_preset(game);
    return usual_terms(&board, 0);
}

static int *term_named(Terms *terms, const char *name) {
    return same(name, "minutes")     ? &terms->minutes
           : same(name, "increment") ? &terms->increment
           : same(name, "extra")     ? &terms->extra
           : same(name, "rounds")    ? &terms->rounds
           : same(name, "games")     ? &terms->games_a_round
                                     : NULL;
}

bool read_terms(const Session *session, const char *lines, Terms *terms, Error *error) {
    for (; *lines; lines = after_line(lines)) {
        ShortString line = short_from(lines, strcspn(lines, "\n"));
        const char *value = line.chars;
        int *term = term_named(terms, next_word(&value).chars);
        uint64_t number;
        if (term && read_number(value, MOST_MINUTES, &number))
            *term = (int)number;
        else if (!read_choices(session, line.chars, &terms->choices, error))
            return false;
    }
    return check_playable(&terms->choices.board, error);
}
