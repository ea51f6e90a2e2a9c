/* Reads a level's name, and draws its move. */
#include "core/player.h"

#include <string.h>

#include "core/random.h"
#include "core/typed.h"
#include "core/unicode.h"

int step_of(const Players *players, int level) {
    int step = players->step_count - 1;
    while (step >= 0 && players->ladder[step] != level)
        step--;
    return step;
}

static bool read_step(const Players *players, const char *simplified, int *level) {
    if (!starts_with(simplified, "step"))
        return false;
    const char *digits = simplified + strlen("step");
    digits += *digits == '-' || *digits == ' ';
    int number;
    if (*digits == '-' || !scan_number(&digits, &number) || *digits || number < 1 ||
        number > players->step_count)
        return false;
    *level = players->ladder[number - 1];
    return true;
}

static bool is_called(const Level *level, const char *simplified) {
    ShortString title = short_printf("%s", level->title);
    simplify(title.chars);
    return same(simplified, level->id) || same(simplified, title.chars);
}

bool read_level(const Game *game, const char *simplified, const char *extra, int *level,
                Error *error) {
    const Players *players = game->mechanics->players;
    if (read_step(players, simplified, level))
        return true;
    for (int i = 0; i < players->level_count; i++) {
        if (is_called(&players->levels[i], simplified)) {
            *level = i;
            return true;
        }
    }
    int listed = players->named_count + (players->step_count > 0) + (extra != NULL);
    ShortString known = {""};
    for (int i = 0; i < players->named_count; i++)
        short_list_add(&known, players->levels[i].id, i, listed);
    if (players->step_count > 0)
        short_list_add(&known, short_printf("step-1 to step-%d", players->step_count).chars,
                       players->named_count, listed);
    if (extra)
        short_list_add(&known, extra, listed - 1, listed);
    return fail(error, "%s has no level %s. Choose %s.", game->title, quoted(simplified).chars,
                known.chars);
}

bool weigh_moves(const Rules *rules, const Position *position, int level, Cache *cache,
                 uint32_t weights[MAX_PLACES], Error *error) {
    memset(weights, 0, (size_t)rules->places * sizeof *weights);
    if (has_limits(players_of(rules), level))
        cache_free(cache);
    return players_of(rules)->weigh_moves(rules, position, level, cache, weights, error);
}

bool choose_move(const Rules *rules, const Position *position, int level, uint64_t seed,
                 Cache *cache, Move *move, Error *error) {
    uint32_t weights[MAX_PLACES];
    if (!weigh_moves(rules, position, level, cache, weights, error))
        return false;
    uint32_t total = 0;
    for (Move place = 0; place < rules->places; place++)
        total += weights[place];
    Random random = {seed_for(seed, (uint64_t)count_owned(rules, position, NOBODY))};
    uint32_t ticket = random_below(&random, total);
    for (*move = 0; *move < rules->places - 1 && ticket >= weights[*move]; ++*move)
        ticket -= weights[*move];
    return true;
}
