/* Practical chances: how often a side wins, with a draw as half, when the game's shallow level
 * plays on for both. Playouts are seeded and their work is counted, so every machine agrees. */
#pragma once

#include "core/game.h"

/* A job's `work` is a percentage of the usual amount, and 0 plays nothing out. */
enum { USUAL_WORK = 100 };

/* So many put even a toss-up within 5 points on average. Fewer give no number. */
enum { FEWEST_PLAYOUTS = 64, NO_CHANCE = -1 };

/* Of one position. It starts zeroed. */
typedef struct {
    int count;
    int wins[2]; /* by side */
    int work;    /* moves weighed */
} Playouts;

/* How many moves may be weighed on this board, if a small one is allowed `usual`. Weighing costs
 * in proportion to the board, so a large one gets fewer. */
int work_allowed(const Rules *rules, int usual, int work);

/* Adds playouts until there are `count`, or until their work reaches `most_work`. It gives up as
 * soon as that is plainly too little for a number. A finished position is accepted. */
bool run_playouts(const Rules *rules, const Position *position, int count, int most_work,
                  Cache *cache, Playouts *playouts, Error *error);

/* A percentage, or NO_CHANCE. Only what is `proven` for the side may look certain, as 0 or 100. */
int chance_in(const Playouts *playouts, Side side, Value proven);
