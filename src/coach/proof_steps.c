/* The steps by which a proof is taught, one idea each, and the picture that goes with each. */
#include "coach/demonstration.h"

#include "core/notation.h"

ProofStep next_proof_step(const Demonstration *shown, int direction) {
    for (int step = (int)shown->step + direction; step >= 0 && step < NO_STEP; step += direction)
        if (shown->holds[step])
            return (ProofStep)step;
    return NO_STEP;
}

int count_proof_steps(const Demonstration *shown, ProofStep last) {
    int count = 0;
    for (int step = 0; step <= (int)last; step++)
        count += shown->holds[step];
    return count;
}

/* A strategy can be stolen only if the two sides begin with the same task. */
static bool began_alike(const Rules *rules, const Demonstration *shown) {
    Frame frame = notation_of(rules)->frame(rules);
    return notation_of(rules)->own_grids && frame.width == frame.height &&
           shown->first_move != NO_MOVE &&
           count_owned(rules, &shown->position, NOBODY) == rules->places - 1;
}

static bool has_wide_goals(const Rules *rules, Side side) {
    Frame frame = notation_of(rules)->frame(rules);
    for (const Goal *goal = frame.goals; goal < frame.goals + frame.goal_count; goal++)
        if (goal->side == side && grid_distance(goal->from, goal->to) > 0)
            return true;
    return false;
}

static void plan_steps(const Rules *rules, Demonstration *shown) {
    bool *holds = shown->holds;
    for (int step = 0; step < NO_STEP; step++)
        holds[step] = step == STEP_CLAIM || shown->position.outcome == ONGOING;
    holds[STEP_STRATEGY] &= began_alike(rules, shown);
    holds[STEP_STEALING] = holds[STEP_STRATEGY];
    holds[STEP_GOALS] &= has_wide_goals(rules, connecting_side(shown));
    holds[STEP_JOINED] &= count_owned(rules, &shown->position, connecting_side(shown)) > 0;
    bool grants = false;
    for (Move place = 0; place < rules->places; place++)
        grants |= is_granted(shown, place);
    holds[STEP_GRANT] &= grants;
}

/* The winner gets one tree and the loser the other, so the picture agrees with the claim. */
static void fill_board(const Rules *rules, Demonstration *shown) {
    Side winner = shown->proof.side;
    for (Move place = 0; place < rules->places; place++) {
        int tree = shown->proof.tree[place] ? shown->proof.tree[place] : 1 + place % 2;
        if (shown->position.owner[place] == NOBODY)
            shown->position.owner[place] = (uint8_t)(tree == 1 ? winner : other_side(winner));
    }
    shown->position.outcome = winner;
}

static void ring(const Frame *frame, Demonstration *shown, Point point) {
    shown->ringed[point.row * frame->grids[connecting_side(shown)].columns + point.column] = true;
}

static void ring_goals(const Frame *frame, Demonstration *shown) {
    for (const Goal *goal = frame->goals; goal < frame->goals + frame->goal_count; goal++)
        for (Point at = goal->from; goal->side == connecting_side(shown) && at.row <= goal->to.row;
             at.row++)
            for (at.column = goal->from.column; at.column <= goal->to.column; at.column++)
                ring(frame, shown, at);
}

static void ring_joined(const Rules *rules, const Frame *frame, Demonstration *shown) {
    for (Move place = 0; place < rules->places; place++) {
        Point ends[2];
        notation_of(rules)->points_of(rules, connecting_side(shown), place, ends);
        for (int end = 0; end < 2 && shown->position.owner[place] == connecting_side(shown); end++)
            ring(frame, shown, ends[end]);
    }
}

void picture_proof_step(const Rules *rules, Demonstration *shown, ProofStep step) {
    Frame frame = notation_of(rules)->frame(rules);
    plan_steps(rules, shown);
    shown->step = step;
    if (step == STEP_NO_DRAWS)
        fill_board(rules, shown);
    if (step == STEP_STRATEGY || step == STEP_STEALING)
        shown->position.owner[shown->first_move] = NOBODY;
    if (step == STEP_STEALING)
        shown->position.owner[rules->places - 1] = (uint8_t)shown->proof.side;
    if (step == STEP_GOALS)
        ring_goals(&frame, shown);
    if (step == STEP_JOINED)
        ring_joined(rules, &frame, shown);
}
