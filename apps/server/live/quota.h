/* Rate limits: how much of the server one address may use. */
#pragma once

#include <event2/http.h>

#include "live/digest.h"
#include "live/http_error.h"

enum { NEW_GAMES_A_MINUTE = 1200, MOST_STORED_GAMES = 200000 };
enum { WRONG_CODES_AT_ONCE = 100, WRONG_CODES_A_MINUTE = 20, ROOMS_REMEMBERED = 16 };

/* What one address has used. Starts zeroed. Times are from monotonic_ms. */
typedef struct {
    int64_t refilled_at; /* when its token bucket of new games is full again */
    int64_t reserve_day_ends;
    int reserve_games; /* started in that day */
    int streams;
    int64_t forgiven_at;              /* when its token bucket of wrong codes is full again */
    uint32_t rooms[ROOMS_REMEMBERED]; /* the latest that it was let into, by part of their ids */
} Quota;

bool allow_new_game(Quota *quota, int64_t now, HttpError *error);

/* Past the limit on wrong codes, a right one must be refused too, or guessing would still work. */
bool allow_guess(const Quota *quota, int64_t now, HttpError *error);
void charge_wrong_guess(Quota *quota, int64_t now);

/* A code is no guess from an address that has been let in with it, so that one pupil's guessing
 * cannot shut out the class. */
void remember_room(Quota *quota, const Digest *id);
bool knows_room(const Quota *quota, const Digest *id);

/* For one more game, when the server holds `stored`. */
bool allow_storing(Quota *quota, int stored, int64_t now, HttpError *error);

/* Whether an address that holds `held` of some resource, of which `left` are free, may take one
 * more. It may take nine tenths of what the other addresses leave, so even a few together cannot
 * take all. */
bool is_within_share(int held, int left);

typedef struct QuotaTable QuotaTable;

/* Quotas are found by a salted hash of the address, so no address is kept. Release it with free().
 * NULL if memory ran out. */
QuotaTable *quota_table_new(void);

/* The client's address from a proxy's X-Real-IP header, or NULL. */
const char *forwarded_address(struct evhttp_request *request);

/* X-Real-IP is trusted only from a proxy on this computer. */
Quota *quota_for(QuotaTable *table, struct evhttp_request *request);
