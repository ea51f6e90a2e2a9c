#include "store/live_sync.h"

#include "core/notation.h"
#include "core/unicode.h"
#include "play/activities/live.h"
#include "play/live_games.h"
#include "store/live_merge.h"

enum { FORBIDDEN = 403, NOT_FOUND = 404, CONFLICT = 409, ILLEGAL = 422 };

/* A deleted game needs its server only while it has its key. */
static bool needs_server(const SavedGame *game) {
    return game->deleted ? has_seat(game) : is_live(game);
}

Request next_request(const Connection *connection, const SavedGame *game) {
    const Live *live = &game->live;
    const History *history = &game->record.history;
    if (!needs_server(game) || !is_served_by(live, &connection->server))
        return NO_REQUEST;
    SyncStatus sync = sync_status(connection, &live->id);
    if (sync != IN_STEP)
        return sync == IN_DOUBT ? CHECK_REQUEST : NO_REQUEST;
    if (live->confirmed < history->count && mover_after(history, live->confirmed) == game->own)
        return MOVE_REQUEST;
    return has_unsent(game) && live->pending != NOTHING_PENDING ? PENDING_REQUEST : NO_REQUEST;
}

ShortString request_name(const Connection *connection, const SavedGame *game) {
    const Live *live = &game->live;
    switch (next_request(connection, game)) {
    case CHECK_REQUEST:
        return short_printf("check-%d", live->revision);
    case MOVE_REQUEST:
        return short_printf("move-%d-%d", live->confirmed, live->taken_back);
    case PENDING_REQUEST:
        return short_printf("pending-%d-%d", live->pending, live->pending_revision);
    default:
        return (ShortString){""};
    }
}

static Token token_in(ArgumentList message, const char *name) {
    return token_from(argument_text(message, name));
}

/* Such as "present.red". */
static ShortString of_side(const char *name, const SavedGame *game, Side side) {
    return short_printf("%s.%s", name, side_id(&game->record.rules, side));
}

static bool side_flag(ArgumentList message, const char *name, const SavedGame *game, Side side) {
    return argument_flag(message, of_side(name, game, side).chars);
}

/* NOBODY if it is missing. */
static Side side_in(ArgumentList message, const char *name, const SavedGame *game) {
    Side side = 0;
    while (side < NOBODY && !same(argument_text(message, name), side_id(&game->record.rules, side)))
        side++;
    return side;
}

static bool read_count(ArgumentList message, const char *name, int *count, Error *error) {
    uint64_t number = 0;
    bool read = argument_number(message, name, MOST_COUNTED, &number, error);
    *count = (int)number;
    return read;
}

static void read_proposal(ArgumentList message, SavedGame *game) {
    Live *live = &game->live;
    live->declined = *argument_text(message, "declined.kind");
    const char *kind = argument_text(message, live->declined ? "declined.kind" : "offer.kind");
    live->proposal = same(kind, "rematch")     ? REMATCH
                     : same(kind, "take-back") ? TAKE_BACK
                                               : NO_PROPOSAL;
    live->proposer = side_in(message, live->declined ? "declined.side" : "offer.side", game) % 2;
}

/* A live game in which nobody is seated here. Takes over the record. */
static SavedGame watched_game(Record record, const Token *id, const Address *server, int64_t now) {
    SavedGame game = saved_game_new(&spectator_activity, record, hash_of(id->chars));
    game.id.family = live_family(id);
    game.seats[0].kind = game.seats[1].kind = PERSON_ELSEWHERE;
    game.fixed_sides = game.uncounted = true;
    game.live = (Live){*id, *server, .confirmed = record.history.count};
    game.started = game.changed = now;
    return game;
}

