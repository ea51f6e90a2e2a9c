/* One reply of server-sent events, which lasts until its reader leaves or stalls. */
#pragma once

#include <event2/http.h>
#include <stdbool.h>

typedef struct EventStream EventStream;

typedef struct {
    void (*caught_up)(void *context); /* all that was sent has left */
    void (*closed)(
        void *context); /* the stream has been freed; never called from inside a function below */
    void *context;
} StreamHooks;

/* A brief stream ends by itself after 45 seconds. NULL if memory ran out, and then the caller must
 * still answer the request. */
EventStream *event_stream_open(struct evhttp_request *request, bool is_brief, StreamHooks hooks);

/* `data` is one line. NULL, for an event that could not be made, ends the stream, so that its
 * reader comes back for the latest state. */
void event_stream_send(EventStream *stream, const char *data);

/* Whether so much is waiting that no more should be sent until it has caught up. */
bool event_stream_is_behind(const EventStream *stream);
