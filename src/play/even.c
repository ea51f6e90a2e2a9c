#include "play/even.h"

#include "core/options.h"
#include "core/player.h"

int even_level(const Rules *rules, int opponent) {
    return opponent == NO_LEVEL ? players_of(rules)->shallow_level : opponent;
}

bool find_even_start(Rules *rules, int opponent, Side first, Error *error) {
    if (!boards_of(rules)->even_start)
        return fail(error, "No even start has been measured for %s.", rules->game->title);
    return boards_of(rules)->even_start(rules, even_level(rules, opponent), first, error);
}

bool start_evenly(SavedGame *game, Error *error) {
    Rules *rules = &game->record.rules;
    game->even = true;
    if (has_setup(rules))
        rules_clear_start(rules, rules->places);
    return find_even_start(rules, opponent_of(game)->level, game->record.history.first, error);
}
