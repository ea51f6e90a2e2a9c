/* Hands each request to the site or to the live API. */
#pragma once

#include "live/service.h"
#include "site.h"

typedef struct {
    Site site;
    LiveService live;
} Services;

/* The services must outlive `http`. */
void dispatch_requests(struct evhttp *http, Services *services);
