#include "coach/tips.h"

static bool is_for(const Review *review, int ply, Side learner) {
    return learner == NOBODY || side_after(review, ply) == learner;
}

static void add_tip(Tips *tips, int ply) {
    if (ply >= 0)
        tips->plies[tips->count++] = (uint16_t)ply;
}

static int last_slip(const Review *review, Side side) {
    for (int ply = review->count - 1; ply >= review->base; ply--)
        if (side_after(review, ply) == side && is_slip(review, ply))
            return ply;
    return -1;
}

int best_move_of(const Review *review, Side learner) {
    int best = -1;
    Verdict top = WINNING_MOVE;
    for (int ply = review->base; ply < review->count; ply++) {
        Verdict verdict = verdict_at(review, ply);
        if (verdict >= top && !is_mistake(review, ply) &&
            (is_for(review, ply, learner) || verdict == KEPT_PAIRING)) {
            top = verdict;
            best = ply;
        }
    }
    return best;
}

/* A slip that is punished by force is as plain as one that changed nothing. */
static Verdict plainness(const Review *review, int ply) {
    return verdict_at(review, ply) == SLIP && review->forced[ply] ? ALLOWED_WIN
                                                                  : verdict_at(review, ply);
}

/* The loser's come first, then the plainer, the costlier and the later. */
static bool matters_more(const Review *review, Outcome result, int ply, int other) {
    if (result < DRAWN && side_after(review, ply) != side_after(review, other))
        return side_after(review, ply) != result;
    if (plainness(review, ply) != plainness(review, other))
        return plainness(review, ply) > plainness(review, other);
    if (drop_at(review, ply) != drop_at(review, other))
        return drop_at(review, ply) > drop_at(review, other);
    return ply > other;
}

static void add_mistakes(const Review *review, Side learner, Outcome result, Tips *tips) {
    int first = tips->count;
    for (int ply = review->base; ply < review->count; ply++) {
        if (!is_mistake(review, ply) || !is_for(review, ply, learner))
            continue;
        int at = tips->count++;
        for (; at > first && matters_more(review, result, ply, tips->plies[at - 1]); at--)
            tips->plies[at] = tips->plies[at - 1];
        tips->plies[at] = (uint16_t)ply;
    }
}

Tips list_tips(const Review *review, Side learner, Outcome result) {
    Tips tips = {0};
    Outcome winner = result == ONGOING ? outlook_after(review, review->count) : result;
    bool won = winner < DRAWN && winner == learner;
    if (won) {
        add_tip(&tips, last_slip(review, other_side(learner)));
        add_tip(&tips, best_move_of(review, learner));
    }
    add_mistakes(review, learner, result, &tips);
    if (!won)
        add_tip(&tips, best_move_of(review, learner));
    return tips;
}

int tip_at(const Tips *tips, int ply) {
    for (int i = 0; i < tips->count; i++)
        if (tips->plies[i] == ply)
            return i;
    return -1;
}
