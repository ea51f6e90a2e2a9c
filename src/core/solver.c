#include "core/solver.h"

#include <string.h>

#include "core/player.h"

static bool expects_more(Evaluation one, Evaluation another) {
    int gain = expected_percent(one) - expected_percent(another);
    return gain > 0 || (gain == 0 && has_estimate(one) && one.chance > another.chance);
}

/* A position is worth at least what one move is sure of, and at most what any move could give. */
static void sum_up(const Move *moves, int count, Valuation *valuation) {
    Evaluation *top = &valuation->of[moves[0]];
    int ties = 0;          /* the moves that are sure of as much as the top one */
    int8_t hope = UNKNOWN; /* the most that an unproven move could give */
    for (int i = 0; i < count; i++) {
        Evaluation *move = &valuation->of[moves[i]];
        if (!is_proven(*move)) {
            *move = combined(*move, (Evaluation){LOSS, WIN, .plies = 0});
            if (move->most > hope)
                hope = move->most;
        }
        if (move->least < top->least)
            continue;
        ties = move->least > top->least ? 1 : ties + 1;
        if (ties == 1 || (hope && expects_more(*move, *top)))
            top = move;
    }
    valuation->top = (Move)(top - valuation->of);
    valuation->position = (Evaluation){top->least, top->least, .chance = top->chance};
    valuation->best_count = hope < top->least ? ties : 0;
    if (hope > top->least)
        valuation->position.most = hope;
}

bool value_within(const Rules *rules, const Position *position, Limits limits, Cache *cache,
                  Valuation *valuation, Error *error) {
    Move moves[MAX_PLACES];
    int count = legal_moves(rules, position, moves);
    if (count == 0) {
        valuation->position = proven(value_of_outcome(position->outcome, position->to_move), 0);
        valuation->top = NO_MOVE;
        valuation->best_count = 0;
        return true;
    }
    memset(valuation->of, 0, (size_t)rules->places * sizeof *valuation->of);
    if (!solver_of(rules)->value_moves(rules, position, limits, cache, valuation->of, error))
        return false;
    sum_up(moves, count, valuation);
    return true;
}

bool value_position(const Rules *rules, const Position *position, Cache *cache,
                    Valuation *valuation, Error *error) {
    return value_within(rules, position, solver_of(rules)->limits, cache, valuation, error);
}

bool value_result(const Rules *rules, const Position *position, Cache *cache, Valuation *valuation,
                  Error *error) {
    Limits limits = solver_of(rules)->limits;
    return value_within(rules, position, limits.nodes && is_exact(rules) ? (Limits){1} : limits,
                        cache, valuation, error);
}

void revalue_move(const Rules *rules, const Position *position, Move move, Evaluation evaluation,
                  Valuation *valuation) {
    Move moves[MAX_PLACES];
    bool settled = is_proven(valuation->of[move]);
    valuation->of[move] = combined(evaluation, valuation->of[move]);
    if (!settled)
        sum_up(moves, legal_moves(rules, position, moves), valuation);
}

bool find_best_move(const Rules *rules, const Position *position, Cache *cache, Move *move,
                    Evaluation *evaluation, Error *error) {
    const Solver *solver = solver_of(rules);
    Evaluation unwanted;
    evaluation = evaluation ? evaluation : &unwanted;
    *evaluation = (Evaluation){0};
    return solver->best_move
               ? solver->best_move(rules, position, solver->limits, cache, move, evaluation, error)
               : choose_move(rules, position, players_of(rules)->best_level, 0, cache, move, error);
}
