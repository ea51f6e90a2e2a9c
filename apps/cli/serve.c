/* crisscross serve: the site, on libevent's evhttp. */
#include <errno.h>
#include <event2/event.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "cli.h"
#include "core/unicode.h"
#include "http_connections.h"
#include "http_replies.h"

/* We open the socket ourselves, to be able to say why that failed. */
static bool listen_on(const char *host, int port, int *listener, Error *error) {
    struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *address;
    int lookup = getaddrinfo(host, name_of("%d", port).chars, &wanted, &address);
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

static int print_address(int listener) {
    struct sockaddr_storage address;
    socklen_t length = sizeof address;
    char host[NI_MAXHOST] = "";
    char port[NI_MAXSERV] = "";
    if (getsockname(listener, (struct sockaddr *)&address, &length) == 0)
        getnameinfo((struct sockaddr *)&address, length, host, sizeof host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV);
    Text line = {0};
    text_addf(&line, strchr(host, ':') ? "http://[%s]:%s/\n" : "http://%s:%s/\n", host, port);
    return print_result(&line);
}

/* The server keeps no log. An error is libevent's last word before it ends the program. */
static void print_fatal_only(int severity, const char *message) {
    if (severity == EVENT_LOG_ERR)
        fprintf(stderr, "crisscross: The server failed: %s.\n", message);
}

/* A descriptor that becomes readable at Ctrl-C or SIGTERM, or -1. The signals stay blocked, so a
 * second one cannot cut the ending short. */
static int open_stop_signals(void) {
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    sigprocmask(SIG_BLOCK, &stops, NULL);
    return signalfd(-1, &stops, 0);
}

static void on_stop(evutil_socket_t signals, short events, void *loop) {
    (void)signals;
    (void)events;
    event_base_loopexit(loop, NULL);
}

static int report_errno(const char *what) {
    Error error;
    error_set(&error, "%s: %s.", what, strerror(errno));
    return report_failure(&error);
}

static int serve_until_stopped(Site *site, int listener) {
    event_set_log_callback(print_fatal_only);
    int stops = open_stop_signals();
    struct event_base *loop = stops >= 0 ? event_base_new() : NULL;
    struct evhttp *http = loop ? evhttp_new(loop) : NULL;
    int status;
    if (http && event_base_once(loop, stops, EV_READ, on_stop, loop, NULL) == 0 &&
        accept_connections(http, listener)) {
        answer_from_site(http, site);
        status = print_address(listener);
        if (status == EXIT_DONE && event_base_dispatch(loop) < 0)
            status = report_errno("The server failed");
        stop_accepting_connections();
    } else {
        status = report_errno("Cannot start the server");
        close(listener);
    }
    if (http)
        evhttp_free(http);
    if (loop)
        event_base_free(loop);
    if (stops >= 0)
        close(stops);
    return status;
}

static int run(const Arguments *arguments) {
    const char *host = arguments->options[OPTION_HOST];
    uint64_t port = 8080;
    Error error;
    if (!read_number_option(arguments, OPTION_PORT, 0, UINT16_MAX, &port, &error))
        return report_usage(arguments, &error);
    Site site;
    int listener;
    int status = site_load(&site, &error) &&
                         listen_on(host ? host : "127.0.0.1", (int)port, &listener, &error)
                     ? serve_until_stopped(&site, listener)
                     : report_failure(&error);
    site_free(&site);
    return status;
}

const Subcommand serve_command = {
    .name = "serve",
    .summary = "Serve the games to a browser",
    .operands = "",
    .options = TAKES(HOST) | TAKES(PORT),
    .details = "It prints the address and runs until Ctrl-C. It keeps no state and no log.",
    .example = "crisscross serve --port 0",
    .run = run,
};
