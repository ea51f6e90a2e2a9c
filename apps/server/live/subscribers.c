#include "live/subscribers.h"

#include <event2/event.h>
#include <stdlib.h>
#include <sys/queue.h>

#include "live/callers.h"
#include "live/event_stream.h"
#include "live/state.h"

enum { BUCKETS = 1 << 15 };

/* A seat is still there for this long after its last stream, so that a reload goes unnoticed. */
static const struct timeval grace_time = {.tv_sec = 3};

typedef struct Channel Channel;
typedef struct Follower Follower;

/* One stream's interest in one game. */
typedef struct Subscription {
    LIST_ENTRY(Subscription) link;
    Follower *follower;
    Channel *channel; /* NULL if there was no such game */
    Interest interest;
    Side seat;
    /* A state is whole, so a slow reader is owed only the latest, and nothing piles up for it. */
    bool is_owed;
} Subscription;

struct Follower {
    Subscribers *subscribers;
    Allowance *allowance;
    EventStream *stream;
    int count;
    Subscription subscriptions[];
};

/* A game that is followed, or was a moment ago. */
struct Channel {
    LIST_ENTRY(Channel) link;
    LIST_HEAD(, Subscription) subscriptions;
    Subscribers *subscribers;
    Digest id;
    int seated_streams[2];
    struct event *grace[2];
};

struct Subscribers {
    struct event_base *loop;
    Database *database;
    int streams;
    int most_streams;
    LIST_HEAD(, Channel) buckets[BUCKETS];
};

/* Channels. */

/* An id is already a hash. */
static size_t bucket_of(const Digest *id) {
    return strtoul(id->chars + DIGEST_LENGTH - 4, NULL, 16) % BUCKETS;
}

static Channel *find_channel(const Subscribers *subscribers, const Digest *id) {
    Channel *channel = LIST_FIRST(&subscribers->buckets[bucket_of(id)]);
    while (channel && !same(channel->id.chars, id->chars))
        channel = LIST_NEXT(channel, link);
    return channel;
}

static unsigned present_in(const Channel *channel) {
    unsigned present = 0;
    for (Side side = 0; channel && side < 2; side++)
        if (channel->seated_streams[side] > 0 || evtimer_pending(channel->grace[side], NULL))
            present |= 1U << side;
    return present;
}

static void channel_free(Channel *channel) {
    LIST_REMOVE(channel, link);
    for (Side side = 0; side < 2; side++)
        if (channel->grace[side])
            event_free(channel->grace[side]);
    free(channel);
}

static void free_if_unused(Channel *channel) {
    if (LIST_EMPTY(&channel->subscriptions) && !present_in(channel))
        channel_free(channel);
}

static void on_grace_over(evutil_socket_t socket, short events, void *context) {
    (void)socket;
    (void)events;
    Channel *channel = context;
    subscribers_tell_stored(channel->subscribers, &channel->id);
    free_if_unused(channel);
}

/* NULL if memory ran out. */
static Channel *open_channel(Subscribers *subscribers, const Digest *id) {
    Channel *channel = find_channel(subscribers, id);
    if (channel || !(channel = calloc(1, sizeof *channel)))
        return channel;
    *channel = (Channel){.subscribers = subscribers, .id = *id};
    LIST_INSERT_HEAD(&subscribers->buckets[bucket_of(id)], channel, link);
    for (Side side = 0; side < 2; side++)
        channel->grace[side] = evtimer_new(subscribers->loop, on_grace_over, channel);
    if (channel->grace[0] && channel->grace[1])
        return channel;
    channel_free(channel);
    return NULL;
}

unsigned subscribers_present(const Subscribers *subscribers, const Digest *id) {
    return present_in(find_channel(subscribers, id));
}

void subscribers_expect(Subscribers *subscribers, const Digest *id, unsigned present) {
    Channel *channel = open_channel(subscribers, id);
    if (!channel)
        return;
    for (Side side = 0; side < 2; side++)
        if (present >> side & 1U)
            evtimer_add(channel->grace[side], &grace_time);
    free_if_unused(channel);
}

/* Events. Each is for free(), and is NULL if it cannot be made. */

static char *event_of(json_t *json) {
    char *event = json ? json_dumps(json, JSON_COMPACT) : NULL;
    json_decref(json);
    return event;
}

static char *stored_event(const Subscribers *subscribers, const Digest *id) {
    Hosted game;
    HttpError http_error;
    json_t *json = NULL;
    if (database_load(subscribers->database, id, &game, &http_error))
        json = state_json(&game, subscribers_present(subscribers, id));
    else if (http_error.status == STATUS_NOT_FOUND)
        json = gone_json(id);
    else /* One damaged game must not cost a stream its others. */
        json = json_pack("{ss ss}", "id", id->chars, "error", http_error.error.message);
    hosted_free(&game);
    return event_of(json);
}

static void broadcast(Channel *channel, char *event) {
    Subscription *subscription;
    LIST_FOREACH(subscription, &channel->subscriptions, link) {
        EventStream *stream = subscription->follower->stream;
        subscription->is_owed = subscription->is_owed || event_stream_is_behind(stream);
        if (!subscription->is_owed)
            event_stream_send(stream, event);
    }
    free(event);
}

