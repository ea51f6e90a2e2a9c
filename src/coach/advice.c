#include "coach/advice.h"

/* A game with its own reasons needs no second search. */
static bool pick_move(const Rules *rules, const Position *position, const Valuation *valuation,
                      Cache *cache, Move *move, Evaluation *evaluation, Error *error) {
    if (!coaching_of(rules))
        return find_best_move(rules, position, cache, move, evaluation, error);
    *move =
        is_proven(valuation->position) ? plainest_move(rules, position, valuation) : valuation->top;
    *evaluation = valuation->of[*move];
    return true;
}

bool find_plain_move(const Rules *rules, const Position *position, Cache *cache, Move *move,
                     Evaluation *evaluation, Error *error) {
    Valuation valuation;
    return (!coaching_of(rules) || value_result(rules, position, cache, &valuation, error)) &&
           pick_move(rules, position, &valuation, cache, move, evaluation, error);
}

bool find_advice(const Rules *rules, const Position *position, Valuation *valuation, Cache *cache,
                 Advice *advice, Error *error) {
    Move move;
    Evaluation found;
    if (!pick_move(rules, position, valuation, cache, &move, &found, error))
        return false;
    revalue_move(rules, position, move, found, valuation);
    /* One search may prove what the other missed, and no estimate is worth giving that up. */
    Evaluation chosen = valuation->of[move];
    if (chosen.least < valuation->position.least ||
        (chosen.most == LOSS && valuation->position.most > LOSS))
        move = valuation->top;
    Move moves[MAX_PLACES];
    *advice = (Advice){position->to_move, move, valuation->position, valuation->best_count,
                       legal_moves(rules, position, moves)};
    advice->evaluation.plies = valuation->of[move].plies;
    advice->evaluation.chance = valuation->of[move].chance;
    return true;
}

static Move best_block(const Rules *rules, const Position *position, const Ranking *ranking) {
    for (int i = 0; i < ranking->count; i++) {
        Reason reason;
        find_reason(rules, position, ranking->moves[i], NO_MOVE, &reason);
        if (reason.side != position->to_move)
            return ranking->moves[i];
    }
    return NO_MOVE;
}

void make_practical(const Rules *rules, const Position *position, const Valuation *valuation,
                    const Ranking *ranking, Advice *advice) {
    Move top = ranking->moves[0];
    if (tactic_of(rules, position, advice->move) != QUIET ||
        forced_win_by(rules, position, advice->move))
        return;
    if (!is_proven(advice->evaluation)) {
        /* A search that has not even a guess has picked its move by chance. */
        if (!has_estimate(advice->evaluation) && !has_estimate(valuation->of[top]))
            advice->move = top;
        return;
    }
    bool blocks = advice->evaluation.most == LOSS && !coaching_of(rules);
    Move block = blocks ? best_block(rules, position, ranking) : NO_MOVE;
    if (block != NO_MOVE)
        advice->move = block;
    else if (ranking->percent[top] > ranking->percent[advice->move])
        advice->move = top;
    advice->evaluation.plies = valuation->of[advice->move].plies;
}

bool clue_covers(const Rules *rules, Area clue, Side grid, Move place) {
    Point points[2];
    notation_of(rules)->points_of(rules, grid, place, points);
    return in_area(clue, points[0]) ||
           in_area(clue, points[notation_of(rules)->points_per_move - 1]);
}

static int count_choices(const Rules *rules, const Position *position, Side grid, Area clue) {
    int count = 0;
    for (Move place = 0; place < rules->places; place++)
        count += is_legal(rules, position, place) && clue_covers(rules, clue, grid, place);
    return count;
}

Area clue_for(const Rules *rules, const Position *position, Side grid, Move move) {
    Area clues[2];
    notation_of(rules)->points_of(rules, grid, move, clues);
    if (notation_of(rules)->points_per_move == 1) {
        clues[1] = (Area){clues[0].column, EVERY};
        clues[0].column = EVERY;
    }
    return clues[count_choices(rules, position, grid, clues[1]) >
                 count_choices(rules, position, grid, clues[0])];
}
