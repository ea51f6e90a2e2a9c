/* How much of the server one address may use. */
#pragma once

#include "live/http_error.h"

enum { NEW_GAMES_A_MINUTE = 1200, MOST_STORED_GAMES = 200000 };

/* Starts zeroed. Times are in milliseconds, by a monotonic clock. */
typedef struct {
    int64_t whole_again; /* when it may again start a minute's games at once */
    int64_t reserve_day_ends;
    int reserve_games; /* started in that day */
    int streams;
} Allowance;

bool allow_new_game(Allowance *allowance, int64_t now, HttpError *http_error);

/* For one more game, when the server holds `stored`. */
bool allow_storing(Allowance *allowance, int stored, int64_t now, HttpError *http_error);

/* Whether an address that holds `held` of something, of which `left` are free, may take one more.
 * It leaves a tenth of what the others have left it, so even a few together cannot take all. */
bool is_within_share(int held, int left);
