/* The named levels. Each scores the open crossings, and plays any one with the top score. */
#include <math.h>
#include <string.h>

#include "crossways/crossways.h"

/* Scores closer than this fraction are tied, so that rounding never breaks a symmetry. */
static const double TIE = 1e-9;

/* What Crossways keeps in a Cache. The coach asks for a position's values and then for Perfect's
 * move there, so the latest solution is worth keeping. */
typedef struct {
    int places;
    int columns;
    Position solved;
    bool is_won;
    bool wins[MAX_PLACES];
    Circuit circuit;
} Memory;

static void solve(const Rules *rules, const Position *position, Memory *memory) {
    size_t places = (size_t)rules->places;
    if (memory->places == rules->places && memory->columns == rules->columns &&
        memory->solved.to_move == position->to_move &&
        memcmp(memory->solved.owner, position->owner, places) == 0)
        return;
    memory->places = rules->places;
    memory->columns = rules->columns;
    memory->solved.to_move = position->to_move;
    memcpy(memory->solved.owner, position->owner, places);
    memory->is_won = find_winning_moves(rules, position, memory->wins);
}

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

/* Scores a move by the lines needed after it: more for the opponent is better, and fewer for the
 * mover. */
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
static void score_current(const Rules *rules, const Position *position, Memory *memory,
                          double *scores) {
    Network opposing;
    network_build(rules, position, other_side(position->to_move), &opposing);
    find_currents(&opposing, &memory->circuit, scores);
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

/* Ranks moves by current times the chance that the reply is a mistake. Current keeps the position
 * close, which leaves more chances for later. Either factor alone wins far less often. */
static void score_traps(const Rules *rules, const Position *position, Memory *memory,
                        double *scores) {
    enum { CANDIDATES = 12 };
    const double patience = 0.25; /* what a move is worth when no slip follows it */
    double current[MAX_PLACES];
    score_current(rules, position, memory, current);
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
}

static void score_perfect(const Rules *rules, const Position *position, Memory *memory,
                          double *scores) {
    solve(rules, position, memory);
    if (!memory->is_won) {
        score_traps(rules, position, memory, scores);
        return;
    }
    /* Its own distance comes first; the opponent's only breaks ties. */
    score_race(rules, position, NO_ROUTE, 1, scores);
    for (Move move = 0; move < rules->places; move++)
        if (!memory->wins[move])
            scores[move] = -INFINITY;
}

bool mark_best_moves(const Rules *rules, const Position *position, int level, const bool *seen,
                     Cache *cache, uint32_t *weights, Error *error) {
    Memory *memory = cache_block(cache, rules->game, sizeof *memory);
    if (!memory)
        return out_of_memory(error);
    double scores[MAX_PLACES];
    if (level == CROSSWAYS_PERFECT)
        score_perfect(rules, position, memory, scores);
    else if (level == CROSSWAYS_EXPERT)
        score_current(rules, position, memory, scores);
    else if (level == CROSSWAYS_EASY)
        memset(scores, 0, (size_t)rules->places * sizeof *scores);
    else
        score_race(rules, position, 1, level == CROSSWAYS_HARD, scores);
    for (Move move = 0; seen && move < rules->places; move++)
        if (!seen[move])
            scores[move] = -INFINITY;
    keep_top_scores(rules, position, scores, weights);
    return true;
}

bool crossways_value_moves(const Rules *rules, const Position *position, Limits limits,
                           Cache *cache, Evaluation *values, Error *error) {
    (void)limits;
    Memory *memory = cache_block(cache, rules->game, sizeof *memory);
    if (!memory)
        return out_of_memory(error);
    solve(rules, position, memory);
    for (Move move = 0; move < rules->places; move++)
        values[move] = proven(memory->wins[move] ? WIN : LOSS, 0);
    return true;
}
