/* The levels of Four-in-a-Row. */
#include "core/player.h"
#include "core/solver.h"
#include "four/values.h"

enum { EASY, PERFECT, LEVEL_COUNT };

static const Level levels[] = {
    {"easy", "Easy", "It plays any column.", "green"},
    {"perfect", "Perfect", "It plays a best move.", "blue"},
};

static const Limits limits[LEVEL_COUNT] = {[PERFECT] = {1000000}};

static bool weigh(const Rules *rules, const Position *position, int level, Cache *cache,
                  uint32_t *weights, Error *error) {
    Valuation valuation;
    if (level == PERFECT && !value_within(rules, position, limits[level], cache, &valuation, error))
        return false;
    for (Move move = 0; move < rules->places; move++)
        weights[move] = level == PERFECT ? move == valuation.top : is_legal(rules, position, move);
    return true;
}

const Players four_players = {
    .levels = levels,
    .level_count = LEVEL_COUNT,
    .named_count = LEVEL_COUNT,
    .limits = limits,
    .best_level = PERFECT,
    .summit = "Perfect wins every game that it starts.",
    .weigh_moves = weigh,
};