/* The game as its server has it. There is nothing to free. */
static bool read_state(Session *session, ArgumentList message, SavedGame *game) {
    const Host *host = session_host(session);
    Error *error = session_error(session);
    Record record;
    if (!record_parse(argument_text(message, "record"), &record, NULL, error))
        return false;
    record_free(&record);
    Token id = token_in(message, "id");
    *game = watched_game(record, &id, &host->connection.server, host->now);
    Live *live = &game->live;
    live->players = token_in(message, "players");
    live->receipt = token_in(message, "receipt");
    live->next = token_in(message, "next");
    live->in_room = argument_flag(message, "in_room");
    live->greeting = find_greeting(argument_text(message, "said.phrase"));
    live->speaker = side_in(message, "said.side", game) % 2;
    if (live->greeting && !read_count(message, "said.revision", &live->spoken, error))
        return false;
    read_proposal(message, game);
    for (Side side = 0; side < 2; side++) {
        live->seated[side] = side_flag(message, "seated", game, side);
        game->seats[side].name =
            short_printf("%s", argument_text(message, of_side("names", game, side).chars));
    }
    for (Outcome outcome = 0; outcome <= DRAWN; outcome++) {
        ShortString name = short_printf("score.%s", outcome_id(&record.rules, outcome));
        int games;
        if (!read_count(message, name.chars, &games, error))
            return false;
        live->earlier[outcome] = games - (games > 0 && outcome == game->outcome);
    }
    return read_count(message, "revision", &live->revision, error) &&
           read_count(message, "taken_back", &live->taken_back, error);
}

/* Saves a rematch with the same seats and key, and the score so far, before the server sends it. */
static bool add_rematch(Session *session, const SavedGame *game) {
    const Live *live = &game->live;
    Record empty = record_rematch(&game->record);
    SavedGame next = watched_game(empty, &live->next, &live->server, session_host(session)->now);
    next.live.seated[0] = next.live.seated[1] = true;
    for (Outcome outcome = 0; outcome <= DRAWN; outcome++)
        next.live.earlier[outcome] = live->earlier[outcome] + (game->outcome == outcome);
    const SavedGame *old = find_rematch(session_library(session), game);
    if (old && (old->deleted || !has_seat(game)))
        return true;
    if (has_seat(game)) {
        take_seat(&next, game->own);
        next.live.key = live->key;
    }
    Merge merge;
    bool added =
        saved_game_name_player(&next, 0, game->seats[0].name.chars, session_error(session)) &&
        saved_game_name_player(&next, 1, game->seats[1].name.chars, session_error(session)) &&
        merge_live(library_to_change(session), &next, &merge, session_error(session));
    saved_game_free(&next);
    return added;
}

static void note_trouble(Connection *connection, const Token *id, const char *cause, bool retry) {
    Error trouble;
    Text printable = {0};
    text_add_printable(&printable, cause);
    error_set(&trouble, "%s", text_chars(&printable));
    text_free(&printable);
    connection->troubles += !retry || !same_token(&connection->troubled, id) ||
                            !same(connection->trouble.message, trouble.message);
    connection->troubled = *id;
    connection->trouble = trouble;
    connection->will_retry = retry;
}

/* A refusal never withdraws a move or a resignation, since the server may have been restored from
 * a backup and be behind. The page checks the server's state instead. */
static void take_refusal(Connection *connection, SavedGame *game, int status, const char *cause) {
    Live *live = &game->live;
    Request request = next_request(connection, game);
    if (status != FORBIDDEN && status != NOT_FOUND && status != CONFLICT && status != ILLEGAL) {
        if (status != 0)
            note_trouble(connection, &live->id, cause, true);
        return;
    }
    bool gone = status == NOT_FOUND || request == CHECK_REQUEST;
    heard_of(connection, &live->id)->sync = gone ? GONE : IN_DOUBT;
    if (gone || request == MOVE_REQUEST || live->pending == SEND_RESIGN)
        return;
    note_trouble(connection, &live->id, cause, false);
    if (live->pending == SEND_JOIN && status != ILLEGAL)
        live->invite = (Token){""};
    live->pending = NOTHING_PENDING;
}

/* Whether to take the server's state. One that is earlier than the saved game either arrived late,
 * as answers often do, or comes from a restored server. The answer to a check tells which. */
