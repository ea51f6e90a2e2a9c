/* What the coach can point to in Gomoku. */
#pragma once

#include "core/coaching.h"

enum {
    /* Reasons for a move, the most telling first. */
    WINS_WITH_FIVE = 1,
    TWO_FIVES, /* an open four, or two fours */
    FOUR_AND_THREE,
    CHAIN_OF_FOURS,
    LONG_CHAIN, /* too long to list */
    BLOCKS_FIVE,
    BLOCKS_THREE,
    TWO_THREES,
    STOPS_FORK, /* the opponent would make two threats on this point */
    STOPS_CHAIN,
    ONE_THREE,
    ONE_FOUR,
    TWO_TWOS,
    STOPS_THREE,
    ONE_TWO,
    BLOCKS_IN_VAIN, /* one threat, though another is left */

    /* Threats as they stand. */
    STANDING_FOUR,
    STANDING_THREE,
    GOMOKU_MOTIFS
};

extern const Coaching gomoku_coaching;
extern const Wording gomoku_wordings[GOMOKU_MOTIFS];
