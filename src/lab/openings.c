#include "lab/openings.h"

#include <stdlib.h>

#include "core/player.h"
#include "core/solver.h"

/* The stages take each even length in turn: first for even positions, and then for quiet ones. */
enum { LENGTHS = LONGEST_OPENING / 2, STAGES = 2 * LENGTHS };

typedef struct {
    const Rules *rules;
    Random *random;
    Opening opening;
    Position position;
} Draft;

static bool add_one_of(Draft *draft, const Move *moves, int count) {
    if (count == 0)
        return false;
    Move move = moves[random_below(draft->random, (uint32_t)count)];
    draft->opening.moves[draft->opening.count++] = (uint16_t)move;
    draft->opening.key ^= seed_for((uint64_t)draft->position.to_move, (uint64_t)move);
    position_play(draft->rules, &draft->position, move);
    return draft->position.outcome == ONGOING;
}

/* False if the game ends. */
static bool add_any(Draft *draft, int count) {
    Move moves[MAX_PLACES];
    for (int i = 0; i < count; i++)
        if (!add_one_of(draft, moves, legal_moves(draft->rules, &draft->position, moves)))
            return false;
    return true;
}

static bool value_draft(const Draft *draft, Cache *cache, Valuation *valuation, Error *error) {
    enum { NODES = 8000 };
    if (is_exact(draft->rules))
        return value_result(draft->rules, &draft->position, cache, valuation, error);
    cache_free(cache); /* or earlier work could change an estimate */
    return value_within(draft->rules, &draft->position, (Limits){NODES}, cache, valuation, error);
}

/* Adds a move that draws with best play, or that is estimated to leave the game close. */
static bool add_even(Draft *draft, const Valuation *valuation) {
    enum { CLOSE = 5 };
    Move moves[MAX_PLACES];
    int count = legal_moves(draft->rules, &draft->position, moves);
    int even = 0;
    for (int i = 0; i < count; i++)
        if (abs(expected_percent(valuation->of[moves[i]]) - 50) <= CLOSE)
            moves[even++] = moves[i];
    return add_one_of(draft, moves, even);
}

/* With no draws someone can always win. The best that can be had is that the side to move wins, but
 * not by every move: then neither is a move ahead. */
static bool is_in_balance(const Draft *draft, const Valuation *valuation) {
    return value_of(valuation->position) == WIN &&
           valuation->best_count < count_owned(draft->rules, &draft->position, NOBODY);
}

static bool is_quiet(const Draft *draft) {
    const Referee *referee = referee_of(draft->rules);
    return referee->find_threats(draft->rules, &draft->position, 0, NULL) == 0 &&
           referee->find_threats(draft->rules, &draft->position, 1, NULL) == 0;
}

static bool is_new(const Openings *openings, const Opening *opening) {
    for (int i = 0; i < openings->count; i++)
        if (openings->found[i].key == opening->key)
            return false;
    return true;
}

/* Draws one opening, and keeps it if it suits. */
static bool try_one(Openings *openings, Cache *cache, Error *error) {
    const Rules *rules = openings->rules;
    Draft draft = {rules, &openings->random,
                   .position = position_before(rules, &openings->start, openings->start.count)};
    int length = 2 * (openings->stage % LENGTHS + 1);
    bool picks_last = !openings->uneven && !players_of(rules)->drawless;
    bool suits = add_any(&draft, length - picks_last);
    if (suits && !openings->uneven) {
        Valuation valuation;
        if (!value_draft(&draft, cache, &valuation, error))
            return false;
        suits = picks_last ? add_even(&draft, &valuation) : is_in_balance(&draft, &valuation);
    }
    if (suits && is_quiet(&draft) && is_new(openings, &draft.opening))
        openings->found[openings->count++] = draft.opening;
    return true;
}

bool openings_grow(Openings *openings, Cache *cache, Error *error) {
    enum { TRIES = 50 };
    int before = openings->count;
    for (; openings->stage < STAGES; openings->stage++) {
        if (openings->stage == LENGTHS && before > 0 && !openings->uneven)
            return true;
        openings->uneven = openings->stage >= LENGTHS;
        for (int tries = 0; tries < TRIES; tries++) {
            if (!try_one(openings, cache, error))
                return false;
            if (openings->count > before)
                return true;
        }
    }
    return true;
}

History opening_at(const Openings *openings, uint64_t index) {
    History history = openings->start;
    const Opening *opening =
        &openings->found[openings->count ? index % (uint64_t)openings->count : 0];
    for (int ply = 0; ply < opening->count; ply++)
        history.moves[history.count++] = opening->moves[ply];
    return history;
}
