#include "live/batch.h"

#include <event2/event.h>
#include <stdlib.h>
#include <sys/queue.h>

#include "http_connections.h"
#include "live/json_replies.h"
#include "live/monotonic.h"

enum { LOCK_PATIENCE_MS = 5000 };

static const struct timeval lock_pause = {.tv_usec = 50000};

typedef struct Waiting {
    STAILQ_ENTRY(Waiting) link;
    struct evhttp_request *request; /* NULL once its caller has gone */
    Post post;
    bool succeeded;
} Waiting;

struct Batch {
    STAILQ_HEAD(, Waiting) queue;
    struct event *turn;
    Database *database;
    Subscribers *subscribers;
};

static void announce(Batch *batch, const Waiting *waiting) {
    const Post *post = &waiting->post;
    if (waiting->succeeded && post->rematched)
        subscribers_expect(batch->subscribers, &post->game.next,
                           subscribers_present(batch->subscribers, &post->game.id));
    if (waiting->succeeded && post->changed)
        subscribers_tell(batch->subscribers, &post->game);
    if (waiting->succeeded && post->withdrawn)
        subscribers_tell_stored(batch->subscribers, &post->id);
    if (!waiting->request)
        return;
    release_request(waiting->request);
    if (waiting->succeeded)
        reply_json(waiting->request, has_digest(&post->invite) ? STATUS_CREATED : STATUS_OK,
                   post_answer(post, subscribers_present(batch->subscribers, &post->game.id)));
    else
        reply_http_error(waiting->request, &post->http_error);
}

static void drop_first(Batch *batch) {
    Waiting *waiting = STAILQ_FIRST(&batch->queue);
    STAILQ_REMOVE_HEAD(&batch->queue, link);
    post_free(&waiting->post);
    free(waiting);
}

/* `failure` is NULL if the batch was stored. Otherwise even a denial may have rested on a change
 * that has been undone. */
static void answer_first(Batch *batch, const HttpError *failure) {
    Waiting *waiting = STAILQ_FIRST(&batch->queue);
    if (failure) {
        waiting->succeeded = false;
        waiting->post.http_error = *failure;
    }
    announce(batch, waiting);
    drop_first(batch);
}

static void on_turn(evutil_socket_t socket, short events, void *context) {
    (void)socket;
    (void)events;
    Batch *batch = context;
    Waiting *waiting;
    bool is_locked_out = !database_begin(batch->database);
    if (!is_locked_out)
        STAILQ_FOREACH(waiting, &batch->queue, link) {
            waiting->succeeded = waiting->post.action(&waiting->post, batch->database);
        }
    HttpError failure;
    bool stored = database_commit(batch->database, &failure);
    while ((waiting = STAILQ_FIRST(&batch->queue))) {
        /* Waiting in the event loop, and not in SQLite, keeps the site and the streams going. */
        if (is_locked_out && monotonic_ms() - waiting->post.now < LOCK_PATIENCE_MS &&
            evtimer_add(batch->turn, &lock_pause) == 0)
            return;
        answer_first(batch, stored ? NULL : &failure);
    }
}

Batch *batch_new(struct event_base *loop, Database *database, Subscribers *subscribers) {
    Batch *batch = calloc(1, sizeof *batch);
    struct event *turn = batch ? evtimer_new(loop, on_turn, batch) : NULL;
    if (!turn) {
        free(batch);
        return NULL;
    }
    *batch = (Batch){.turn = turn, .database = database, .subscribers = subscribers};
    STAILQ_INIT(&batch->queue);
    return batch;
}

void batch_free(Batch *batch) {
    if (!batch)
        return;
    while (!STAILQ_EMPTY(&batch->queue))
        drop_first(batch);
    event_free(batch->turn);
    free(batch);
}

static void on_caller_gone(void *context) {
    Waiting *waiting = context;
    waiting->request = NULL;
}

void batch_add(Batch *batch, struct evhttp_request *request, Post *post) {
    Waiting *waiting = calloc(1, sizeof *waiting);
    if (!waiting || !hold_request(request, on_caller_gone, waiting)) {
        free(waiting);
        post_free(post);
        reply_json(request, STATUS_UNAVAILABLE, NULL);
        return;
    }
    waiting->request = request;
    waiting->post = *post;
    STAILQ_INSERT_TAIL(&batch->queue, waiting, link);
    /* It runs after every connection that is ready now has been read. */
    event_active(batch->turn, EV_TIMEOUT, 0);
}
