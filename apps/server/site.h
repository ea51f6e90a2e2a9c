/* The site's files, read and compressed once. A request can only pick one of them by name, so no
 * path ever reaches the file system. */
#pragma once

#include <event2/http.h>

#include "core/error.h"

/* A file's bytes in one content coding. */
typedef struct {
    Text bytes;
    ShortString etag;
} Representation;

typedef struct {
    ShortString name;
    const char *type;
    Representation plain;
    Representation gzipped;
} SiteFile;

enum { MOST_SITE_FILES = 32 };

typedef struct {
    SiteFile files[MOST_SITE_FILES];
    int count;
} Site;

/* Looks beside the program, as built and as installed. Call site_free even after a failure. */
bool site_load(Site *site, Error *error);
void site_free(Site *site);

/* The reply points into `site`, which must outlive the connection. */
void answer_from_site(struct evhttp_request *request, const char *path, const Site *site);
