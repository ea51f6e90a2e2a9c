#include "live/callers.h"

#include <arpa/inet.h>
#include <sodium.h>
#include <stdlib.h>

#include "listening.h"

enum { ALLOWANCES = 1 << 16, SITE_BYTES = 6 };

struct Callers {
    unsigned char hash_key[crypto_shorthash_KEYBYTES];
    Allowance allowances[ALLOWANCES];
};

Callers *callers_new(void) {
    Callers *callers = calloc(1, sizeof *callers);
    if (callers)
        crypto_shorthash_keygen(callers->hash_key);
    return callers;
}

const char *named_by_proxy(struct evhttp_request *request) {
    return evhttp_find_header(evhttp_request_get_input_headers(request), "X-Real-IP");
}

static struct in6_addr caller_of(struct evhttp_request *request) {
    const struct sockaddr *peer =
        evhttp_connection_get_addr(evhttp_request_get_connection(request));
    struct in6_addr caller = peer ? as_ipv6(peer) : in6addr_any;
    const char *named = named_by_proxy(request);
    if (!named || !is_loopback(&caller))
        return caller;
    struct in6_addr behind;
    return inet_pton(AF_INET6, named, &behind) == 1 ||
                   inet_pton(AF_INET6, short_printf("::ffff:%s", named).chars, &behind) == 1
               ? behind
               : caller;
}

Allowance *allowance_for(Callers *callers, struct evhttp_request *request) {
    struct in6_addr caller = caller_of(request);
    /* In IPv6, one home or school may have a whole /48. */
    size_t length = IN6_IS_ADDR_V4MAPPED(&caller) ? sizeof caller : SITE_BYTES;
    uint64_t hash;
    crypto_shorthash((unsigned char *)&hash, caller.s6_addr, length, callers->hash_key);
    return &callers->allowances[hash % ALLOWANCES];
}
