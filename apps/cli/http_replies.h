/* Answers each request with one of the site's files, or a refusal. */
#pragma once

#include <event2/http.h>

#include "site.h"

/* Replies point into `site`, so it must outlive `http`. */
void answer_from_site(struct evhttp *http, Site *site);
