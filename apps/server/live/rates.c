#include "live/rates.h"

#include <arpa/inet.h>
#include <string.h>
#include <time.h>

#include "listening.h"

enum { MINUTE_MS = 60 * 1000, NETWORK_BYTES = 8 };

void rates_start(Rates *rates) {
    memset(rates->allowances, 0, sizeof rates->allowances);
    crypto_shorthash_keygen(rates->hash_key);
}

static struct in6_addr caller_of(struct evhttp_request *request) {
    const struct sockaddr *peer =
        evhttp_connection_get_addr(evhttp_request_get_connection(request));
    struct in6_addr caller = peer ? as_ipv6(peer) : in6addr_any;
    const char *named = evhttp_find_header(evhttp_request_get_input_headers(request), "X-Real-IP");
    if (!named || !is_loopback(&caller))
        return caller;
    struct in6_addr behind;
    return inet_pton(AF_INET6, named, &behind) == 1 ||
                   inet_pton(AF_INET6, name_of("::ffff:%s", named).chars, &behind) == 1
               ? behind
               : caller;
}

Allowance *allowance_for(Rates *rates, struct evhttp_request *request) {
    struct in6_addr caller = caller_of(request);
    /* In IPv6, one household has a whole network of addresses. */
    size_t length = IN6_IS_ADDR_V4MAPPED(&caller) ? sizeof caller : NETWORK_BYTES;
    uint64_t hash;
    crypto_shorthash((unsigned char *)&hash, caller.s6_addr, length, rates->hash_key);
    return &rates->allowances[hash % RATE_COUNTERS];
}

bool allow_new_game(Allowance *allowance, Denial *denial) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    int64_t now = (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
    int64_t whole_again = (*allowance > now ? *allowance : now) + MINUTE_MS / NEW_GAMES_A_MINUTE;
    if (whole_again - now > MINUTE_MS)
        return deny(denial, STATUS_TOO_MANY,
                    "Too many new games have come from your address: the limit is %d a minute. "
                    "Try again in a moment.",
                    NEW_GAMES_A_MINUTE);
    *allowance = whole_again;
    return true;
}
