#include "core/registry.h"

#include "core/text.h"

/* To add a game, define its Game in a folder of src/ and name it here. */
#define GAMES(X)                                                                                   \
    X(crossways)                                                                                   \
    X(crossed_corners)                                                                             \
    X(four_in_a_row)                                                                               \
    X(gomoku)                                                                                      \
    X(four_patch)                                                                                  \
    X(tic_tac_toe)                                                                                 \
    X(switching)

#define DECLARE(game) extern const Game game;
#define ADDRESS(game) &(game),

GAMES(DECLARE)
static const Game *const games[] = {GAMES(ADDRESS)};

const Game *game_at(int index) {
    return index < COUNT_OF(games) ? games[index] : NULL;
}
