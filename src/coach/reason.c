#include "coach/reason.h"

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

Move missed_move(const Rules *rules, const Position *position, Move move) {
    Move threats[MAX_PLACES];
    Tactic played = tactic_of(rules, position, move);
    if (referee_of(rules)->find_threats(rules, position, position->to_move, threats) > 0)
        return played == WINS_AT_ONCE ? NO_MOVE : threats[0];
    bool exposed = played == QUIET &&
                   referee_of(rules)->find_threats(rules, position, other_side(position->to_move),
                                                   threats) > 0;
    return exposed && tactic_of(rules, position, threats[0]) == BLOCKS_A_WIN ? threats[0] : NO_MOVE;
}

/* Adds a side's shortest way to the reason, and returns its length. */
static int add_way(const Rules *rules, const Position *position, Reason *reason) {
    int length = referee_of(rules)->find_route(rules, position, reason->side,
                                               reason->places + reason->count);
    reason->count += length;
    return length;
}

static bool has_second_way(const Rules *rules, Position position, Reason *reason) {
    for (int i = 0; i < reason->count; i++)
        position.owner[reason->places[i]] = (uint8_t)other_side(reason->side);
    return add_way(rules, &position, reason) == reason->needed;
}

static bool holds(const Rules *rules, const Position *position, Move move, Tactic tactic,
                  Reason *reason) {
    const Referee *referee = referee_of(rules);
    bool theirs =
        tactic == BLOCKS_A_WIN || tactic == LENGTHENS_THEIR_WAY || tactic == BLOCKS_ONE_WAY;
    Position next = *position;
    position_play(rules, &next, move);
    reason->tactic = tactic;
    reason->side = theirs ? other_side(position->to_move) : position->to_move;
    reason->count = 0;
    reason->needed = referee->find_route(rules, &next, reason->side, reason->places);
    if (tactic == MAKES_TWO_THREATS)
        reason->count = referee->find_threats(rules, &next, reason->side, reason->places);
    if (tactic <= MAKES_TWO_THREATS)
        return tactic_of(rules, position, move) == tactic;

    /* The move lies on a shortest way if having it would make that way shorter. */
    int before = referee->find_route(rules, position, reason->side, reason->places);
    next.owner[move] = (uint8_t)reason->side;
    if (before < 2 || add_way(rules, &next, reason) != before - 1)
        return false;
    if (theirs)
        return (reason->needed == before) == (tactic == BLOCKS_ONE_WAY);
    return tactic == SHORTENS_OWN_WAY || has_second_way(rules, next, reason);
}

bool blocks_way(const Rules *rules, const Position *position, Move move) {
    Reason reason;
    return holds(rules, position, move, BLOCKS_A_WIN, &reason) ||
           holds(rules, position, move, LENGTHENS_THEIR_WAY, &reason);
}

static bool find_first(const Rules *rules, const Position *position, Move move, Move rival,
                       Reason *reason) {
    for (Tactic tactic = WINS_AT_ONCE; tactic < QUIET; tactic++)
        if ((rival == NO_MOVE || !holds(rules, position, rival, tactic, reason)) &&
            holds(rules, position, move, tactic, reason))
            return true;
    return false;
}

void find_reason(const Rules *rules, const Position *position, Move move, Move rival,
                 Reason *reason) {
    if (coaching_of(rules)) {
        *reason = (Reason){tactic_of(rules, position, move), position->to_move,
                           .motif = motif_for(rules, position, move, rival)};
        reason->shared = rival != NO_MOVE && reason->tactic == tactic_of(rules, position, rival);
        return;
    }
    reason->motif = (Motif){0};
    reason->shared = !find_first(rules, position, move, rival, reason);
    if (reason->shared && !find_first(rules, position, move, NO_MOVE, reason))
        *reason = (Reason){.tactic = QUIET, .side = position->to_move};
}
