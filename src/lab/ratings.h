/* Elo ratings from a round robin. */
#pragma once

#include "lab/match.h"

enum { MOST_PLAYERS = 26 }; /* one for each letter */

typedef struct {
    int count;                                 /* of players, from 2 */
    double points[MOST_PLAYERS][MOST_PLAYERS]; /* by one against another; every pair has played */
} Crosstable;

typedef struct {
    double elo; /* the players' mean is 0 */
    Interval interval;
} Rating;

/* Fits the Bradley-Terry model, with a draw as half a win. Firth's correction keeps the rating of a
 * perfect score finite. The 95% interval is Wald's, from the inverse of the Fisher information. */
void rate_players(const Crosstable *table, Rating ratings[MOST_PLAYERS]);
