#include "coach/advice.h"

#include "core/player.h"
#include "core/solver.h"

bool find_best_move(const Rules *rules, const Position *position, Cache *cache, Move *move,
                    Error *error) {
    return choose_move(rules, position, players_of(rules)->best_level, 0, cache, move, error);
}

bool find_advice(const Rules *rules, const Position *position, const Valuation *valuation,
                 Cache *cache, Advice *advice, Error *error) {
    Move move;
    if (!find_best_move(rules, position, cache, &move, error))
        return false;
    Move moves[MAX_PLACES];
    *advice = (Advice){
        .side = position->to_move,
        .move = move,
        .value = valuation->value,
        .plies = valuation->of[move].plies,
        .best_count = valuation->best_count,
        .move_count = legal_moves(rules, position, moves),
    };
    return true;
}
