#include "core/registry.h"

#include "core/unicode.h"

/* To add a game, define its Game in a folder of src/ and name it here. */
#define GAMES(X)                                                                                   \
    X(crossways)                                                                                   \
    X(crossed_corners)                                                                             \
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

/* "crossed corners" and "tictactoe" will do. */
static bool same_but_for_gaps(const char *typed, const char *id) {
    for (;; typed++, id++) {
        while (*typed == ' ' || *typed == '-' || *typed == '_')
            typed++;
        id += *id == '-';
        if (*typed != *id || !*id)
            return *typed == *id;
    }
}

static bool is_title(const char *simplified, const Game *game) {
    ShortString title = short_printf("%s", game->title);
    simplify(title.chars);
    return same(simplified, title.chars);
}

bool find_game(const char *simplified, const Game **game, Error *error) {
    ShortString known = {""};
    for (int i = 0; i < COUNT_OF(games); i++) {
        if (same_but_for_gaps(simplified, games[i]->id) || is_title(simplified, games[i])) {
            *game = games[i];
            return true;
        }
        short_list_add(&known, games[i]->id, i, COUNT_OF(games));
    }
    return fail(error, "There is no game %s. Choose %s.", quoted(simplified).chars, known.chars);
}
