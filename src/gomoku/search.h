/* The search that plays: principal-variation search, as deep as each move is likely to be good.
 * It prunes hard, so even its wins are guesses. Proofs come from prover.h. */
#pragma once

#include "gomoku/nnue.h"

/* A win in n plies scores WON - n. */
enum { WON = 30000, SURE = WON - 2 * MOST_PLIES, PLY = 64 /* of depth */ };

/* Depths are in parts of a PLY, margins are scores, and slopes are for each ply or logit. */
#define TUNING(X)                                                                                  \
    X(defence_cost, 31)                                                                            \
    X(gap_slope, 47)                                                                               \
    X(rank_slope, 36)                                                                              \
    X(depth_slope, 6)                                                                              \
    X(cut_reduction, 38)                                                                           \
    X(pv_relief, 51)                                                                               \
    X(threat_relief, 24)                                                                           \
    X(prune_depth, 83)                                                                             \
    X(desperate_depth, 337)                                                                        \
    X(unknown_reduction, 66)                                                                       \
    X(ahead_margin, 32)                                                                            \
    X(ahead_slope, 56)                                                                             \
    X(behind_margin, 216)                                                                          \
    X(behind_slope, 179)                                                                           \
    X(futile_margin, 121)                                                                          \
    X(futile_slope, 73)                                                                            \
    X(pass_margin, 134)                                                                            \
    X(pass_reduction, 233)                                                                         \
    X(killer_bonus, 150)                                                                           \
    X(history_weight, 179)                                                                         \
    X(aspiration, 56)

#define FIELD(name, value) int name;
typedef struct {
    TUNING(FIELD)
} Tuning;
#undef FIELD

extern const Tuning usual_tuning;

typedef struct {
    uint32_t check : 22;
    uint32_t cell : 10;
    int16_t score;
    uint16_t depth : 14;
    uint16_t bound : 2;
} TableEntry;

enum { TABLE_SIZE = 1 << 20 };

/* It starts zeroed. */
typedef struct {
    Board board;
    Nnue nnue;
    Tuning tuning;
    uint64_t nodes;
    uint64_t most_nodes;
    Timer timer;
    bool stopped;
    uint16_t killers[MOST_PLIES];
    int16_t history[2][CELLS];
    uint32_t table_mask; /* a short search uses only the start */
    TableEntry table[TABLE_SIZE];
} Search;

typedef struct {
    uint16_t cell;
    bool sharp; /* its score is more than a bound */
    int gap;    /* how far the policy rates it below its favourite */
    int score;
} Candidate;

/* Lists the points that are worth a look, if nobody can make five. */
int list_cells(const Board *board, uint16_t *cells);

typedef struct {
    int count;
    int top;
    uint16_t cells[MOST_MOVES + 1];
    int16_t ratings[MOST_MOVES];
} MoveList;

/* The same, to be taken the likeliest first. The network must be up to date. */
void list_moves(const Search *search, const Outlook *outlook, MoveList *list);
bool next_move(MoveList *list, Candidate *move);

/* By how much less than usual the move of this rank is searched. */
int reduction_for(const Search *search, const Candidate *move, int rank, int depth);

/* The score of a move, found first at the reduced depth, and in full if it beats `alpha` there. */
int search_move(Search *search, Cell cell, int alpha, int beta, int depth, int reduction,
                bool first);