static bool accepts_state(SyncStatus *sync, const SavedGame *game, const SavedGame *state,
                          bool is_answer, bool is_check) {
    if (is_player(game) && have_other_players(&game->live, &state->live)) {
        /* A check succeeds only for the player who still has their seat. */
        bool is_seated = is_check && has_seat(game) && !(game->deleted && is_settled(game));
        *sync = is_seated ? IN_STEP : is_check || *sync == GONE ? GONE : IN_DOUBT;
        return is_seated;
    }
    if (is_earlier(state, game) && !is_check) {
        *sync = is_answer ? *sync : IN_DOUBT;
        return false;
    }
    bool lacks_result = is_settled(game) && !is_settled(state);
    bool lacks_friend = has_seat(game) && is_full(&game->live) && !is_full(&state->live);
    /* An ordinary answer cannot end a doubt, since it may be older than the doubt's cause. */
    if (is_check || !is_answer || *sync != IN_DOUBT)
        *sync = lacks_result || lacks_friend ? BEHIND : IN_STEP;
    return !lacks_result && !lacks_friend;
}

/* A restored server has given the friend's seat to somebody else. The game with the friend goes on
 * by links and is the one that counts; the live game starts again, uncounted. */
static bool make_way_for_newcomer(Session *session, SavedGame *game) {
    SavedGame by_links = without_server(game);
    by_links.id = free_id(session_library(session), game->id.family);
    record_shorten(&game->record, 0);
    game->uncounted = true;
    game->live.pending = NOTHING_PENDING;
    return game->deleted ||
           library_put(library_to_change(session), &by_links, session_error(session));
}

static ClockReading read_clock(ArgumentList message, const SavedGame *state, int64_t now) {
    ClockReading clock = {.at = now};
    for (Side side = 0; side < 2; side++) {
        uint64_t left;
        if (!read_number(argument_text(message, of_side("clock", state, side).chars), INT64_MAX,
                         &left))
            return (ClockReading){0};
        clock.left[side] = (int64_t)left;
        clock.runs[side] = argument_flag(message, "running") && side == next_mover(state);
    }
    return clock;
}

static bool take_update(Session *session, SavedGame *game, ArgumentList message,
                        const SavedGame *state, Request answered) {
    Live *live = &game->live;
    Connection *connection = &host_to_change(session)->connection;
    Heard *heard = heard_of(connection, &live->id);
    Side seat = side_in(message, "side", game);
    if (!rules_equal(&game->record.rules, &state->record.rules))
        return fail(session_error(session), "The server has another game under that id.");
    live->server = state->live.server;
    if (answered == PENDING_REQUEST)
        live->pending = NOTHING_PENDING;
    if (answered != NO_REQUEST && connection->will_retry)
        connection->trouble.message[0] = '\0';
    if (seat != NOBODY && !is_player(game))
        take_seat(game, seat);
    /* An answer may have been overtaken by the stream, and presence has no revision. */
    for (Side side = 0; side < 2 && seat == NOBODY; side++)
        heard->present[side] = side_flag(message, "present", game, side);
    if (!accepts_state(&heard->sync, game, state, seat != NOBODY, answered == CHECK_REQUEST))
        return true;
    heard->clock = read_clock(message, state, session_host(session)->now);
    heard->abandoned = argument_flag(message, "abandoned");
    if (has_seat(game) && have_other_players(live, &state->live) &&
        !make_way_for_newcomer(session, game))
        return false;
    game->deleted = false;
    return take_state(game, state, session_error(session));
}

static bool take_message(Session *session, SavedGame *game, ArgumentList message) {
    Connection *connection = &host_to_change(session)->connection;
    Request answered = same(request_name(connection, game).chars, argument_text(message, "request"))
                           ? next_request(connection, game)
                           : NO_REQUEST;
    if (argument_flag(message, "gone"))
        heard_of(connection, &game->live.id)->sync = GONE;
    uint64_t status;
    if (read_number(argument_text(message, "status"), 999, &status)) {
        if (answered != NO_REQUEST)
            take_refusal(connection, game, (int)status, argument_text(message, "error"));
        return true;
    }
    SavedGame state;
    return !*argument_text(message, "record") ||
           (read_state(session, message, &state) &&
            take_update(session, game, message, &state, answered));
}

/* Whether the server has no such game, and will not have it again. */
static bool is_gone_for_good(const Session *session, const SavedGame *game) {
    const Connection *connection = &session_host(session)->connection;
    return sync_status(connection, &game->live.id) == GONE &&
           is_served_by(&game->live, &connection->server) &&
           (game->live.pending == SEND_WITHDRAWAL ||
            (game->deleted &&
             (is_settled(game) || is_forgotten(game, session_host(session)->now))));
}

