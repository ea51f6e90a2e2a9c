#include "coach/advice.h"

#include "core/player.h"
#include "core/solver.h"

Tactic tactic_of(const Rules *rules, const Position *position, Move move) {
    Side side = position->to_move;
    Position next = *position;
    position_play(rules, &next, move);
    if (next.outcome == side)
        return WINS_AT_ONCE;
    if (referee_of(rules)->find_threats(rules, &next, other_side(side), NULL) > 0)
        return QUIET;
    if (referee_of(rules)->find_threats(rules, position, other_side(side), NULL) > 0)
        return BLOCKS_A_WIN;
    return referee_of(rules)->find_threats(rules, &next, side, NULL) >= 2 ? MAKES_TWO_THREATS
                                                                          : QUIET;
}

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
        .tactic = tactic_of(rules, position, move),
        .plies = valuation->of[move].plies,
        .best_count = valuation->best_count,
        .move_count = legal_moves(rules, position, moves),
    };
    return true;
}
