/* The coach's view of Gomoku: the search estimates every move, and the prover settles those that
 * it can. */
#include "core/solver.h"

#include "gomoku/motifs.h"
#include "gomoku/workspace.h"

static bool leaves_no_room(const Rules *rules, Position position, Move move) {
    Move unused[LONGEST_LINE];
    position.owner[move] = (uint8_t)position.to_move;
    return !find_nearest_shape(rules, &position, other_side(position.to_move), unused);
}

/* A side that has no line left can draw at best. */
static void bound_by_room(const Rules *rules, const Position *position, Evaluation *evaluations) {
    Side side = position->to_move;
    Move way[LONGEST_LINE];
    Move unused[LONGEST_LINE];
    bool can_win = find_nearest_shape(rules, position, side, unused) > 0;
    int needed = find_nearest_shape(rules, position, other_side(side), way);
    for (Move move = 0; move < rules->places; move++) {
        if (position->owner[move] != NOBODY || is_proven(evaluations[move]))
            continue;
        bool is_safe = needed == 0;
        for (int i = 0; i < needed; i++)
            is_safe |= way[i] == move && leaves_no_room(rules, *position, move);
        evaluations[move].least = is_safe ? DRAW : LOSS;
        evaluations[move].most = can_win ? WIN : DRAW;
    }
}

static bool value_moves(const Rules *rules, const Position *position, Limits limits, Cache *cache,
                        Evaluation *evaluations, Error *error) {
    Workspace *space = full_workspace(rules, cache, error);
    if (!space)
        return false;
    Limits half = {(limits_for(rules, position, limits).nodes + 1) / 2};
    Board *board = &space->search.board;
    Analysis analysis;
    search_forget(&space->search, half); /* or a hint and the values could disagree */
    analyze_position(&space->search, position, half, LOGIT, &analysis);
    score_other_moves(&space->search, &analysis);
    for (int i = 0; i < analysis.count; i++)
        evaluations[move_of(board, analysis.moves[i].cell)].chance =
            chance_of_score(analysis.moves[i].score);
    prove_each_move(&(ThreatSearch){board, space->findings, .table_size = FINDINGS}, half,
                    evaluations);
    bound_by_room(rules, position, evaluations);
    return true;
}

const Solver gomoku_solver = {
    .value_moves = value_moves,
    .limits = {240000},
    .starts_afresh = true,
    .method =
        "Gomoku is too big to follow to its end, so the coach has two kinds of answer.\n"
        "A proof is certain. It is a string of threats that wins against every reply, and the "
        "coach has tried them all. Only then does it say that a move wins or loses. The number "
        "of moves is the most that it can take, and there may be a quicker way.\n"
        "Everything else is a chance, given as a percentage. That is a guess, for two strong "
        "players. It comes from looking ahead with a small neural network, which learnt the game "
        "by playing itself. The strongest opponents think in the same way.",
    .puzzle_options = {"size 11 line 5 exact no", "size 15 line 5 exact no",
                       "size 15 line 5 exact no"},
    .coaching = &gomoku_coaching,
};