/* Whether the game has gone on by links, and has since been deleted or got ahead of the server. */
static bool is_superseded(const Library *library, const SavedGame *game) {
    const SavedGame *sequel = find_sequel(library, game->id.family);
    return sequel &&
           (sequel->deleted || record_relation(&sequel->record, &game->record) == RECORD_AHEAD);
}

/* Takes over the game, which is a copy or a new one. `opening` brings back a deleted game that has
 * ended. One that is still in play comes back by itself. */
static bool update(Session *session, SavedGame game, ArgumentList message, bool opening) {
    Library *library = library_to_change(session);
    const SavedGame *old =
        find_live(library, &game.live.id, &session_host(session)->connection.server);
    bool updated = take_message(session, &game, message);
    bool stays_deleted =
        old && old->deleted &&
        (is_settled(old) ? !opening : !is_settled(&game) && is_superseded(library, &game));
    bool rematched = has_token(&game.live.next) &&
                     (!old || !same_token(&old->live.next, &game.live.next) ||
                      is_player(&game) != is_player(old) || has_seat(&game) != has_seat(old));
    if (old && !stays_deleted && record_relation(&game.record, &old->record) != RECORD_SAME)
        game.changed = session_host(session)->now;
    SavedGame stored = stays_deleted && !game.deleted ? saved_game_remains(&game) : game;
    if (is_gone_for_good(session, &game)) {
        stored = saved_game_remains(&game);
        stored.live.key = (Token){""};
        stored.uncounted |= !is_settled(&game);
    }
    updated = updated && put_live(library, &stored, session_error(session)) &&
              (!rematched || add_rematch(session, &game));
    saved_game_free(&game);
    return updated;
}

static const SavedGame *find_named(const Session *session, ArgumentList message) {
    Token id = token_in(message, "id");
    return find_live(session_library(session), &id, &session_host(session)->connection.server);
}

bool update_live_game(Session *session, ArgumentList message) {
    const SavedGame *old = find_named(session, message);
    SavedGame game;
    if (!old || !needs_server(old))
        return true;
    if (saved_game_copy(old, &game, session_error(session)))
        return update(session, game, message, false);
    saved_game_free(&game);
    return false;
}

/* Takes a link's seat or invitation, unless the game has a key that may hold a seat already. */
static void take_link(SavedGame *game, ArgumentList message) {
    Live *live = &game->live;
    Token invite = token_in(message, "invite");
    Side side = side_in(message, "side", game);
    if (has_seat(game) || live->pending == SEND_JOIN)
        return;
    if (argument_flag(message, "seat") && !(is_player(game) && side != game->own)) {
        live->key = token_in(message, "key");
        live->pending = side == NOBODY ? SEND_JOIN : NOTHING_PENDING;
    }
    if (has_token(&invite) && !is_player(game)) {
        live->invite = invite;
        live->key = has_token(&live->key) ? live->key : token_in(message, "key");
        game->own = side_flag(message, "seated", game, 0) ? 1 : 0;
    }
}

/* A copy of the saved game, or else the server's. It needs freeing even after a failure. */
static bool start_from(Session *session, ArgumentList message, SavedGame *game) {
    const SavedGame *old = find_named(session, message);
    bool has_state = *argument_text(message, "record");
    Token id = token_in(message, "id");
    *game = (SavedGame){0};
    if (old &&
        (has_state || !old->deleted || find_sequel(session_library(session), old->id.family)))
        return saved_game_copy(old, game, session_error(session));
    if (!has_token(&id) || !has_state)
        return fail(session_error(session), "That live game is not on this device.");
    return read_state(session, message, game);
}

bool add_live_game(Session *session, ArgumentList message, GameId *id) {
    SavedGame game;
    if (!start_from(session, message, &game)) {
        saved_game_free(&game);
        return false;
    }
    take_link(&game, message);
    if (!update(session, game, message, true))
        return false;
    const SavedGame *saved = find_named(session, message);
    if (!saved || saved->deleted)
        saved = find_sequel(session_library(session), game.id.family);
    if (!saved || saved->deleted)
        return refuse(session, REFUSED_DELETED);
    *id = saved->id;
    return true;
}
