#include "live/arbiter.h"

#include <event2/event.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "core/notation.h"
#include "core/player.h"

enum { MOST_TURNS = 16 };

static const struct timeval tick_interval = {.tv_usec = 100000};

typedef struct {
    Digest id;
    Record record;
    int level;
    ShortString move; /* empty until it is found */
} Turn;

/* A search would hold up every game, so a thread does a few at a time. Until `has_thought` is set,
 * the turns are that thread's. */
struct Arbiter {
    Database *database;
    Batch *batch;
    struct event *tick;
    Turn turns[MOST_TURNS];
    int turn_count;
    pthread_t thinker;
    atomic_bool has_thought;
    atomic_bool must_stop;
};

static void *think(void *context) {
    Arbiter *arbiter = context;
    Cache cache = {0};
    for (int i = 0; i < arbiter->turn_count && !arbiter->must_stop; i++) {
        Turn *turn = &arbiter->turns[i];
        const Rules *rules = &turn->record.rules;
        Position position = record_position(&turn->record, turn->record.history.count);
        uint64_t seed = strtoull(turn->id.chars + DIGEST_LENGTH / 2, NULL, 16);
        Move move;
        Error ignored; /* the turn stays due, and is tried again */
        if (position.outcome == ONGOING &&
            choose_move(rules, &position, turn->level, seed, &cache, &move, &ignored))
            turn->move = move_id(rules, position.to_move, move);
    }
    cache_free(&cache);
    arbiter->has_thought = true;
    return NULL;
}

static void add_turn(Arbiter *arbiter, Digest id) {
    Turn *turn = &arbiter->turns[arbiter->turn_count];
    ServerGame game;
    HttpError ignored;
    *turn = (Turn){.id = id};
    arbiter->turn_count += database_load(arbiter->database, &id, &game, &ignored) &&
                           game_read_record(&game, &turn->record, &ignored) &&
                           read_level(game.game, game.seats[game.to_move].level.chars, NULL,
                                      &turn->level, &ignored.reason);
    game_free(&game);
}

static void start_thinking(Arbiter *arbiter) {
    Text ids = {0};
    database_list_due(arbiter->database, true, &ids);
    for (size_t at = 0; at < ids.length && arbiter->turn_count < MOST_TURNS; at += DIGEST_LENGTH)
        add_turn(arbiter, digest_read(ids.chars + at, DIGEST_LENGTH));
    text_free(&ids);
    arbiter->has_thought = false;
    if (arbiter->turn_count > 0 && pthread_create(&arbiter->thinker, NULL, think, arbiter) != 0)
        arbiter->turn_count = 0;
}

static void post_moves(Arbiter *arbiter) {
    pthread_join(arbiter->thinker, NULL);
    for (const Turn *turn = arbiter->turns; turn < arbiter->turns + arbiter->turn_count; turn++) {
        json_t *body =
            json_pack("{si ss}", "ply", turn->record.history.count, "move", turn->move.chars);
        batch_add(arbiter->batch, NULL,
                  &(Post){post_computer_move, turn->id, .body = body, .now = monotonic_ms()});
    }
    arbiter->turn_count = 0;
}

static void call_time(const Arbiter *arbiter) {
    Text ids = {0};
    database_list_due(arbiter->database, false, &ids);
    for (size_t at = 0; at < ids.length; at += DIGEST_LENGTH)
        batch_add(arbiter->batch, NULL,
                  &(Post){post_time_out, digest_read(ids.chars + at, DIGEST_LENGTH),
                          .now = monotonic_ms()});
    text_free(&ids);
}

static void on_tick(evutil_socket_t socket, short events, void *context) {
    (void)socket;
    (void)events;
    Arbiter *arbiter = context;
    call_time(arbiter);
    if (arbiter->turn_count == 0)
        start_thinking(arbiter);
    else if (arbiter->has_thought)
        post_moves(arbiter);
}

Arbiter *arbiter_new(struct event_base *loop, Database *database, Batch *batch) {
    Arbiter *arbiter = calloc(1, sizeof *arbiter);
    if (!arbiter)
        return NULL;
    arbiter->database = database;
    arbiter->batch = batch;
    arbiter->tick = event_new(loop, -1, EV_PERSIST, on_tick, arbiter);
    if (arbiter->tick && event_add(arbiter->tick, &tick_interval) == 0)
        return arbiter;
    arbiter_free(arbiter);
    return NULL;
}

void arbiter_free(Arbiter *arbiter) {
    if (!arbiter)
        return;
    arbiter->must_stop = true;
    if (arbiter->turn_count > 0)
        pthread_join(arbiter->thinker, NULL);
    if (arbiter->tick)
        event_free(arbiter->tick);
    free(arbiter);
}
