#include "server.h"

#include <errno.h>
#include <event2/event.h>
#include <signal.h>
#include <string.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "http_connections.h"
#include "notice.h"

static const struct timeval retry_pause = {.tv_sec = 1};

/* An error is libevent's last word before it ends the program.
 */
static void print_fatal_only(int severity, const char *message) {
    if (severity == EVENT_LOG_ERR)
        notice("The server failed: %s.", message);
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

static bool start_loop(Server *server, int listener, Error *error) {
    event_set_log_callback(print_fatal_only);
    server->stop_signals = open_stop_signals();
    server->loop = server->stop_signals >= 0 ? event_base_new() : NULL;
    server->http = server->loop ? evhttp_new(server->loop) : NULL;
    if (server->http &&
        event_base_once(server->loop, server->stop_signals, EV_READ, on_stop, server->loop, NULL) ==
            0 &&
        accept_connections(server->http, listener))
        return true;
    error_set(error, "Cannot start the server: %s.", strerror(errno));
    close(listener);
    return false;
}

static void on_retry(evutil_socket_t socket, short events, void *context);

/* A full disk or a lock may pass. A second server never tries again, or it would take the games
 * from the first while that restarts. */
static bool try_live_play(Server *server) {
    LiveService *live = &server->services.live;
    if (data_file_claim(&server->data, &live->why_off) &&
        live_service_start(live, server->loop, server->data.path, server->most_streams))
        return true;
    data_file_release(&server->data);
    if (!server->data.is_in_use)
        event_base_once(server->loop, -1, EV_TIMEOUT, on_retry, server, &retry_pause);
    return false;
}

static void on_retry(evutil_socket_t socket, short events, void *context) {
    (void)socket;
    (void)events;
    if (try_live_play(context))
        notice("Live play is on.");
}

static void start_live_play(Server *server, const ServerOptions *options) {
    LiveService *live = &server->services.live;
    live->address = server->addresses.shared;
    server->most_streams = make_room_for_streams();
    if (!options->live)
        error_set(&live->why_off, "the server was started with --no-live");
    else if (data_file_find(&server->data, options->data, &live->why_off))
        try_live_play(server);
}

bool server_open(Server *server, const ServerOptions *options, Error *error) {
    *server = (Server){.stop_signals = -1, .data.descriptor = -1};
    int listener;
    if (!site_load(&server->services.site, error) ||
        !listen_on(options->host, options->port, &listener, error) ||
        !start_loop(server, listener, error))
        return false;
    server->addresses = addresses_of(listener);
    start_live_play(server, options);
    dispatch_requests(server->http, &server->services);
    return true;
}

bool server_run(Server *server, Error *error) {
    return event_base_dispatch(server->loop) >= 0 ||
           fail(error, "The server failed: %s.", strerror(errno));
}

void server_close(Server *server) {
    stop_accepting_connections();
    if (server->http)
        evhttp_free(server->http);
    live_service_stop(&server->services.live);
    data_file_release(&server->data);
    if (server->loop)
        event_base_free(server->loop);
    if (server->stop_signals >= 0)
        close(server->stop_signals);
    site_free(&server->services.site);
}
