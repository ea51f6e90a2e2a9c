#include "gomoku/workspace.h"

#include "core/data.h"

Limits limits_for(const Rules *rules, const Position *position, Limits limits) {
    uint64_t empty = (uint64_t)count_owned(rules, position, NOBODY);
    uint64_t most = empty * empty * empty;
    return limits.nodes > 0 && limits.nodes < most ? limits : (Limits){most};
}

Workspace *bare_workspace(const Rules *rules, Cache *cache, Error *error) {
    if (cache->game == rules->game && cache->block &&
        !rules_equal(&((Workspace *)cache->block)->rules, rules))
        cache_free(cache);
    Workspace *space = cache_block(cache, rules->game, sizeof *space);
    if (!space) {
        error_set(error, OUT_OF_MEMORY);
    } else if (!space->rules.game) {
        space->rules = *rules;
        board_init(&space->search.board, &space->rules);
    }
    return space;
}

Workspace *full_workspace(const Rules *rules, Cache *cache, Error *error) {
    Workspace *space = bare_workspace(rules, cache, error);
    if (!space || space->has_weights)
        return space;
    Bytes weights;
    if (!game_data(rules->game, &weights, error))
        return NULL;
    if (weights.size != WEIGHT_COUNT) {
        error_set(error, "The file of Gomoku's weights is damaged.");
        return NULL;
    }
    search_init(&space->search, &space->rules, (const int8_t *)weights.bytes);
    space->has_weights = true;
    return space;
}
