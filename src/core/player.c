#include "core/player.h"

#include <string.h>

#include "core/random.h"
#include "core/unicode.h"

bool read_level(const Game *game, const char *simplified, const char *extra, int *level,
                Error *error) {
    const Mechanics *mechanics = game->mechanics;
    int listed = mechanics->level_count + (extra != NULL);
    Name known = {""};
    for (int i = 0; i < mechanics->level_count; i++) {
        if (same(simplified, mechanics->levels[i].id)) {
            *level = i;
            return true;
        }
        name_list_add(&known, mechanics->levels[i].id, i, listed);
    }
    if (extra)
        name_list_add(&known, extra, listed - 1, listed);
    return fail(error, "%s has no level %s. Choose %s.", game->title, quoted(simplified).chars,
                known.chars);
}

bool weigh_moves(const Rules *rules, const Position *position, int level, Cache *cache,
                 uint32_t weights[MAX_PLACES], Error *error) {
    memset(weights, 0, (size_t)rules->places * sizeof *weights);
    return mechanics_of(rules)->weigh_moves(rules, position, level, cache, weights, error);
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

bool value_position(const Rules *rules, const Position *position, Cache *cache,
                    Valuation *valuation, Error *error) {
    if (!mechanics_of(rules)->value_moves(rules, position, cache, valuation->of, error))
        return false;
    valuation->value = LOSS;
    valuation->best_count = 0;
    for (Move move = 0; move < rules->places; move++) {
        if (!is_legal(rules, position, move))
            continue;
        Value value = (Value)valuation->of[move].value;
        if (value > valuation->value) {
            valuation->value = value;
            valuation->best_count = 0;
        }
        valuation->best_count += value == valuation->value;
    }
    return true;
}
