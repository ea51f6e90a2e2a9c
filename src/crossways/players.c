/* Each level scores the open crossings, and plays any one with the top score. */
#include "crossways/players.h"

#include <math.h>

#include "crossways/current.h"
#include "crossways/distance.h"
#include "crossways/solver.h"

const Level crossways_levels[] = {
    {"easy", "Easy", "Draws any legal line."},
    {"medium", "Medium", "Shortens its own route as much as it can, and ignores yours."},
    {"hard", "Hard",
     "Shortens its route and lengthens yours. It looks one move ahead, so it can be beaten."},
    {"expert", "Expert",
     "Claude Shannon's machine: it treats your lines as an electric circuit and cuts where most "
     "current flows."},
    {"perfect", "Perfect",
     "Never lets a win go, so it wins every game that it starts. When behind, it sets traps."},
};

/* Scores closer than this fraction are tied, so that rounding never breaks a symmetry. */
static const double TIE = 1e-9;

static void keep_top_scores(const Rules *rules, const Position *position, const double *scores,
                            uint32_t *weights) {
    double top = -INFINITY;
    for (Move move = 0; move < rules->places; move++)
        if (position->owner[move] == NOBODY && scores[move] > top)
            top = scores[move];
    double enough = top - TIE * fabs(top);
    for (Move move = 0; move < rules->places; move++)
        weights[move] = position->owner[move] == NOBODY && scores[move] >= enough;
}

/* Scores by lines needed after the move: the opponent's count for, the mover's own against. */
static void score_race(const Rules *rules, const Position *position, int own_weight,
                       int opponent_weight, double *scores) {
    int needed[MAX_PLACES];
    needed_after_drawing(rules, position, position->to_move, needed);
    for (Move move = 0; move < rules->places; move++)
        scores[move] = -own_weight * needed[move];
    if (opponent_weight == 0)
        return;
    needed_after_losing(rules, position, other_side(position->to_move), needed);
    for (Move move = 0; move < rules->places; move++)
        scores[move] += opponent_weight * needed[move];
}

/* A winning line is the opponent's last link and carries all the current, so this takes a win. */
static bool score_current(const Rules *rules, const Position *position, Cache *cache,
                          double *scores, Error *error) {
    Circuit *circuit = cache_block(cache, rules->game, sizeof *circuit);
    if (!circuit)
        return out_of_memory(error);
    find_currents(rules, position, other_side(position->to_move), circuit, scores);
    return true;
}

/* The share of Hard's tied replies to `move` that throw away its win. */
static double chance_of_slip(const Rules *rules, const Position *position, Move move) {
    Position next = *position;
    position_play(rules, &next, move);
    double scores[MAX_PLACES];
    uint32_t replies[MAX_PLACES];
    bool wins[MAX_PLACES];
    score_race(rules, &next, 1, 1, scores);
    keep_top_scores(rules, &next, scores, replies);
    find_winning_moves(rules, &next, wins);
    uint32_t count = 0;
    uint32_t slips = 0;
    for (Move reply = 0; reply < rules->places; reply++) {
        count += replies[reply];
        slips += replies[reply] && !wins[reply];
    }
    return count ? (double)slips / count : 0;
}

/* Current keeps the position close to even, so that there are more chances later; the chance of a
 * slip cashes one in. Either alone wins far less often. */
static bool score_traps(const Rules *rules, const Position *position, Cache *cache, double *scores,
                        Error *error) {
    enum { CANDIDATES = 12 };
    const double patience = 0.25; /* what a move is worth when no slip follows it */
    double current[MAX_PLACES];
    if (!score_current(rules, position, cache, current, error))
        return false;
    for (Move move = 0; move < rules->places; move++)
        scores[move] = 0;
    for (int i = 0; i < CANDIDATES; i++) {
        Move strongest = 0;
        for (Move move = 1; move < rules->places; move++)
            if (current[move] > current[strongest])
                strongest = move;
        if (current[strongest] <= 0)
            break;
        scores[strongest] =
            current[strongest] * (patience + chance_of_slip(rules, position, strongest));
        current[strongest] = 0;
    }
    return true;
}

static bool score_perfect(const Rules *rules, const Position *position, Cache *cache,
                          double *scores, Error *error) {
    bool wins[MAX_PLACES];
    if (!find_winning_moves(rules, position, wins))
        return score_traps(rules, position, cache, scores, error);
    /* Its own distance comes first; the opponent's only breaks ties. */
    score_race(rules, position, NO_ROUTE, 1, scores);
    for (Move move = 0; move < rules->places; move++)
        if (!wins[move])
            scores[move] = -INFINITY;
    return true;
}

static bool score_moves(const Rules *rules, const Position *position, int level, Cache *cache,
                        double *scores, Error *error) {
    switch (level) {
    case CROSSWAYS_PERFECT:
        return score_perfect(rules, position, cache, scores, error);
    case CROSSWAYS_EXPERT:
        return score_current(rules, position, cache, scores, error);
    case CROSSWAYS_HARD:
        score_race(rules, position, 1, 1, scores);
        return true;
    case CROSSWAYS_MEDIUM:
        score_race(rules, position, 1, 0, scores);
        return true;
    default:
        for (Move move = 0; move < rules->places; move++)
            scores[move] = 0;
        return true;
    }
}

bool crossways_weigh_moves(const Rules *rules, const Position *position, int level, Cache *cache,
                           uint32_t *weights, Error *error) {
    double scores[MAX_PLACES];
    if (!score_moves(rules, position, level, cache, scores, error))
        return false;
    keep_top_scores(rules, position, scores, weights);
    return true;
}

bool crossways_value_moves(const Rules *rules, const Position *position, Cache *cache,
                           Verdict *verdicts, Error *error) {
    (void)cache;
    (void)error;
    bool wins[MAX_PLACES];
    find_winning_moves(rules, position, wins);
    for (Move move = 0; move < rules->places; move++)
        verdicts[move] = (Verdict){.value = wins[move] ? WIN : LOSS};
    return true;
}
