#include "store/live_news.h"

#include <string.h>

#include "core/notation.h"
#include "core/options.h"
#include "core/unicode.h"
#include "play/activities/live.h"
#include "record/names.h"
#include "store/live_text.h"

enum { MOST_COUNTED = 1000000000, TOO_MANY = 429, SERVER_FAULT = 500 };

Name request_name(const Kept *game) {
    const Live *live = &game->live;
    if (live->confirmed < game->record.history.count)
        return name_of("move-%d-%d", live->confirmed, live->taken_back);
    return live->errand ? name_of("errand-%d-%d", live->errand, live->errand_revision) : (Name){""};
}

static bool flag_field(Fields *fields, const char *name) {
    return same(field(fields, name), "1");
}

static Name of_side(const char *name, const Kept *game, Side side) {
    return name_of("%s-%s", name, side_id(&game->record.rules, side));
}

/* NOBODY if it is missing. */
static Side side_field(Fields *fields, const char *name, const Kept *game) {
    Side side = 0;
    while (side < NOBODY && !same(field(fields, name), side_id(&game->record.rules, side)))
        side++;
    return side;
}

static void read_proposal(Fields *fields, Kept *game) {
    Live *live = &game->live;
    live->declined = *field(fields, "declined-kind");
    const char *kind = field(fields, live->declined ? "declined-kind" : "offer-kind");
    live->proposal = same(kind, "rematch")     ? REMATCH
                     : same(kind, "take-back") ? TAKE_BACK
                                               : NO_PROPOSAL;
    live->proposer = side_field(fields, live->declined ? "declined-side" : "offer-side", game) % 2;
}

/* A move that is on its way stays on the board, unless the game has changed under it. */
static void take_moves(Kept *game, const Record *heard, int taken_back) {
    Live *live = &game->live;
    Record *record = &game->record;
    bool on_its_way = live->confirmed < record->history.count && taken_back == live->taken_back &&
                      heard->history.count == live->confirmed && heard->resigned == NOBODY;
    live->taken_back = taken_back;
    live->confirmed = heard->history.count;
    if (on_its_way) {
        live->proposal = NO_PROPOSAL;
        return;
    }
    record->history = heard->history;
    record->resigned = heard->resigned;
    game->outcome = record_position(record, record->history.count).outcome;
}

static bool take_state(Kept *game, Fields *fields, const Record *heard, Error *error) {
    Live *live = &game->live;
    Outcome result = record_position(heard, heard->history.count).outcome;
    if (!rules_equal(&game->record.rules, &heard->rules))
        return fail(error, "The server has another game under that id.");
    live->revision = number_field(fields, "revision", MOST_COUNTED);
    live->next = token_field(fields, "next");
    read_proposal(fields, game);
    take_moves(game, heard, number_field(fields, "taken-back", MOST_COUNTED));
    for (Outcome outcome = 0; outcome <= DRAWN; outcome++) {
        Name name = name_of("score-%s", outcome_id(&heard->rules, outcome));
        int games = number_field(fields, name.chars, MOST_COUNTED);
        live->earlier[outcome] = games - (games > 0 && outcome == result);
    }
    for (Side side = 0; side < 2; side++) {
        live->seated[side] = flag_field(fields, of_side("seated", game, side).chars);
        Name name = read_hex(field(fields, of_side("names", game, side).chars));
        /* An invitation that is withdrawn is no loss. */
        game->uncounted |= !live->seated[side] && result != ONGOING;
        if (!kept_name_player(game, side, name.chars, error))
            return false;
    }
    return true;
}

static void take_seat(Kept *game, Side side) {
    game->activity = &live_activity;
    game->own = side;
    game->seats[side].kind = PERSON_HERE;
    game->seats[other_side(side)].kind = PERSON_ELSEWHERE;
    game->uncounted = has_setup(&game->record.rules);
}

/* Its id follows from the server's, so that it is the same in every tab and backup. */
static Kept new_live_game(const Session *session, const Token *id, const Rules *rules, Side first) {
    Kept game = kept_new(&spectator_activity, record_empty(rules, first), hash_of(id->chars));
    game.id.family = family_from(game.seed);
    for (const Kept *holder; (holder = library_find(&session->library, game.id)) &&
                             !(holder->deleted && same_token(&holder->live.id, id));)
        game.id.copy++;
    game.seats[0].kind = game.seats[1].kind = PERSON_ELSEWHERE;
    game.sided = game.uncounted = true;
    game.live.id = *id;
    game.started = game.changed = session->host.now;
    return game;
}

