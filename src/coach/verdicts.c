/* What a review can say of a move with no search: what it did or missed on the board, and in the
 * lesson, whether it kept to the pairing. */
#include "coach/reviewer.h"

static void judge_tactic(const Rules *rules, const Position *position, Move move, int ply,
                         Review *review) {
    static const Verdict credits[] = {[WINS_AT_ONCE] = WINNING_MOVE,
                                      [BLOCKS_A_WIN] = GOOD_BLOCK,
                                      [MAKES_TWO_THREATS] = TWO_THREATS};
    Tactic tactic = tactic_of(rules, position, move);
    Move missed = missed_move(rules, position, move);
    if (missed != NO_MOVE)
        blame(review, ply,
              tactic_of(rules, position, missed) == WINS_AT_ONCE ? MISSED_WIN : MISSED_BLOCK,
              missed);
    else if (tactic != QUIET && !is_mistake(review, ply))
        review->verdict[ply] = (uint8_t)credits[tactic];
}

/* A player who is lost with best play can still learn from walking into a win of a move or two. */
static void judge_safety(const Rules *rules, const Position *position, Move move, int ply,
                         Review *review) {
    enum { PLAIN_WIN = 2 };
    int moves = verdict_at(review, ply) <= SLIP
                    ? forced_loss_by(rules, position, move, &review->answer[ply])
                    : 0;
    review->forced[ply] = moves > 0;
    if (moves == 0 || moves > PLAIN_WIN || is_slip(review, ply))
        return;
    Move safe = safe_move(rules, position);
    if (safe != NO_MOVE)
        blame(review, ply, ALLOWED_WIN, safe);
}

void judge_tactics(const Reviewer *r) {
    Position position = position_after(r->rules, r->history, r->review->base);
    for (int ply = r->review->base; ply < r->history->count; ply++) {
        judge_tactic(r->rules, &position, r->history->moves[ply], ply, r->review);
        judge_safety(r->rules, &position, r->history->moves[ply], ply, r->review);
        position_play(r->rules, &position, r->history->moves[ply]);
    }
}

/* A game that is lost by degrees has no one costly move, and on a large board the playouts reach
 * only its end. */
bool find_way_left_open(const Reviewer *r) {
    Review *review = r->review;
    Outcome winner = outlook_after(review, review->count);
    if (winner == DRAWN || coaching_of(r->rules))
        return true;
    for (int ply = review->base; ply < review->count; ply++)
        if (side_after(review, ply) != winner && is_mistake(review, ply))
            return true;
    for (int ply = review->count - 1; ply >= review->base; ply--) {
        if (side_after(review, ply) == winner)
            continue;
        Position position = position_before(r->rules, r->history, ply);
        Move block;
        if (blocks_way(r->rules, &position, r->history->moves[ply]))
            continue;
        if (!choose_move(r->rules, &position, players_of(r->rules)->shallow_level, 0, r->cache,
                         &block, r->error))
            return false;
        if (blocks_way(r->rules, &position, block)) {
            blame(review, ply, LEFT_WAY_OPEN, block);
            break;
        }
    }
    return true;
}

void judge_by_pairing(const Rules *rules, const History *history, Review *review) {
    const Pairing *pairing = solver_of(rules)->pairing;
    bool won = position_after(rules, history, history->count).outcome == 0;
    for (int ply = 0; ply < history->count; ply += 2) {
        Move wanted = ply ? pairing->partner(rules, last_move(history, ply)) : pairing->opening;
        bool kept = history->moves[ply] == wanted;
        if (!kept && !won)
            blame(review, ply, LEFT_PAIRING, wanted);
        /* Against the pairing no move is better than another, and none has any chance. */
        if (ply > 0)
            review->verdict[ply - 1] = NO_VERDICT;
        for (int plies = ply; plies <= ply + kept; plies++)
            if (review->chance[plies] != NO_CHANCE)
                review->chance[plies] = 100;
        if (!kept)
            return;
        review->verdict[ply] = ply > 0 ? KEPT_PAIRING : NO_VERDICT;
    }
}
