/* Publishes the state of each game and room to the streams that subscribe to it. */
#include "live/subscribers.h"

#include <event2/event.h>
#include <stdlib.h>
#include <sys/queue.h>

#include "live/event_stream.h"
#include "live/state.h"
#include "rooms/store.h"
#include "rooms/view.h"

enum { BUCKETS = 1 << 15 };

/* A player counts as present for this long after their last stream, so a reload goes unnoticed. */
static const struct timeval grace_time = {.tv_sec = 3};

typedef struct Channel Channel;
typedef struct Subscriber Subscriber;

/* One stream's subscription to one game. */
typedef struct Subscription {
    LIST_ENTRY(Subscription) link;
    Subscriber *subscriber;
    Channel *channel; /* NULL if there was no such game */
    FollowedGame followed;
    Side seat;
    /* Each event is a whole state, so a slow reader skips to the latest and nothing is queued. */
    bool is_stale;
} Subscription;

struct Subscriber {
    Subscribers *subscribers;
    Quota *quota;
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
    subscribers_publish_stored(channel->subscribers, &channel->id);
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

/* Events. The caller frees each. NULL means that memory ran out. */

static char *event_of(json_t *json) {
    char *event = json ? json_dumps(json, JSON_COMPACT) : NULL;
    json_decref(json);
    return event;
}

/* To anybody but its host and members, a room looks like nothing at all. The caller frees it. */
static Room *visible_room(const Subscribers *subscribers, const FollowedGame *followed) {
    Room *room;
    HttpError ignored;
    if (!has_digest(&followed->key_hash) ||
        !room_load(subscribers->database, &followed->id, &room, &ignored))
        return NULL;
    if (room_admits(room, &followed->key_hash))
        return room;
    room_free(room);
    return NULL;
}

static char *stored_event(const Subscribers *subscribers, const FollowedGame *followed) {
    const Digest *id = &followed->id;
    Room *room = NULL;
    ServerGame game;
    HttpError error;
    json_t *json = NULL;
    if (database_load(subscribers->database, id, &game, &error))
        json = state_json(&game, subscribers_present(subscribers, id));
    else if (error.status == STATUS_NOT_FOUND)
        json = (room = visible_room(subscribers, followed)) ? room_json(room) : gone_json(id);
    else /* One damaged game must not cost a stream its others. */
        json = json_pack("{ss ss}", "id", id->chars, "error", error.reason.message);
    game_free(&game);
    room_free(room);
    return event_of(json);
}

static void deliver(Subscription *subscription, const char *event) {
    EventStream *stream = subscription->subscriber->stream;
    subscription->is_stale = subscription->is_stale || event_stream_is_behind(stream);
    if (!subscription->is_stale)
        event_stream_send(stream, event);
}

static void broadcast(Channel *channel, char *event) {
    Subscription *subscription;
    LIST_FOREACH(subscription, &channel->subscriptions, link) {
        deliver(subscription, event);
    }
    free(event);
}

void subscribers_publish_room(Subscribers *subscribers, const Room *room) {
    Channel *channel = find_channel(subscribers, &room->id);
    if (!channel)
        return;
    char *event = event_of(room_json(room));
    char *gone = event_of(gone_json(&room->id));
    Subscription *subscription;
    LIST_FOREACH(subscription, &channel->subscriptions, link) {
        deliver(subscription, room_admits(room, &subscription->followed.key_hash) ? event : gone);
    }
    free(event);
    free(gone);
}

static void take_seat(Subscription *subscription, const ServerGame *game) {
    if (subscription->seat != NOBODY || !has_digest(&subscription->followed.key_hash))
        return;
    Side seat = subscription->seat = game_seat_of(game, &subscription->followed.key_hash);
    if (seat == NOBODY)
        return;
    subscription->channel->seated_streams[seat]++;
    evtimer_del(subscription->channel->grace[seat]);
}

void subscribers_publish(Subscribers *subscribers, const ServerGame *game) {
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

void subscribers_publish_stored(Subscribers *subscribers, const Digest *id) {
    Channel *channel = find_channel(subscribers, id);
    if (channel)
        broadcast(channel, stored_event(subscribers, &(FollowedGame){.id = *id}));
}

/* Subscribers. */

static void send_stale_states(void *context) {
    Subscriber *subscriber = context;
    for (int i = 0; i < subscriber->count; i++) {
        Subscription *subscription = &subscriber->subscriptions[i];
        if (!subscription->is_stale || event_stream_is_behind(subscriber->stream))
            continue;
        char *event = stored_event(subscriber->subscribers, &subscription->followed);
        event_stream_send(subscriber->stream, event);
        free(event);
        subscription->is_stale = false;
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

static void on_subscriber_gone(void *context) {
    Subscriber *subscriber = context;
    for (int i = 0; i < subscriber->count; i++)
        if (subscriber->subscriptions[i].channel)
            unsubscribe(&subscriber->subscriptions[i]);
    subscriber->subscribers->streams--;
    subscriber->quota->streams--;
    free(subscriber);
}

/* `game` is NULL for a room. */
static void subscribe(Subscription *subscription, const ServerGame *game) {
    Subscribers *subscribers = subscription->subscriber->subscribers;
    Channel *channel = subscription->channel =
        open_channel(subscribers, &subscription->followed.id);
    if (!channel) {
        event_stream_send(subscription->subscriber->stream, NULL);
        return;
    }
    LIST_INSERT_HEAD(&channel->subscriptions, subscription, link);
    unsigned before = present_in(channel);
    if (game)
        take_seat(subscription, game);
    if (game && present_in(channel) != before)
        subscribers_publish(subscribers, game);
}

/* A proxy keeps accepting our output long after its client has gone. So a player's stream through
 * one is ended after a while, and reconnecting shows that they are still present. */
static bool must_be_brief(struct evhttp_request *request, const FollowedGame *followed, int count) {
    bool has_key = false;
    for (int i = 0; i < count; i++)
        has_key |= has_digest(&followed[i].key_hash);
    return has_key && forwarded_address(request);
}

bool subscribers_add(Subscribers *subscribers, struct evhttp_request *request, Quota *quota,
                     const FollowedGame *followed, int count, HttpError *error) {
    if (!is_within_share(quota->streams, subscribers->most_streams - subscribers->streams))
        return http_fail(
            error, STATUS_TOO_MANY,
            "This server has no more streams for your address. Try again in a moment.");
    Subscriber *subscriber = calloc(1, sizeof *subscriber + (size_t)count * sizeof(Subscription));
    StreamHooks hooks = {send_stale_states, on_subscriber_gone, subscriber};
    EventStream *stream =
        subscriber ? event_stream_open(request, must_be_brief(request, followed, count), hooks)
                   : NULL;
    if (!stream) {
        free(subscriber);
        return http_out_of_memory(error);
    }
    *subscriber =
        (Subscriber){.subscribers = subscribers, .quota = quota, .stream = stream, .count = count};
    subscribers->streams++;
    quota->streams++;
    for (int i = 0; i < count; i++) {
        Subscription *subscription = &subscriber->subscriptions[i];
        *subscription = (Subscription){
            .subscriber = subscriber, .followed = followed[i], .seat = NOBODY, .is_stale = true};
        ServerGame game;
        Room *room = NULL;
        HttpError ignored;
        if (database_load(subscribers->database, &followed[i].id, &game, &ignored))
            subscribe(subscription, &game);
        else if ((room = visible_room(subscribers, &followed[i])))
            subscribe(subscription, NULL);
        game_free(&game);
        room_free(room);
    }
    send_stale_states(subscriber);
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