static void take_seat(Subscription *subscription, const Hosted *game) {
    if (subscription->seat != NOBODY || !has_digest(&subscription->interest.key_hash))
        return;
    Side seat = subscription->seat = hosted_seat_of(game, &subscription->interest.key_hash);
    if (seat == NOBODY)
        return;
    subscription->channel->seated_streams[seat]++;
    evtimer_del(subscription->channel->grace[seat]);
}

void subscribers_tell(Subscribers *subscribers, const Hosted *game) {
    Channel *channel = find_channel(subscribers, &game->id);
    if (!channel)
        return;
    /* The change may have given a seat to a key that was already following. */
    Subscription *subscription;
    LIST_FOREACH(subscription, &channel->subscriptions, link) {
        take_seat(subscription, game);
    }
    broadcast(channel, event_of(state_json(game, present_in(channel))));
}

void subscribers_tell_stored(Subscribers *subscribers, const Digest *id) {
    Channel *channel = find_channel(subscribers, id);
    if (channel)
        broadcast(channel, stored_event(subscribers, id));
}

/* Followers. */

static void send_what_is_owed(void *context) {
    Follower *follower = context;
    for (int i = 0; i < follower->count; i++) {
        Subscription *subscription = &follower->subscriptions[i];
        if (!subscription->is_owed || event_stream_is_behind(follower->stream))
            continue;
        char *event = stored_event(follower->subscribers, &subscription->interest.id);
        event_stream_send(follower->stream, event);
        free(event);
        subscription->is_owed = false;
    }
}

static void unsubscribe(Subscription *subscription) {
    Channel *channel = subscription->channel;
    Side seat = subscription->seat;
    LIST_REMOVE(subscription, link);
    if (seat != NOBODY && --channel->seated_streams[seat] == 0)
        evtimer_add(channel->grace[seat], &grace_time);
    free_if_unused(channel);
}

static void on_follower_gone(void *context) {
    Follower *follower = context;
    for (int i = 0; i < follower->count; i++)
        if (follower->subscriptions[i].channel)
            unsubscribe(&follower->subscriptions[i]);
    follower->subscribers->streams--;
    follower->allowance->streams--;
    free(follower);
}

static void subscribe(Subscription *subscription, const Hosted *game) {
    Subscribers *subscribers = subscription->follower->subscribers;
    Channel *channel = subscription->channel = open_channel(subscribers, &game->id);
    if (!channel) {
        event_stream_send(subscription->follower->stream, NULL);
        return;
    }
    LIST_INSERT_HEAD(&channel->subscriptions, subscription, link);
    unsigned before = present_in(channel);
    take_seat(subscription, game);
    if (present_in(channel) != before)
        subscribers_tell(subscribers, game);
}

/* A proxy goes on taking what we send long after its client has vanished. A player behind one
 * shows that they are still there by opening another stream. */
static bool must_be_brief(struct evhttp_request *request, const Interest *interests, int count) {
    bool has_key = false;
    for (int i = 0; i < count; i++)
        has_key |= has_digest(&interests[i].key_hash);
    return has_key && named_by_proxy(request);
}

bool subscribers_admit(Subscribers *subscribers, struct evhttp_request *request,
                       Allowance *allowance, const Interest *interests, int count,
                       HttpError *http_error) {
    if (!is_within_share(allowance->streams, subscribers->most_streams - subscribers->streams))
        return http_fail(
            http_error, STATUS_TOO_MANY,
            "This server has no more streams for your address. Try again in a moment.");
    Follower *follower = calloc(1, sizeof *follower + (size_t)count * sizeof(Subscription));
    StreamHooks hooks = {send_what_is_owed, on_follower_gone, follower};
    EventStream *stream =
        follower ? event_stream_open(request, must_be_brief(request, interests, count), hooks)
                 : NULL;
    if (!stream) {
        free(follower);
        return http_fail_for_memory(http_error);
    }
    *follower = (Follower){
        .subscribers = subscribers, .allowance = allowance, .stream = stream, .count = count};
    subscribers->streams++;
    allowance->streams++;
    for (int i = 0; i < count; i++) {
        Subscription *subscription = &follower->subscriptions[i];
        *subscription = (Subscription){
            .follower = follower, .interest = interests[i], .seat = NOBODY, .is_owed = true};
        Hosted game;
        HttpError told_below;
        if (database_load(subscribers->database, &interests[i].id, &game, &told_below))
            subscribe(subscription, &game);
        hosted_free(&game);
    }
    send_what_is_owed(follower);
    return true;
}

Subscribers *subscribers_new(struct event_base *loop, Database *database, int most_streams) {
    Subscribers *subscribers = calloc(1, sizeof *subscribers);
    if (subscribers) {
        subscribers->loop = loop;
        subscribers->database = database;
        subscribers->most_streams = most_streams;
    }
    return subscribers;
}

void subscribers_free(Subscribers *subscribers) {
    for (int i = 0; subscribers && i < BUCKETS; i++) {
        for (Channel *channel = LIST_FIRST(&subscribers->buckets[i]), *next; channel;
             channel = next) {
            next = LIST_NEXT(channel, link);
            channel_free(channel);
        }
    }
    free(subscribers);
}
