#include "core/registry.h"

#include "core/unicode.h"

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
    int count = 0;
    while (game_at(count))
        count++;
    for (int i = 0; i < count; i++) {
        if (same_but_for_gaps(simplified, game_at(i)->id) || is_title(simplified, game_at(i))) {
            *game = game_at(i);
            return true;
        }
        short_list_add(&known, game_at(i)->id, i, count);
    }
    return fail(error, "There is no game %s. Choose %s.", quoted(simplified).chars, known.chars);
}
