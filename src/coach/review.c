#include "coach/review.h"

#include <string.h>

#include "core/options.h"

/* A move is doubtful if another is expected to score this much more, out of 100. */
enum { DOUBTFUL_LOSS = 20 };

typedef struct {
    const Rules *rules;
    const History *history;
    int base;
    Cache *cache;
    Review *review;
    Error *error;
} Reviewer;

/* A position of the game, and what is known of its moves. */
typedef struct {
    Position position;
    Valuation valuation;
} Turn;

static bool value_before(const Reviewer *r, int ply, Turn *turn) {
    turn->position = position_before(r->rules, r->history, ply);
    return value_position(r->rules, &turn->position, r->cache, &turn->valuation, r->error);
}

/* A slip had an alternative, so it neither filled the board nor won. */
static bool answer_slip(const Reviewer *r, int ply) {
    Review *review = r->review;
    if (ply + 1 < r->history->count && is_slip(review, ply + 1)) {
        review->answer[ply] = review->better[ply + 1].move;
        return true;
    }
    Position next = position_before(r->rules, r->history, ply + 1);
    return find_best_move(r->rules, &next, r->cache, &review->answer[ply], NULL, r->error);
}

/* The position after the move has been reviewed already. */
static bool judge_move(const Reviewer *r, int ply, Turn *turn) {
    Review *review = r->review;
    Move move = r->history->moves[ply];
    const Position *position = &turn->position;
    Valuation *valuation = &turn->valuation;
    revalue_move(r->rules, position, move, left_by(review, ply), valuation);
    Evaluation played = valuation->of[move];
    Evaluation top = valuation->of[valuation->top];
    review->standing[ply] = valuation->position;
    /* This search may know more of the next position, but not which move was missed there. */
    Evaluation next = combined(review->standing[ply + 1], opposite(played));
    if (ply + 1 == r->history->count || !is_proven_worse(left_by(review, ply + 1), next))
        review->standing[ply + 1] = next;
    Move moves[MAX_PLACES];
    review->only[ply] = valuation->best_count == 1 && played.least == valuation->position.most &&
                        played.least > LOSS && legal_moves(r->rules, position, moves) > 1;
    if (is_slip(review, ply)) {
        review->slip_count++;
        return find_advice(r->rules, position, valuation, r->cache, &review->better[ply],
                           r->error) &&
               answer_slip(r, ply);
    }
    if (valuation->top != move &&
        expected_percent(top) - expected_percent(left_by(review, ply)) >= DOUBTFUL_LOSS) {
        review->doubtful[ply] = true;
        review->doubtful_count++;
        review->better[ply] = (Advice){position->to_move, valuation->top, .evaluation = top};
    }
    return true;
}

/* Judges the last of the first `*plies` moves, and takes it off the count. A losing move was
 * usually made in a lost position, which the move before proves with no search of its own. */
static bool judge_latest(const Reviewer *r, int *plies) {
    int ply = --*plies;
    Turn turn;
    if (ply > r->base && value_of(left_by(r->review, ply)) == LOSS) {
        if (!value_before(r, ply - 1, &turn))
            return false;
        if (value_of(turn.valuation.of[r->history->moves[ply - 1]]) == WIN) {
            r->review->standing[ply] = proven(LOSS, 0);
            return judge_move(r, --*plies, &turn);
        }
    }
    return value_before(r, ply, &turn) && judge_move(r, ply, &turn);
}

/* Of a resigned game, too, the last position is valued as it stood. */
static bool begin_review(const Reviewer *r) {
    Position last = position_after(r->rules, r->history, r->history->count);
    Valuation valuation;
    size_t plies = (size_t)r->history->count + 1;
    Review *review = r->review;
    memset(review->standing, 0, plies * sizeof *review->standing);
    memset(review->doubtful, false, sizeof review->doubtful);
    memset(review->only, false, sizeof review->only);
    review->first = r->history->first;
    review->slip_count = review->doubtful_count = review->chances.count = 0;
    review->exact = false;
    review->missed_block = -1;
    if (!check_playable(r->rules, r->error) ||
        !value_position(r->rules, &last, r->cache, &valuation, r->error))
        return false;
    review->standing[r->history->count] = valuation.position;
    return true;
}

