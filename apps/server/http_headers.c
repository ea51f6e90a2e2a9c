#include "http_headers.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/queue.h>

#include "core/text.h"

#define BLANKS " \t"

/* The weight that follows a coding's name, as in " ; q=0.5". One that is unreadable is 0. */
static double weight_of(const char *after_name) {
    const char *at = after_name + strspn(after_name, BLANKS ";");
    double weight = strncasecmp(at, "q=", 2) == 0 ? strtod(at + 2, NULL) : 1;
    return weight > 0 ? weight : 0;
}

static double weight_given(const struct evkeyvalq *headers, const char *coding, double otherwise) {
    const struct evkeyval *header;
    TAILQ_FOREACH(header, headers, next) {
        if (strcasecmp(header->key, "Accept-Encoding") != 0)
            continue;
        for (const char *at = header->value; *at; at += strcspn(at, ",")) {
            at += strspn(at, BLANKS ",");
            size_t length = strcspn(at, BLANKS ",;");
            if (length == strlen(coding) && strncasecmp(at, coding, length) == 0)
                return weight_of(at + length);
        }
    }
    return otherwise;
}

bool prefers_gzip(const struct evkeyvalq *headers) {
    double any = weight_given(headers, "*", 0);
    double gzip = weight_given(headers, "gzip", weight_given(headers, "x-gzip", any));
    return gzip > 0 && gzip >= weight_given(headers, "identity", any);
}

/* A tag may hold commas, so the list is read from quote to quote. */
static bool lists_tag(const char *list, const char *etag) {
    for (const char *tag = strchr(list, '"'); tag;) {
        if (starts_with(tag, etag))
            return true;
        const char *end = strchr(tag + 1, '"');
        tag = end ? strchr(end + 1, '"') : NULL;
    }
    return false;
}

bool already_has(const struct evkeyvalq *headers, const char *etag) {
    const struct evkeyval *header;
    TAILQ_FOREACH(header, headers, next) {
        const char *list = header->value + strspn(header->value, BLANKS);
        if (strcasecmp(header->key, "If-None-Match") == 0 &&
            (same(list, "*") || lists_tag(list, etag)))
            return true;
    }
    return false;
}
