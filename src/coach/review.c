#include "coach/review.h"

#include <limits.h>
#include <string.h>

#include "coach/reviewer.h"
#include "core/options.h"

/* A move is doubtful if another is expected to score this much more, out of 100. */
enum { DOUBTFUL_LOSS = 20 };

/* So many of the curve's drops are searched for a better move. */
enum { DROPS_STUDIED = 3 };

/* A position of the game, and what is known of its moves. */
typedef struct {
    Position position;
    Valuation valuation;
} Turn;

static bool value_before(const Reviewer *r, int ply, Turn *turn) {
    turn->position = position_before(r->rules, r->history, ply);
    return value_result(r->rules, &turn->position, r->cache, &turn->valuation, r->error);
}

/* A slip had an alternative, so it neither filled the board nor won. */
static bool answer_slip(const Reviewer *r, int ply) {
    Review *review = r->review;
    if (ply + 1 < r->history->count && is_slip(review, ply + 1)) {
        review->answer[ply] = review->better[ply + 1].move;
        return true;
    }
    Position next = position_before(r->rules, r->history, ply + 1);
    Evaluation unused;
    return find_plain_move(r->rules, &next, r->cache, &review->answer[ply], &unused, r->error);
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
    if (review->only[ply])
        review->verdict[ply] = ONLY_MOVE;
    if (is_slip(review, ply)) {
        review->verdict[ply] = SLIP;
        review->slip_count++;
        return find_advice(r->rules, position, valuation, r->cache, &review->better[ply],
                           r->error) &&
               answer_slip(r, ply);
    }
    /* However poor the chances were, the move that turns them into a proven loss is worth a look.
     */
    bool fatal = value_of(left_by(review, ply)) == LOSS && top.most > LOSS;
    if (valuation->top != move &&
        (fatal ||
         expected_percent(top) - expected_percent(left_by(review, ply)) >= DOUBTFUL_LOSS)) {
        review->verdict[ply] = DOUBTFUL;
        review->better[ply] = (Advice){position->to_move, valuation->top, .evaluation = top};
        return !fatal || answer_slip(r, ply);
    }
    return true;
}

/* Judges the last of the first `*plies` moves, and takes it off the count. A losing move was
 * usually made in a lost position, which the move before proves with no search of its own. */
static bool judge_latest(const Reviewer *r, int *plies) {
    int ply = --*plies;
    Turn turn;
    if (ply > r->review->base && value_of(left_by(r->review, ply)) == LOSS) {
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
static bool begin_review(const Reviewer *r, int base) {
    Position last = position_after(r->rules, r->history, r->history->count);
    Valuation valuation;
    size_t positions = (size_t)r->history->count + 1;
    Review *review = r->review;
    memset(review->standing, 0, positions * sizeof *review->standing);
    memset(review->chance, NO_CHANCE, positions);
    memset(review->verdict, NO_VERDICT, sizeof review->verdict);
    memset(review->only, false, sizeof review->only);
    memset(review->forced, false, sizeof review->forced);
    review->first = r->history->first;
    review->base = base;
    review->count = r->history->count;
    review->slip_count = review->spent = 0;
    review->last_drop = INT_MAX;
    review->exact = false;
    if (!check_playable(r->rules, r->error) ||
        !value_result(r->rules, &last, r->cache, &valuation, r->error))
        return false;
    review->standing[r->history->count] = valuation.position;
    return true;
}

/* Where a search may not prove everything, its own estimates are the curve. */
static void chart_estimates(Review *review) {
    bool estimated = false;
    for (int plies = review->base; plies <= review->count; plies++)
        estimated |= has_estimate(review->standing[plies]);
    for (int plies = review->base; plies <= review->count; plies++) {
        Evaluation standing = standing_for(review, plies, 0);
        bool known = estimated && (is_proven(standing) || has_estimate(standing));
        review->chance[plies] = (int8_t)(known ? expected_percent(standing) : NO_CHANCE);
    }
}

static void end_search(Review *review) {
    for (int ply = review->base - 1; ply >= 0; ply--)
        review->standing[ply] = left_by(review, ply);
    review->exact = true;
    for (int plies = 0; plies <= review->count; plies++)
        review->exact &= is_proven(review->standing[plies]);
}

/* The search has a slice for each position, from the last, and one to end with. The curve has one
 * for each position too, and then each of its worst drops has one. */
bool review_slice(const Rules *rules, const History *history, int base, int work, Cache *cache,
                  Slices *slices, Review *review, Error *error) {
    Reviewer reviewer = {rules, history, work, cache, review, error};
    int positions = history->count - base + 1;
    int searched = positions + 1;
    int drawn = searched + positions;
    int slice = slices->done++;
    slices->total = work > 0 ? drawn + DROPS_STUDIED : searched;
    if (slice == 0)
        return begin_review(&reviewer, base);
    if (slice < positions) {
        int plies = history->count + 1 - slice;
        bool judged = judge_latest(&reviewer, &plies);
        slices->done = history->count + 1 - plies;
        if (!is_exact(rules))
            chart_estimates(review);
        return judged;
    }
    if (slice < searched) {
        end_search(review);
        if (work > 0)
            judge_tactics(&reviewer);
        if (!review->exact)
            slices->done = slices->total;
        return true;
    }
    if (slice < drawn) {
        int plies = history->count - (slice - searched);
        bool added = add_chance(&reviewer, plies);
        if (review->chance[plies] == NO_CHANCE)
            slices->done = drawn;
        return added;
    }
    return study_next_drop(&reviewer) && (has_slices_left(slices) || find_way_left_open(&reviewer));
}

bool review_game(const Rules *rules, const History *history, int base, int work, Cache *cache,
                 Review *review, Error *error) {
    for (Slices slices = {0}; has_slices_left(&slices);)
        if (!review_slice(rules, history, base, work, cache, &slices, review, error))
            return false;
    return true;
}

/* Estimates are noisy, so a move passes if it gains two thirds of what the advised one does. */
static bool gains_enough(int tried, int played, int advised) {
    return 3 * tried >= played + 2 * advised;
}

bool mends_mistake(const Review *review, int ply, Move move, const Trial *trial) {
    const Advice *better = &review->better[ply];
    bool keeps_result = trial->evaluation.least >= better->evaluation.least;
    if (move == better->move)
        return true;
    switch (verdict_at(review, ply)) {
    case LEFT_WAY_OPEN:
        return keeps_result && trial->blocks;
    case COSTLY:
        return keeps_result &&
               gains_enough(trial->percent, chance_after(review, ply + 1, better->side),
                            review->better_chance[ply]);
    case DOUBTFUL:
        return gains_enough(expected_percent(trial->evaluation),
                            expected_percent(left_by(review, ply)),
                            expected_percent(better->evaluation));
    case SLIP:
        return keeps_result;
    case ALLOWED_WIN:
        return !trial->allows_win;
    case MISSED_WIN:
        return trial->reply == NO_MOVE && value_of(trial->evaluation) == WIN;
    default:
        return false;
    }
}
