/* The listening socket, and the addresses that lead to it. */
#pragma once

#include <netinet/in.h>

#include "core/error.h"

/* The socket is non-blocking. */
bool listen_on(const char *host, int port, int *listener, Error *error);

typedef struct {
    ShortString own;    /* the URL of the address that it listens on */
    ShortString shared; /* one that other computers can use; or empty */
    bool is_local;      /* it listens on loopback only */
} Addresses;

Addresses addresses_of(int listener);

/* An IPv4 address is mapped. */
struct in6_addr as_ipv6(const struct sockaddr *address);
bool is_loopback(const struct in6_addr *address);
