/* A short search that guesses how good each move is. It needs no memory, and proves nothing. */
#pragma once

#include "four/rack.h"

typedef enum { COLUMNS, ROWS, DIAGONALS, DIRECTIONS } Direction;

/* What counts where the search stops. Each includes the one before. */
typedef enum { ONLY_FOURS, OPEN_LINES, ODD_AND_EVEN } Judgement;

typedef struct {
    /* How many discs ahead a four is seen. At that limit it is seen only if it ends on a square
     * that is playable now, so 1 takes a win, 2 blocks one, and 3 does not play under one.
     * None may be more than that of COLUMNS. */
    int plies[DIRECTIONS];
    Judgement judgement;
} Sight;

/* A guess is in hundredths of the logarithm of the odds. A four that is seen to be forced scores
 * WON less the discs before it, which is above SURE. */
enum { SURE = 9000, WON = 10000 };

static inline Sight clear_sight(int plies) {
    return (Sight){{plies, plies, plies}, ODD_AND_EVEN};
}

/* Scores each column that is not full, for the side to move in an ongoing game. */
void score_columns(const Rack *rack, Discs discs, Sight sight, int scores[MOST_COLUMNS]);
