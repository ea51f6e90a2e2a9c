/* Starts and stops the server, and hands each request to the site or to the live API. */
#include "server.h"

#include <err.h>
#include <errno.h>
#include <event2/event.h>
#include <event2/http_struct.h>
#include <signal.h>
#include <string.h>
#include <strings.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "http_connections.h"
#include "http_messages.h"

/* evhttp leaves the body of HEAD, and of methods that it does not know, to be read as a request. */
static bool must_close(struct evhttp_request *request, bool for_api) {
    const struct evkeyvalq *headers = evhttp_request_get_input_headers(request);
    enum evhttp_cmd_type method = evhttp_request_get_command(request);
    if (method != EVHTTP_REQ_HEAD)
        return method != EVHTTP_REQ_GET && !(for_api && method == EVHTTP_REQ_POST);
    const char *length = evhttp_find_header(headers, "Content-Length");
    return (length && !same(length, "0")) || evhttp_find_header(headers, "Transfer-Encoding");
}

/* A target is "/path?query", or by RFC 9112 a whole URL. The path is not unescaped: our names need
 * no escapes, and %00 would truncate one. A path that is too long for a ShortString is cut, and
 * then matches nothing. */
static ShortString path_of(const char *target) {
    if (strncasecmp(target, "http://", 7) == 0 || strncasecmp(target, "https://", 8) == 0) {
        const char *host = strchr(target, '/') + 2;
        target = host + strcspn(host, "/?");
    }
    int length = (int)strcspn(target, "?");
    return length > 0 ? short_printf("%.*s", length, target) : short_printf("/");
}

static void answer(struct evhttp_request *request, void *context) {
    Services *services = context;
    /* For a whole URL, evhttp would heed Proxy-Connection in place of Connection. */
    request->flags &= ~EVHTTP_PROXY_REQUEST;
    ShortString path = path_of(evhttp_request_get_uri(request));
    bool for_api = is_api_path(path.chars);
    if (must_close(request, for_api) && !http_close_afterwards(request))
        evhttp_connection_free(evhttp_request_get_connection(request));
    else if (for_api)
        answer_from_api(request, path.chars, &services->live);
    else
        answer_from_site(request, path.chars, &services->site);
}

void dispatch_requests(struct evhttp *http, Services *services) {
    /* Every method reaches us, to be refused with 405 and Allow in place of evhttp's 501. */
    evhttp_set_allowed_methods(http, UINT16_MAX);
    evhttp_set_default_content_type(http, NULL);
    evhttp_set_gencb(http, answer, services);
}

static const struct timeval retry_pause = {.tv_sec = 1};

/* libevent ends the program after logging at this level. */
static void print_fatal_only(int severity, const char *message) {
    if (severity == EVENT_LOG_ERR)
        warnx("The server failed: %s.", message);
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

/* A full disk or a database lock may go away, so this retries. It does not if another server has
 * the file, or it would take over whenever that server restarts. */
static bool try_live_play(Server *server) {
    LiveService *live = &server->services.live;
    if (data_file_lock(&server->data, &live->why_off) &&
        live_service_start(live, server->loop, server->data.path, server->most_streams))
        return true;
    data_file_unlock(&server->data);
    if (!server->data.is_in_use)
        event_base_once(server->loop, -1, EV_TIMEOUT, on_retry, server, &retry_pause);
    return false;
}

static void on_retry(evutil_socket_t socket, short events, void *context) {
    (void)socket;
    (void)events;
    if (try_live_play(context))
        warnx("Live play is on.");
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
    data_file_unlock(&server->data);
    if (server->loop)
        event_base_free(server->loop);
    if (server->stop_signals >= 0)
        close(server->stop_signals);
    site_free(&server->services.site);
}
