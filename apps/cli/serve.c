/* crisscross serve: the site, on libmicrohttpd. */
#include <errno.h>
#include <microhttpd.h>
#include <netdb.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "cli.h"
#include "core/unicode.h"
#include "site.h"

enum { MOST_CONNECTIONS = 1000, IDLE_SECONDS = 15 };

static enum MHD_Result respond(struct MHD_Connection *connection, unsigned status, const char *type,
                               const char *bytes, size_t length) {
    struct MHD_Response *response =
        MHD_create_response_from_buffer(length, (void *)bytes, MHD_RESPMEM_PERSISTENT);
    if (!response)
        return MHD_NO;
    /* The page carries the rest of its policy, so that it holds on any host. */
    const char *const headers[][2] = {
        {"Content-Type", type},
        /* The engine's name changes with its content. */
        {"Cache-Control", same(type, "application/wasm") ? "max-age=31536000" : "no-cache"},
        {"X-Content-Type-Options", "nosniff"},
        {"Content-Security-Policy", "frame-ancestors 'none'"},
        {"Allow", "GET, HEAD"},
    };
    enum MHD_Result result = MHD_YES;
    for (int i = 0; i < COUNT_OF(headers) && result == MHD_YES; i++)
        result = MHD_add_response_header(response, headers[i][0], headers[i][1]);
    if (result == MHD_YES)
        result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

static enum MHD_Result refuse(struct MHD_Connection *connection, unsigned status, const char *why) {
    return respond(connection, status, "text/plain; charset=utf-8", why, strlen(why));
}

static enum MHD_Result answer(void *site, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, void **request) {
    (void)version;
    (void)upload;
    if (!same(method, "GET") && !same(method, "HEAD"))
        return refuse(connection, MHD_HTTP_METHOD_NOT_ALLOWED, "Only GET and HEAD are served.\n");
    /* Answering only once the whole request has been read keeps the connection open for more. */
    if (!*request || *upload_size > 0) {
        *request = site;
        *upload_size = 0;
        return MHD_YES;
    }
    const SiteFile *file = site_find(site, path);
    if (!file)
        return refuse(connection, MHD_HTTP_NOT_FOUND, "There is no such file.\n");
    return respond(connection, MHD_HTTP_OK, file->type, text_chars(&file->bytes),
                   file->bytes.length);
}

/* The site's names need no escapes, and %00 would cut a path short. */
static size_t leave_escaped(void *context, struct MHD_Connection *connection, char *path) {
    (void)context;
    (void)connection;
    return strlen(path);
}

/* We open the socket ourselves, to be able to say why that failed. */
static bool listen_on(const char *host, int port, int *listener, Error *error) {
    struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *address;
    int lookup = getaddrinfo(host, name_of("%d", port).chars, &wanted, &address);
    if (lookup != 0)
        return fail(error, "Cannot listen on %s: %s.", quoted(host).chars, gai_strerror(lookup));
    *listener = socket(address->ai_family, SOCK_STREAM, 0);
    bool listening = *listener >= 0 &&
                     setsockopt(*listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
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

static int serve_until_stopped(Site *site, int listener) {
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    struct MHD_Daemon *daemon = MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL, answer, site,
        MHD_OPTION_LISTEN_SOCKET, listener, MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_CONNECTIONS,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_UNESCAPE_CALLBACK,
        leave_escaped, NULL, MHD_OPTION_END);
    if (!daemon) {
        Error error;
        error_set(&error, "Cannot start the server: %s.", strerror(errno));
        return report_failure(&error);
    }
    int status = print_address(listener);
    int received;
    if (status == EXIT_DONE)
        sigwait(&stops, &received);
    MHD_stop_daemon(daemon);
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
