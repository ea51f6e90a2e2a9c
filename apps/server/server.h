/* The HTTP server for the site and live play, on libevent's evhttp. */
#pragma once

#include "listening.h"
#include "live/data_file.h"
#include "live/service.h"
#include "site.h"

typedef struct {
    Site site;
    LiveService live;
} Services;

/* The services must outlive `http`. */
void dispatch_requests(struct evhttp *http, Services *services);

typedef struct {
    const char *host;
    int port;
    bool live;
    const char *data; /* NULL for the usual place */
} ServerOptions;

typedef struct {
    Services services;
    Addresses addresses;
    DataFile data;
    int most_streams;
    int stop_signals;
    struct event_base *loop;
    struct evhttp *http;
} Server;

/* It opens even if live play cannot start. Call server_close even after a failure. */
bool server_open(Server *server, const ServerOptions *options, Error *error);

/* Until Ctrl-C or SIGTERM. */
bool server_run(Server *server, Error *error);

void server_close(Server *server);
