/* Queues POSTs, commits them together, and then answers them. */
#include "live/batch.h"

#include <event2/event.h>
#include <stdlib.h>
#include <sys/queue.h>

#include "http_connections.h"
#include "live/expiry.h"
#include "live/json_body.h"

enum { LOCK_TIMEOUT_MS = 5000 };

static const struct timeval lock_pause = {.tv_usec = 50000};

typedef struct QueuedPost {
    STAILQ_ENTRY(QueuedPost) link;
    struct evhttp_request *request; /* NULL once its client has gone */
    Post post;
    bool succeeded;
} QueuedPost;

struct Batch {
    STAILQ_HEAD(, QueuedPost) queue;
    struct event *timer;
    Database *database;
    Subscribers *subscribers;
};

static void announce(Batch *batch, const QueuedPost *queued) {
    const Post *post = &queued->post;
    if (queued->succeeded && post->rematched)
        subscribers_expect(batch->subscribers, &post->game.next,
                           subscribers_present(batch->subscribers, &post->game.id));
    if (queued->succeeded && post->changed)
        subscribers_publish(batch->subscribers, &post->game);
    if (queued->succeeded && post->room && post->room->changed)
        subscribers_publish_room(batch->subscribers, post->room);
    if (queued->succeeded && post->withdrawn)
        subscribers_publish_stored(batch->subscribers, &post->id);
    if (!queued->request)
        return;
    release_request(queued->request);
    if (queued->succeeded)
        reply_json(queued->request, post->created ? STATUS_CREATED : STATUS_OK,
                   post_answer(post, subscribers_present(batch->subscribers, &post->game.id)));
    else
        reply_http_error(queued->request, &post->error);
}

static void drop_first(Batch *batch) {
    QueuedPost *queued = STAILQ_FIRST(&batch->queue);
    STAILQ_REMOVE_HEAD(&batch->queue, link);
    post_free(&queued->post);
    free(queued);
}

/* `failure` is NULL if the batch was committed. Otherwise it replaces every answer, since even a
 * refusal may have depended on a change that was rolled back. */
static void answer_first(Batch *batch, const HttpError *failure) {
    QueuedPost *queued = STAILQ_FIRST(&batch->queue);
    if (failure) {
        queued->succeeded = false;
        queued->post.error = *failure;
    }
    announce(batch, queued);
    drop_first(batch);
}

static void run_batch(evutil_socket_t socket, short events, void *context) {
    (void)socket;
    (void)events;
    Batch *batch = context;
    QueuedPost *queued;
    bool is_locked_out = !database_begin(batch->database);
    if (!is_locked_out)
        STAILQ_FOREACH(queued, &batch->queue, link) {
            queued->succeeded = queued->post.action(&queued->post, batch->database);
        }
    HttpError failure;
    bool stored = database_commit(batch->database, &failure);
    while ((queued = STAILQ_FIRST(&batch->queue))) {
        /* Waiting in the event loop, and not in SQLite, keeps the site and the streams going. */
        if (is_locked_out && monotonic_ms() - queued->post.now < LOCK_TIMEOUT_MS &&
            evtimer_add(batch->timer, &lock_pause) == 0)
            return;
        answer_first(batch, stored ? NULL : &failure);
    }
}

Batch *batch_new(struct event_base *loop, Database *database, Subscribers *subscribers) {
    Batch *batch = calloc(1, sizeof *batch);
    struct event *timer = batch ? evtimer_new(loop, run_batch, batch) : NULL;
    if (!timer) {
        free(batch);
        return NULL;
    }
    *batch = (Batch){.timer = timer, .database = database, .subscribers = subscribers};
    STAILQ_INIT(&batch->queue);
    return batch;
}

void batch_free(Batch *batch) {
    if (!batch)
        return;
    while (!STAILQ_EMPTY(&batch->queue))
        drop_first(batch);
    event_free(batch->timer);
    free(batch);
}

static void on_client_gone(void *context) {
    QueuedPost *queued = context;
    queued->request = NULL;
}

void batch_add(Batch *batch, struct evhttp_request *request, Post *post) {
    QueuedPost *queued = calloc(1, sizeof *queued);
    if (!queued || (request && !hold_request(request, on_client_gone, queued))) {
        free(queued);
        post_free(post);
        if (request)
            reply_json(request, STATUS_UNAVAILABLE, NULL);
        return;
    }
    queued->request = request;
    queued->post = *post;
    STAILQ_INSERT_TAIL(&batch->queue, queued, link);
    /* It runs after every connection that is ready now has been read. */
    event_active(batch->timer, EV_TIMEOUT, 0);
}
