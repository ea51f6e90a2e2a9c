/* Finds each client's quota, and charges new games to it. */
#include "live/quota.h"

#include <arpa/inet.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "listening.h"

enum { MINUTE_MS = 60 * 1000, DAY_MS = 24 * 60 * MINUTE_MS, RESERVE = MOST_STORED_GAMES / 10 };

bool allow_new_game(Quota *quota, int64_t now, HttpError *error) {
    int64_t from = quota->refilled_at > now ? quota->refilled_at : now;
    int64_t refilled_at = from + MINUTE_MS / NEW_GAMES_A_MINUTE;
    if (refilled_at - now > MINUTE_MS)
        return http_fail(
            error, STATUS_TOO_MANY,
            "Too many new games have come from your address: the limit is %d a minute. "
            "Try again in a moment.",
            NEW_GAMES_A_MINUTE);
    quota->refilled_at = refilled_at;
    return true;
}

enum { WRONG_CODE_MS = MINUTE_MS / WRONG_CODES_A_MINUTE };

bool allow_guess(const Quota *quota, int64_t now, HttpError *error) {
    return quota->forgiven_at - now <= (int64_t)(WRONG_CODES_AT_ONCE - 1) * WRONG_CODE_MS ||
           http_fail(error, STATUS_TOO_MANY,
                     "Too many wrong codes have come from your address. Try again in a moment.");
}

void charge_wrong_guess(Quota *quota, int64_t now) {
    quota->forgiven_at = (quota->forgiven_at > now ? quota->forgiven_at : now) + WRONG_CODE_MS;
}

static uint32_t part_of(const Digest *id) {
    return (uint32_t)strtoul(id->chars + DIGEST_LENGTH - 8, NULL, 16);
}

bool knows_room(const Quota *quota, const Digest *id) {
    for (int i = 0; i < ROOMS_REMEMBERED; i++)
        if (quota->rooms[i] == part_of(id))
            return true;
    return false;
}

void remember_room(Quota *quota, const Digest *id) {
    if (knows_room(quota, id))
        return;
    memmove(quota->rooms + 1, quota->rooms, sizeof quota->rooms - sizeof *quota->rooms);
    quota->rooms[0] = part_of(id);
}

/* Games are stored without addresses, so a restart forgets who filled the server. The last tenth of
 * the room is therefore rationed: each day, or after a restart, an address may take a hundredth of
 * what is left. In the 180 days before those games expire, that leaves a sixth of the reserve. */
bool allow_storing(Quota *quota, int stored, int64_t now, HttpError *error) {
    int room = MOST_STORED_GAMES - stored;
    if (room <= 0)
        return http_fail(
            error, STATUS_UNAVAILABLE,
            "This server holds all the games that it can, %d. Those already begun go on.",
            MOST_STORED_GAMES);
    if (room > RESERVE)
        return true;
    if (now >= quota->reserve_day_ends) {
        quota->reserve_day_ends = now + DAY_MS;
        quota->reserve_games = 0;
    }
    if (quota->reserve_games * 100 >= room)
        return http_fail(
            error, STATUS_TOO_MANY,
            "This server is nearly full, and your address has had its share of new games "
            "for today. Those already begun go on.");
    quota->reserve_games++;
    return true;
}

bool is_within_share(int held, int left) {
    return held == 0 ? left > 0 : held + 1 <= 9 * (left - 1);
}

enum { QUOTAS = 1 << 16, SITE_BYTES = 6 };

struct QuotaTable {
    unsigned char hash_key[crypto_shorthash_KEYBYTES];
    Quota quotas[QUOTAS];
};

QuotaTable *quota_table_new(void) {
    QuotaTable *table = calloc(1, sizeof *table);
    if (table)
        crypto_shorthash_keygen(table->hash_key);
    return table;
}

const char *forwarded_address(struct evhttp_request *request) {
    return evhttp_find_header(evhttp_request_get_input_headers(request), "X-Real-IP");
}

static struct in6_addr client_address(struct evhttp_request *request) {
    const struct sockaddr *peer =
        evhttp_connection_get_addr(evhttp_request_get_connection(request));
    struct in6_addr client = peer ? as_ipv6(peer) : in6addr_any;
    const char *named = forwarded_address(request);
    if (!named || !is_loopback(&client))
        return client;
    struct in6_addr behind;
    return inet_pton(AF_INET6, named, &behind) == 1 ||
                   inet_pton(AF_INET6, short_printf("::ffff:%s", named).chars, &behind) == 1
               ? behind
               : client;
}

Quota *quota_for(QuotaTable *table, struct evhttp_request *request) {
    struct in6_addr client = client_address(request);
    /* In IPv6, one home or school may have a whole /48. */
    size_t length = IN6_IS_ADDR_V4MAPPED(&client) ? sizeof client : SITE_BYTES;
    uint64_t hash;
    crypto_shorthash((unsigned char *)&hash, client.s6_addr, length, table->hash_key);
    return &table->quotas[hash % QUOTAS];
}
