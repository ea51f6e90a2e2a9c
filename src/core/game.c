/* Positions, moves and caches, for any game. */
#include "core/game.h"

#include <stdlib.h>
#include <string.h>

bool history_begins_with(const History *history, const History *start) {
    return history->first == start->first && history->count >= start->count &&
           memcmp(history->moves, start->moves, (size_t)start->count * sizeof *start->moves) == 0;
}

void rules_clear_start(Rules *rules, int places) {
    rules->places = places;
    memset(rules->start, NOBODY, sizeof rules->start);
}

bool rules_equal(const Rules *one, const Rules *another) {
    return one->game == another->game && one->columns == another->columns &&
           one->rows == another->rows &&
           memcmp(one->variant, another->variant, sizeof one->variant) == 0 &&
           memcmp(one->start, another->start, sizeof one->start) == 0 &&
           graph_equal(&one->graph, &another->graph);
}

Position position_start(const Rules *rules, Side first) {
    Position position = {.to_move = first, .outcome = rules->unplayable ? 1 : ONGOING};
    memcpy(position.owner, rules->start, sizeof position.owner);
    return position;
}

Position position_after(const Rules *rules, const History *history, int plies) {
    Position position = position_start(rules, history->first);
    for (int ply = 0; ply < plies; ply++)
        position_play(rules, &position, history->moves[ply]);
    return position;
}

Position position_before(const Rules *rules, const History *history, int ply) {
    Position position = position_start(rules, mover_after(history, ply));
    for (int earlier = 0; earlier < ply; earlier++)
        position.owner[history->moves[earlier]] = (uint8_t)mover_after(history, earlier);
    return position;
}

bool is_legal(const Rules *rules, const Position *position, Move move) {
    return position->outcome == ONGOING && position->owner[move] == NOBODY &&
           (!referee_of(rules)->allows || referee_of(rules)->allows(rules, position, move));
}

int legal_moves(const Rules *rules, const Position *position, Move moves[MAX_PLACES]) {
    int count = 0;
    for (Move move = 0; move < rules->places; move++)
        if (is_legal(rules, position, move))
            moves[count++] = move;
    return count;
}

void position_play(const Rules *rules, Position *position, Move move) {
    Side mover = position->to_move;
    position->owner[move] = (uint8_t)mover;
    position->to_move = other_side(mover);
    if (referee_of(rules)->has_won(rules, position, mover, NULL))
        position->outcome = mover;
    else if (!memchr(position->owner, NOBODY, (size_t)rules->places))
        position->outcome = DRAWN;
}

int count_owned(const Rules *rules, const Position *position, Side owner) {
    int count = 0;
    for (Move place = 0; place < rules->places; place++)
        count += position->owner[place] == owner;
    return count;
}

Value value_of_outcome(Outcome outcome, Side side) {
    if (outcome == ONGOING)
        return UNKNOWN;
    return outcome == DRAWN ? DRAW : outcome == side ? WIN : LOSS;
}

Outcome outcome_of_value(Value value, Side side) {
    if (value == UNKNOWN)
        return ONGOING;
    return value == DRAW ? DRAWN : value == WIN ? side : other_side(side);
}

void *cache_block(Cache *cache, const Game *game, size_t size) {
    if (cache->game != game || !cache->block) {
        cache_free(cache);
        cache->game = game;
        cache->block = calloc(1, size);
    }
    return cache->block;
}

void cache_free(Cache *cache) {
    free(cache->block);
    *cache = (Cache){0};
}
