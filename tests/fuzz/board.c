/* The first byte picks a game, and the rest is a list of options. */
#include "core/player.h"
#include "fuzz.h"

void fuzz(char *text, size_t length) {
    static Cache cache;
    const Game *game = length > 0 ? game_for(text[0]) : NULL;
    if (!game)
        return;
    Rules rules = rules_preset(game);
    Error error;
    simplify(text + 1);
    if (!rules_change(&rules, text + 1, &error)) {
        require_printable(error.message);
        return;
    }
    Record record = record_empty(&rules, 0);
    require_round_trip(&record);
    Position start = record_position(&record, 0);
    Move move;
    if (start.outcome != ONGOING)
        return;
    REQUIRE(choose_move(&rules, &start, game->mechanics->players->shallow_level, 1, &cache, &move,
                        &error));
    REQUIRE(is_legal(&rules, &start, move));
}
