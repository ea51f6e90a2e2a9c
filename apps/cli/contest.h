/* What `match` and `tournament` share: every pair of players plays a match, with the same options.
 */
#pragma once

#include "cli.h"
#include "lab/openings.h"
#include "lab/ratings.h"
#include "match_player.h"

#define CONTEST_OPTIONS                                                                            \
    (TAKES(GAMES) | TAKES(STARTER) | TAKES(FROM) | TAKES(RECORDS) | TAKES(SEED) | TAKES(JOBS) |    \
     TAKES(TIMEOUT) | TAKES(MOVE_TIME) | TAKES(JSON))

typedef struct {
    Rules rules;
    History from;
    Match match; /* points to those two */
    MatchPlayer players[MOST_PLAYERS];
    int player_count;
    uint64_t games; /* for each pair */
    int jobs;
    const char *records; /* a path, or NULL */
    bool json;
    /* Only a tournament has these, and in one an engine's fault loses it only that game. */
    const Openings *openings;
} Contest;

typedef struct {
    Tally pairs[MOST_PLAYERS][MOST_PLAYERS]; /* the player who was named earlier is first, and A */
    uint64_t forfeits[MOST_PLAYERS];
} Results;

static inline uint64_t count_games(const Contest *contest) {
    return contest->games * (uint64_t)(contest->player_count * (contest->player_count - 1) / 2);
}

static inline uint64_t games_per_opening(const Contest *contest) {
    return contest->match.starter == STARTS_ALTERNATE ? 2 : 1;
}

/* Reads the command line, and returns the exit status so far. In contest_options.c. */
int read_contest(const Arguments *arguments, Contest *contest);

/* The line above a table, such as "Crossways, size 5: 10 games, starts alternating, seed 1". */
void write_contest_title(const Contest *contest, Text *text);

typedef void WriteResults(const Contest *contest, const Results *results, Text *text);

/* Plays the games, prints what `write` makes of them, and returns the exit status. */
int play_contest(const Contest *contest, WriteResults *write);
