/* The board that the searches play on. Each empty point knows what a stone of either side would
 * make there, and a move changes only the points in line with it. */
#pragma once

#include "gomoku/gomoku.h"
#include "gomoku/pattern.h"

/* A point's number on this board. A margin above and below, and a wall between rows, spare every
 * test for the edge. */
typedef int Cell;

enum {
    MOST_MOVES = LARGEST_SIZE * LARGEST_SIZE,
    CELLS = (LARGEST_SIZE + 2 * LONGEST_LINE + 2) * (LARGEST_SIZE + 1),
    NO_CELL = 0,
    MOST_PLIES = 120,
    MOST_CHANGES = MOST_PLIES * (RAYS * LONGEST_LINE + 1) + 1,
};

/* What a stone would do, in all directions together. A point has one of these bits, or none. */
enum {
    MAKES_OPEN_THREE = 1,
    MAKES_TWO_THREES = 2,
    MAKES_LONE_FOUR = 4,
    MAKES_FOUR_AND_MORE = 8, /* with a three or an open two, so that fours may follow */
    MAKES_FOUR_THREE = 16,
    MAKES_OPEN_FOUR = 32, /* or two fours */
    MAKES_FIVE = 64,

    MAKES_THREE = MAKES_OPEN_THREE | MAKES_TWO_THREES,
    MAKES_FOUR = MAKES_LONE_FOUR | MAKES_FOUR_AND_MORE | MAKES_FOUR_THREE | MAKES_OPEN_FOUR,
    THREAT_KINDS = 7,
    TALLY_BITS = 9,
};

/* What a point was before a move changed one of its lines. */
typedef struct {
    uint32_t flanks;
    uint32_t lines;
    uint16_t cell;
    uint16_t direction;
} Change;

/* A point in line with a stone. Each mask has a half for each side, as its flanks do. */
typedef struct {
    int16_t offset;
    uint16_t direction;
    uint32_t stone;  /* the stone's bit */
    uint32_t beyond; /* those past it */
} Neighbour;

typedef struct {
    const Rules *rules;
    int stride;
    Cell first, end;
    int steps[RAYS];
    int neighbour_count;
    Neighbour neighbours[RAYS * LONGEST_LINE];
    uint8_t line_of[FLANKS << 8]; /* by a pair of flanks */
    uint8_t threat_of[1 << 3 * DIRECTIONS];
    uint64_t tally_of[MAKES_FIVE + 1];

    Side side; /* to move */
    int ply;   /* since the position was loaded */
    int empty;
    uint64_t key;
    uint64_t tally[2]; /* how many points have each threat */
    uint8_t owner[CELLS];
    uint8_t threats[2][CELLS];
    /* These have a half for each side, Black's lowest: a pair of flanks, and four Lines. */
    uint32_t flanks[CELLS][DIRECTIONS];
    uint32_t lines[CELLS];

    struct {
        Cell cell;
        int changed;
        uint64_t tally[2];
    } played[MOST_PLIES];
    int changed;
    Change changes[MOST_CHANGES];
} Board;

/* Makes the tables for some rules, which must outlast it. Any of their positions can then be
 * loaded. */
void board_init(Board *board, const Rules *rules);
void board_load(Board *board, const Position *position);

/* NO_CELL passes. */
void board_play(Board *board, Cell cell);
void board_undo(Board *board);

/* Lists the points where a side has any of these threats, and returns how many. */
int list_threats(const Board *board, Side side, unsigned threats, uint16_t *cells);

/* Where either side would make a four: the only answers to an open three. */
int list_fours(const Board *board, uint16_t *cells);

/* The empty point nearest the middle. There must be one. */
Cell middle_cell(const Board *board);

/* The first where a side has any of these threats. There must be one. */
Cell find_threat(const Board *board, Side side, unsigned threats);

static inline Cell cell_of(const Board *board, Move move) {
    return board->first + move + move / board->rules->columns;
}

static inline Move move_of(const Board *board, Cell cell) {
    return cell - board->first - (cell - board->first) / board->stride;
}

static inline uint64_t key_after(const Board *board, Cell cell) {
    uint64_t bits = (uint64_t)(2 * cell + board->side + 1) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 29) * 0xBF58476D1CE4E5B9U;
    return ~(board->key ^ (cell == NO_CELL ? 0 : bits ^ bits >> 32));
}

static inline bool can_make(const Board *board, Side side, unsigned threats) {
    uint64_t fields = 0;
    for (int kind = 0; kind < THREAT_KINDS; kind++)
        fields |= (uint64_t)(threats >> kind & 1) * ((1 << TALLY_BITS) - 1) << TALLY_BITS * kind;
    return board->tally[side] & fields;
}

static inline int count_fives(const Board *board, Side side) {
    return (int)(board->tally[side] >> TALLY_BITS * (THREAT_KINDS - 1));
}

static inline Line line_at(const Board *board, Side side, Cell cell, int direction) {
    return (Line)(board->lines[cell] >> (16 * side + 3 * direction) & 7);
}