/* A game that is lost by degrees has no one costly move, and on a large board the playouts reach
 * only its end. A block that the rule of thumb would have made is still worth showing. */
static bool find_missed_block(const Rules *rules, const History *history, int base, Side loser,
                              Cache *cache, Review *review, Error *error) {
    Position position = position_after(rules, history, base);
    for (int ply = base; ply < history->count; ply++) {
        Move block;
        if (position.to_move == loser && !blocks_way(rules, &position, history->moves[ply])) {
            if (!choose_move(rules, &position, players_of(rules)->shallow_level, 0, cache, &block,
                             error))
                return false;
            if (blocks_way(rules, &position, block)) {
                review->missed_block = ply;
                review->better[ply] = (Advice){loser, block, .evaluation = review->standing[ply]};
            }
        }
        position_play(rules, &position, history->moves[ply]);
    }
    return true;
}

/* Exact values call many moves equal, so playouts look for differences in practice. */
static bool advise(const Rules *rules, const History *history, int base, int work, Cache *cache,
                   Review *review, Error *error) {
    Outcome end = outlook_after(review, history->count);
    bool wanted[2] = {end != 0, end != 1};
    for (int ply = 0; ply < history->count; ply++)
        wanted[mover_after(history, ply)] &= !is_slip(review, ply);
    if (!find_costly_moves(rules, history, base, wanted, wanted[0] || wanted[1] ? work : 0, cache,
                           &review->chances, error))
        return false;
    for (int i = 0; i < review->chances.count; i++) {
        const CostlyMove *costly = &review->chances.moves[i];
        Side side = mover_after(history, costly->ply);
        review->better[costly->ply] =
            (Advice){side, costly->better, .evaluation = review->standing[costly->ply]};
    }
    return work == 0 || review->chances.count > 0 || end == DRAWN || !wanted[other_side(end)] ||
           find_missed_block(rules, history, base, other_side(end), cache, review, error);
}

static bool end_review(const Reviewer *r, int work) {
    Review *review = r->review;
    for (int ply = r->base - 1; ply >= 0; ply--)
        review->standing[ply] = left_by(review, ply);
    review->exact = true;
    for (int plies = 0; plies <= r->history->count; plies++)
        review->exact &= is_proven(review->standing[plies]);
    return !review->exact ||
           advise(r->rules, r->history, r->base, work, r->cache, review, r->error);
}

/* There is a slice for the last position, one for each move, and one to end with. */
bool review_slice(const Rules *rules, const History *history, int base, int work, Cache *cache,
                  Slices *slices, Review *review, Error *error) {
    Reviewer reviewer = {rules, history, base, cache, review, error};
    int plies = history->count + 1 - slices->done;
    slices->total = history->count - base + 2;
    if (slices->done++ == 0)
        return begin_review(&reviewer);
    if (plies == base)
        return end_review(&reviewer, work);
    bool judged = judge_latest(&reviewer, &plies);
    slices->done = history->count + 1 - plies;
    return judged;
}

bool review_game(const Rules *rules, const History *history, int base, int work, Cache *cache,
                 Review *review, Error *error) {
    for (Slices slices = {0}; has_slices_left(&slices);)
        if (!review_slice(rules, history, base, work, cache, &slices, review, error))
            return false;
    return true;
}

const CostlyMove *costly_move_at(const Review *review, int ply) {
    for (int i = 0; i < review->chances.count; i++)
        if (review->chances.moves[i].ply == ply)
            return &review->chances.moves[i];
    return NULL;
}

/* Estimates are noisy, so a move passes if it gains two thirds of what the advised one does. */
static bool gains_enough(int tried, int played, int advised) {
    return 3 * tried >= played + 2 * advised;
}

bool mends_mistake(const Review *review, int ply, Move move, const Trial *trial) {
    const Advice *better = &review->better[ply];
    const CostlyMove *costly = costly_move_at(review, ply);
    if (move == better->move)
        return true;
    if (review->doubtful[ply])
        return gains_enough(expected_percent(trial->evaluation),
                            expected_percent(left_by(review, ply)),
                            expected_percent(better->evaluation));
    if (trial->evaluation.least < better->evaluation.least)
        return false;
    if (costly)
        return gains_enough(trial->percent, costly->played_percent, costly->better_percent);
    return ply != review->missed_block || trial->blocks;
}
