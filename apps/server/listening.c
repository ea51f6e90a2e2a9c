/* Opens the listening socket, and works out the URLs that reach it. */
#include "listening.h"

#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "core/unicode.h"

enum { IPV4_OFFSET = 12, IPV4_LOOPBACK_NETWORK = 127 };

/* We open the socket ourselves, to be able to say why that failed. */
bool listen_on(const char *host, int port, int *listener, Error *error) {
    struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *address;
    int lookup = getaddrinfo(host, short_printf("%d", port).chars, &wanted, &address);
    if (lookup != 0)
        return fail(error, "Cannot listen on %s: %s.", quoted(host).chars, gai_strerror(lookup));
    *listener = socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK, 0);
    /* Connections inherit TCP_NODELAY, without which the end of a reply waits for an ACK. */
    bool listening = *listener >= 0 &&
                     setsockopt(*listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
                     setsockopt(*listener, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int)) == 0 &&
                     bind(*listener, address->ai_addr, address->ai_addrlen) == 0 &&
                     listen(*listener, SOMAXCONN) == 0;
    int cause = errno;
    freeaddrinfo(address);
    if (listening)
        return true;
    close(*listener);
    if (cause == EADDRINUSE)
        return fail(error,
                    "Port %d is already in use. Choose another with --port, or --port 0 for "
                    "any free one.",
                    port);
    return fail(error, "Cannot listen on %s, port %d: %s.", quoted(host).chars, port,
                strerror(cause));
}

struct in6_addr as_ipv6(const struct sockaddr *address) {
    if (address->sa_family == AF_INET6)
        return ((const struct sockaddr_in6 *)address)->sin6_addr;
    struct in6_addr mapped = {.s6_addr = {[IPV4_OFFSET - 2] = 0xFF, 0xFF}};
    if (address->sa_family == AF_INET)
        memcpy(mapped.s6_addr + IPV4_OFFSET, &((const struct sockaddr_in *)address)->sin_addr,
               sizeof(struct in_addr));
    return mapped;
}

bool is_loopback(const struct in6_addr *address) {
    return IN6_IS_ADDR_LOOPBACK(address) ||
           (IN6_IS_ADDR_V4MAPPED(address) &&
            address->s6_addr[IPV4_OFFSET] == IPV4_LOOPBACK_NETWORK);
}

static ShortString session_host(const struct sockaddr *address) {
    ShortString host = {""};
    getnameinfo(address,
                address->sa_family == AF_INET6 ? sizeof(struct sockaddr_in6)
                                               : sizeof(struct sockaddr_in),
                host.chars, sizeof host.chars, NULL, 0, NI_NUMERICHOST);
    return host;
}

static ShortString url_of(const struct sockaddr *address, const char *port) {
    return short_printf(address->sa_family == AF_INET6 ? "http://[%s]:%s/" : "http://%s:%s/",
                        session_host(address).chars, port);
}

/* The interface of the default route: the real network, and not a container's bridge. */
static ShortString main_interface(void) {
    FILE *routes = fopen("/proc/net/route", "r");
    ShortString name = {""};
    for (char line[256]; routes && !name.chars[0] && fgets(line, sizeof line, routes);) {
        size_t length = strcspn(line, "\t");
        if (starts_with(line + length, "\t00000000\t"))
            name = short_from(line, length);
    }
    if (routes)
        fclose(routes);
    return name;
}

/* Higher is better, and 0 is of no use to another computer. IPv4 is the easier to type. */
static int rank_of(const struct ifaddrs *interface, int listening_family, const char *main) {
    const struct sockaddr *address = interface->ifa_addr;
    if (!address || !(interface->ifa_flags & IFF_RUNNING) ||
        (address->sa_family != AF_INET && address->sa_family != listening_family))
        return 0;
    struct in6_addr ipv6 = as_ipv6(address);
    if (is_loopback(&ipv6) || IN6_IS_ADDR_LINKLOCAL(&ipv6))
        return 0;
    return 1 + (address->sa_family == AF_INET) + 2 * same(interface->ifa_name, main);
}

static ShortString best_interface_url(int listening_family, const char *port) {
    struct ifaddrs *interfaces;
    ShortString url = {""};
    if (getifaddrs(&interfaces) != 0)
        return url;
    ShortString main = main_interface();
    int best = 0;
    for (const struct ifaddrs *interface = interfaces; interface; interface = interface->ifa_next) {
        int rank = rank_of(interface, listening_family, main.chars);
        if (rank > best) {
            best = rank;
            url = url_of(interface->ifa_addr, port);
        }
    }
    freeifaddrs(interfaces);
    return url;
}

Addresses addresses_of(int listener) {
    struct sockaddr_storage storage = {0};
    struct sockaddr *address = (struct sockaddr *)&storage;
    socklen_t length = sizeof storage;
    char port[NI_MAXSERV] = "";
    if (getsockname(listener, address, &length) == 0)
        getnameinfo(address, length, NULL, 0, port, sizeof port, NI_NUMERICSERV);
    struct in6_addr ipv6 = as_ipv6(address);
    Addresses addresses = {.own = url_of(address, port), .is_local = is_loopback(&ipv6)};
    ShortString host = session_host(address);
    if (same(host.chars, "0.0.0.0") || same(host.chars, "::"))
        addresses.shared = best_interface_url(address->sa_family, port);
    else if (!addresses.is_local)
        addresses.shared = addresses.own;
    return addresses;
}
