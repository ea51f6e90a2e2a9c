/* Whether the person's mistakes are getting fewer. It counts only the plainest, which need no
 * search and mean the same against any opponent: a missed win in one, and a missed block. */
#pragma once

#include "play/library.h"

/* Of each of the two runs of games that are compared. */
enum { SHORTEST_RUN = 3, LONGEST_RUN = 10 };

typedef enum { TOO_FEW_GAMES, NO_MISTAKES, FEWER_MISTAKES, NO_CLEAR_CHANGE, MORE_MISTAKES } Trend;

typedef struct {
    int games;
    int of[2 * LONGEST_RUN]; /* the latest game first */
    int run;                 /* how many games each total is over */
    int recent;
    int earlier;
    Trend trend;
} Mistakes;

/* In the latest games against the computer that were played to the end, and are still kept. */
Mistakes mistakes_of(const Library *library, const Game *game);
