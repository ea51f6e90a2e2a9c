/* Answers a request with one of the site's files, or a refusal. */
#pragma once

#include <event2/http.h>

#include "site.h"

/* The reply points into `site`, so it must outlive the connection. */
void answer_from_site(struct evhttp_request *request, const char *path, const Site *site);
