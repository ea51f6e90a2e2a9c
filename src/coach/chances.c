/* A review's playouts: the curve of chances, and better moves where it fell most. */
#include "coach/ranking.h"
#include "coach/reviewer.h"

/* Work is in moves weighed, on a small board. */
enum { CURVE_WORK = 150000, MEASURING_WORK = 15000, MOST_PLAYOUTS = 200 };

/* In points of chance. */
enum { NOTABLE_DROP = 10, NOTABLE_RISE = 15, WORTH_SAYING = 20, SURE_GAIN = 15 };

/* For each point of the curve: as many as let the work reach the start of a usual game, which
 * fills about two thirds of the board. */
static int playouts_for(const Rules *rules, int budget) {
    int count = 4 * budget / (rules->places * rules->places + 1);
    return count < FEWEST_PLAYOUTS ? FEWEST_PLAYOUTS
           : count > MOST_PLAYOUTS ? MOST_PLAYOUTS
                                   : count;
}

bool add_chance(const Reviewer *r, int plies) {
    Review *review = r->review;
    int budget = work_allowed(r->rules, CURVE_WORK, r->work);
    Position position = position_after(r->rules, r->history, plies);
    Playouts playouts = {0};
    if (!run_playouts(r->rules, &position, playouts_for(r->rules, budget), budget - review->spent,
                      r->cache, &playouts, r->error))
        return false;
    review->spent += playouts.work;
    review->chance[plies] =
        (int8_t)chance_in(&playouts, 0, value_of(standing_for(review, plies, 0)));
    if (plies < review->count && verdict_at(review, plies) == NO_VERDICT &&
        -drop_at(review, plies) >= NOTABLE_RISE)
        review->verdict[plies] = STRONG_MOVE;
    return true;
}

/* A side that won needs no such advice, and one that slipped has a better lesson to learn. */
static bool needs_advice(const Review *review, Side side) {
    for (int ply = review->base; ply < review->count; ply++)
        if (side_after(review, ply) == side && is_slip(review, ply))
            return false;
    return outlook_after(review, review->count) != side;
}

/* The ply of the next worst, or -1. Drops are ranked by their depth, and then the later first. */
static int next_drop(Review *review) {
    const bool wanted[2] = {needs_advice(review, 0), needs_advice(review, 1)};
    int worst = 0;
    for (int ply = review->base; ply < review->count; ply++) {
        int rank = drop_at(review, ply) * MAX_PLACES + ply;
        if (wanted[side_after(review, ply)] && !is_mistake(review, ply) &&
            drop_at(review, ply) >= NOTABLE_DROP && rank < review->last_drop && rank > worst)
            worst = rank;
    }
    review->last_drop = worst;
    return worst ? worst % MAX_PLACES : -1;
}

/* A move that was missed for several turns is one piece of advice. */
static bool is_advised(const Review *review, Side side, Move move) {
    for (int ply = review->base; ply < review->count; ply++)
        if (is_mistake(review, ply) && side_after(review, ply) == side &&
            review->better[ply].move == move)
            return true;
    return false;
}

/* The best that gains enough. One with no reason only exploits the level's habits, and teaches
 * little, so it is a last resort. */
static Move choose_better(const Reviewer *r, int ply, const Position *position,
                          const Valuation *valuation, const Ranking *ranking) {
    Move played = r->history->moves[ply];
    int enough = chance_after(r->review, ply + 1, position->to_move) + WORTH_SAYING;
    Move trap = NO_MOVE;
    for (int i = 0; i < ranking->count; i++) {
        Move move = ranking->moves[i];
        if (move == played || ranking->percent[move] < enough ||
            valuation->of[move].least < valuation->of[played].most ||
            is_advised(r->review, position->to_move, move))
            continue;
        Reason reason;
        find_reason(r->rules, position, move, NO_MOVE, &reason);
        if (has_reason(&reason))
            return move;
        if (trap == NO_MOVE)
            trap = move;
    }
    return trap;
}

/* A ranking picks the move that did best in its playouts, and so flatters it. These have seeds
 * that no ranking reaches. */
bool measure_move(const Rules *rules, Position position, Move move, int work, Cache *cache,
                  int *percent, Error *error) {
    enum { SKIPPED = 1000 };
    Side mover = position.to_move;
    Playouts playouts = {.count = SKIPPED};
    position_play(rules, &position, move);
    bool done = run_playouts(rules, &position, SKIPPED + MOST_PLAYOUTS,
                             work_allowed(rules, MEASURING_WORK, work), cache, &playouts, error);
    playouts.count -= SKIPPED;
    *percent = chance_in(&playouts, mover, UNKNOWN);
    return done;
}

bool study_next_drop(const Reviewer *r) {
    Review *review = r->review;
    int ply = next_drop(review);
    if (ply < 0)
        return true;
    Position position = position_before(r->rules, r->history, ply);
    Valuation valuation;
    Ranking ranking;
    if (!value_result(r->rules, &position, r->cache, &valuation, r->error) ||
        !rank_moves(r->rules, &position, &valuation, r->work / 2, r->cache, &ranking, r->error))
        return false;
    Move better = choose_better(r, ply, &position, &valuation, &ranking);
    int percent;
    int played;
    if (better == NO_MOVE)
        return true;
    if (!measure_move(r->rules, position, better, r->work, r->cache, &percent, r->error) ||
        !measure_move(r->rules, position, r->history->moves[ply], r->work, r->cache, &played,
                      r->error))
        return false;
    /* The worst drop may owe something to luck, so the gain must show by both figures. */
    if (percent >= played + SURE_GAIN &&
        percent >= chance_after(review, ply + 1, position.to_move) + SURE_GAIN) {
        blame(review, ply, COSTLY, better);
        review->better_chance[ply] = (int8_t)percent;
    }
    return true;
}