/* The seats, the key and the score go on. The server's state will say the same. */
static bool add_rematch(Session *session, const Kept *game) {
    if (find_live(&session->library, &game->live.next))
        return true;
    Kept next = new_live_game(session, &game->live.next, &game->record.rules,
                              other_side(game->record.history.first));
    next.live.key = game->live.key;
    next.live.seated[0] = next.live.seated[1] = true;
    for (Outcome outcome = 0; outcome <= DRAWN; outcome++)
        next.live.earlier[outcome] = game->live.earlier[outcome] + (game->outcome == outcome);
    if (has_seat(game))
        take_seat(&next, game->own);
    else if (game->live.errand == SEND_JOIN && !has_token(&game->live.invite))
        next.live.errand = SEND_JOIN;
    bool added = kept_name_player(&next, 0, game->seats[0].name.chars, &session->error) &&
                 kept_name_player(&next, 1, game->seats[1].name.chars, &session->error) &&
                 library_put(&session->library, &next, &session->error);
    kept_free(&next);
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

/* What the server will never take is given up. The rest is sent again. */
static void take_refusal(Session *session, Kept *game, int status, const char *cause) {
    Live *live = &game->live;
    bool retry = status == 0 || status == TOO_MANY || status >= SERVER_FAULT;
    if (status != 0)
        note_trouble(&session->host.connection, &live->id, cause, retry);
    if (retry)
        return;
    if (live->confirmed < game->record.history.count) {
        record_shorten(&game->record, live->confirmed);
        game->outcome = ONGOING;
        return;
    }
    if (live->errand == SEND_JOIN)
        live->invite = (Token){""};
    live->errand = NO_ERRAND;
}

static bool take_news(Session *session, Kept *game, Fields *fields, const char *body) {
    Connection *connection = &session->host.connection;
    Live *live = &game->live;
    Name request = request_name(game);
    bool answers = request.chars[0] && same(request.chars, field(fields, "request"));
    Side seat = side_field(fields, "side", game);
    Record heard;
    if (flag_field(fields, "gone"))
        presence_of(connection, &live->id)->gone = true;
    if (*field(fields, "status")) {
        if (answers)
            take_refusal(session, game, number_field(fields, "status", MOST_COUNTED), body);
        return true;
    }
    if (!*body)
        return true;
    if (answers && starts_with(request.chars, "errand"))
        live->errand = NO_ERRAND;
    if (answers)
        connection->trouble.message[0] = '\0';
    if (seat != NOBODY && !has_seat(game))
        take_seat(game, seat);
    if (number_field(fields, "revision", MOST_COUNTED) < live->revision &&
        !flag_field(fields, "afresh"))
        return true;
    /* An answer may have been overtaken by the stream, and presence has no revision. */
    for (Side side = 0; side < 2 && seat == NOBODY; side++) {
        Presence *presence = presence_of(connection, &live->id);
        presence->present[side] = flag_field(fields, of_side("present", game, side).chars);
        presence->gone = false;
    }
    if (!record_parse(body, &heard, NULL, &session->error))
        return false;
    bool taken = take_state(game, fields, &heard, &session->error);
    record_free(&heard);
    return taken;
}

/* Takes over the game, which is a copy or a new one. Writes it only if it differs. */
static bool update(Session *session, Kept game, Fields *fields, const char *body) {
    const Kept *old = library_find(&session->library, game.id);
    bool is_new = !old || old->deleted;
    bool updated = take_news(session, &game, fields, body);
    bool moved = is_new || record_relation(&game.record, &old->record) != RECORD_SAME;
    bool rematched = has_token(&game.live.next) && (is_new || !has_token(&old->live.next));
    if (moved)
        game.changed = session->host.now;
    if (moved || game.activity != old->activity || !live_equal(&game.live, &old->live) ||
        !same(text_chars(&game.record.notes), text_chars(&old->record.notes)))
        updated = updated && library_put(&session->library, &game, &session->error);
    updated = updated && (!rematched || add_rematch(session, &game));
    kept_free(&game);
    return updated;
}

static const char *split_news(const char *news, Text *head) {
    size_t length = strcspn(news, "\f");
    text_add_bytes(head, news, length);
    return news + length + (news[length] != '\0');
}

bool hear_news(Session *session, const char *news) {
    Text head = {0};
    const char *body = split_news(news, &head);
    Fields fields = fields_of(text_chars(&head));
    Token id = token_field(&fields, "id");
    const Kept *old = find_live(&session->library, &id);
    Kept game;
    bool heard = text_is_whole(&head, &session->error);
    if (heard && old) {
        heard = kept_copy(old, &game, &session->error);
        if (heard)
            heard = update(session, game, &fields, body);
        else
            kept_free(&game);
    }
    heard = fields_close(&fields, heard, &session->error);
    text_free(&head);
    return heard;
}

/* A seat that is held here is never given up for what a link offers. */
static void take_link(Kept *game, Fields *fields) {
    Live *live = &game->live;
    Token invite = token_field(fields, "invite");
    if (has_seat(game))
        return;
    if (flag_field(fields, "seat") || !has_token(&live->key))
        live->key = token_field(fields, "key");
    if (flag_field(fields, "seat") && !*field(fields, "side"))
        live->errand = SEND_JOIN;
    if (has_token(&invite)) {
        live->invite = invite;
        game->own = flag_field(fields, of_side("seated", game, 0).chars) ? 1 : 0;
    }
}

static bool start_from(Session *session, Fields *fields, const char *body, Kept *game) {
    Token id = token_field(fields, "id");
    const Kept *old = find_live(&session->library, &id);
    Record heard;
    *game = (Kept){0};
    if (old)
        return kept_copy(old, game, &session->error);
    if (!has_token(&id) || !*body)
        return fail(&session->error, "That live game is not on this device.");
    if (!record_parse(body, &heard, NULL, &session->error))
        return false;
    *game = new_live_game(session, &id, &heard.rules, heard.history.first);
    record_free(&heard);
    return true;
}

bool add_live_game(Session *session, const char *news, GameId *id) {
    Text head = {0};
    const char *body = split_news(news, &head);
    Fields fields = fields_of(text_chars(&head));
    Kept game;
    bool added = start_from(session, &fields, body, &game) && text_is_whole(&head, &session->error);
    if (added) {
        *id = game.id;
        take_link(&game, &fields);
        added = update(session, game, &fields, body);
    } else {
        kept_free(&game);
    }
    added = fields_close(&fields, added, &session->error);
    text_free(&head);
    return added;
}
