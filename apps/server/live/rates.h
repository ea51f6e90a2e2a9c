/* How fast each address may start games. An address only picks a counter, by a hash whose key dies
 * with the process, so none is kept. */
#pragma once

#include <event2/http.h>
#include <sodium.h>

#include "live/denial.h"

enum { NEW_GAMES_A_MINUTE = 1200, RATE_COUNTERS = 4096 };

/* When its allowance will be whole again, in milliseconds. */
typedef int64_t Allowance;

typedef struct {
    unsigned char hash_key[crypto_shorthash_KEYBYTES];
    Allowance allowances[RATE_COUNTERS];
} Rates;

void rates_start(Rates *rates);

/* A proxy on this computer may name the caller in X-Real-IP. */
Allowance *allowance_for(Rates *rates, struct evhttp_request *request);

bool allow_new_game(Allowance *allowance, Denial *denial);
