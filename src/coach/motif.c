#include "coach/motif.h"

Motif motif_for(const Rules *rules, const Position *position, Move move, Move rival) {
    const Coaching *coaching = coaching_of(rules);
    Motif motif;
    for (int kind = 1; coaching && kind <= coaching->last_reason; kind++)
        if ((rival == NO_MOVE || !coaching->find_reason(rules, position, rival, kind, &motif)) &&
            coaching->find_reason(rules, position, move, kind, &motif))
            return motif;
    return (Motif){0};
}

Motif fault_of(const Rules *rules, const Position *position, Move move, Move reply) {
    const Coaching *coaching = coaching_of(rules);
    Motif motif;
    bool found =
        coaching && reply != NO_MOVE && coaching->find_fault(rules, position, move, reply, &motif);
    return found ? motif : (Motif){0};
}

Motif urgent_threat(const Rules *rules, const Position *position) {
    const Coaching *coaching = coaching_of(rules);
    Motif threat;
    bool found = coaching && coaching->find_threat(rules, position, 0, &threat) &&
                 threat.side != position->to_move && coaching->wordings[threat.kind].warning;
    /* One who has a threat of their own is a move ahead, and would lose that by blocking. */
    Motif other;
    for (int i = 1; found && coaching->find_threat(rules, position, i, &other); i++)
        found = other.side != position->to_move;
    return found ? threat : (Motif){0};
}

int forced_win_by(const Rules *rules, const Position *position, Move move) {
    return coaching_of(rules) ? coaching_of(rules)->forced_win(rules, position, move) : 0;
}

int forced_loss_by(const Rules *rules, const Position *position, Move move, Move *reply) {
    if (!coaching_of(rules))
        return 0;
    Position next = *position;
    position_play(rules, &next, move);
    int shortest = 0;
    for (Move first = 0; first < rules->places; first++) {
        int moves = is_legal(rules, &next, first) ? forced_win_by(rules, &next, first) : 0;
        if (moves == 0 || (shortest > 0 && moves >= shortest))
            continue;
        shortest = moves;
        if (reply)
            *reply = first;
    }
    return shortest;
}

/* Higher for a more telling reason, and 0 for none. */
static int merit_of(const Rules *rules, const Position *position, Move move) {
    int kind = motif_for(rules, position, move, NO_MOVE).kind;
    return kind == NO_MOTIF ? 0 : coaching_of(rules)->last_reason + 1 - kind;
}

Move safe_move(const Rules *rules, const Position *position) {
    Move best = NO_MOVE;
    for (Move move = 0; move < rules->places; move++)
        if (is_legal(rules, position, move) && !forced_loss_by(rules, position, move, NULL) &&
            (best == NO_MOVE || merit_of(rules, position, move) > merit_of(rules, position, best)))
            best = move;
    return best;
}

/* An end whose distance is not known is taken to be far. */
int pace_of(const Rules *rules, const Position *position, Move move, Evaluation evaluation) {
    Value value = value_of(evaluation);
    if (!coaching_of(rules) || (value != WIN && value != LOSS))
        return 0;
    int moves = evaluation.plies ? moves_to_win(evaluation)
                : value == WIN   ? forced_win_by(rules, position, move)
                                 : forced_loss_by(rules, position, move, NULL);
    return (moves ? moves : MAX_PLACES) * (value == WIN ? -1 : 1);
}

Move plainest_move(const Rules *rules, const Position *position, const Valuation *valuation) {
    Move best = valuation->top;
    for (Move move = 0; move < rules->places; move++) {
        if (!is_legal(rules, position, move) ||
            value_of(valuation->of[move]) != value_of(valuation->position))
            continue;
        int gain = pace_of(rules, position, move, valuation->of[move]) -
                   pace_of(rules, position, best, valuation->of[best]);
        if (gain > 0 ||
            (gain == 0 && merit_of(rules, position, move) > merit_of(rules, position, best)))
            best = move;
    }
    return best;
}
