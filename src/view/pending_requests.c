#include "view/pending_requests.h"

#include "core/calendar.h"
#include "core/json.h"
#include "core/notation.h"
#include "play/activities/live.h"
#include "store/exchange.h"
#include "store/live_sync.h"
#include "words/live.h"

static const char *write_join(const Live *live, const char *name, Text *json) {
    if (has_token(&live->invite))
        json_string(json, "invite", live->invite.chars);
    if (*name)
        json_string(json, "name", name);
    return "join";
}

/* The state that was last heard, from which a restored server puts back what it has lost. With
 * no receipt, only the seat can be put back, and each player then sends their own moves again. */
static const char *write_restoration(const SavedGame *game, Text *json) {
    const Live *live = &game->live;
    const char *name = game->seats[game->own].name.chars;
    if (!has_token(&live->receipt))
        return write_join(live, name, json);
    json_integer(json, "revision", live->revision);
    Record heard = game->record;
    heard.notes = (Text){0};
    heard.history.count = live->confirmed;
    record_write(&heard, json_text(json, "record"));
    json_integer(json, "taken_back", live->taken_back);
    json_string(json, "receipt", live->receipt.chars);
    if (*name)
        json_string(json, "name", name);
    return "restore";
}

static const char *write_move(const SavedGame *game, Text *json) {
    const Live *live = &game->live;
    Move move = game->record.history.moves[live->confirmed];
    json_integer(json, "ply", live->confirmed);
    json_integer(json, "taken_back", live->taken_back);
    json_string(json, "move", move_id(&game->record.rules, game->own, move).chars);
    return "moves";
}

static const char *write_pending_request(const SavedGame *game, const char *name, Text *json) {
    static const char *const kinds[] = {"", "take-back", "rematch"};
    const Live *live = &game->live;
    if (live->pending == SEND_WITHDRAWAL)
        return "withdraw";
    if (live->pending == SEND_CLAIM)
        return "abandon";
    if (live->pending == SEND_GREETING) {
        json_string(json, "phrase", greeting_words[live->pending_greeting]);
        return "say";
    }
    if (live->pending == SEND_RESIGN) {
        json_integer(json, "revision", live->revision);
        return "resign";
    }
    if (live->pending == SEND_JOIN)
        return write_join(live, name, json);
    json_string(json, "kind", kinds[live->pending_about]);
    json_integer(json, "revision", live->pending_revision);
    if (live->pending == SEND_PROPOSAL)
        return "offers";
    json_bool(json, "accept", live->pending == SEND_YES);
    return "answers";
}

/* One who has no seat checks a game with a plain GET. */
static void write_request(const Session *session, const SavedGame *game, Request request,
                          Text *json) {
    json_open_object(json, NULL);
    json_string(json, "id", game->live.id.chars);
    json_string(json, "request", request_name(&session_host(session)->connection, game).chars);
    if (request != CHECK_REQUEST || has_seat(game)) {
        json_string(json, "key", game->live.key.chars);
        json_open_object(json, "body");
        const char *route =
            request == CHECK_REQUEST ? write_restoration(game, json)
            : request == MOVE_REQUEST
                ? write_move(game, json)
                : write_pending_request(game, session_host(session)->name.chars, json);
        json_close_object(json);
        json_string(json, "route", route);
    }
    json_close_object(json);
}

typedef enum { IS_OPEN, IS_AWAITED, IS_FINISHED, NOT_FOLLOWED } Urgency;

/* A finished game is followed for a month, since the friend may ask for a rematch, and a restored
 * server may have lost its ending. */
static Urgency urgency_of(const Session *session, const SavedGame *game) {
    if (!is_live(game) || !may_be_served_by(&game->live, &session_host(session)->connection.server))
        return NOT_FOLLOWED;
    if (!game->deleted && id_equal(game->id, open_game(session)->id))
        return IS_OPEN;
    if (has_seat(game) && (!is_settled(game) || game->deleted || own_proposal(game)))
        return IS_AWAITED;
    return has_seat(game) && game->changed > session_host(session)->now - 30LL * DAY_MS
               ? IS_FINISHED
               : NOT_FOLLOWED;
}

/* Sending the key shows the person as online. That stops a day after the game has ended. */
static void write_followed(const Session *session, const SavedGame *game, Urgency urgency,
                           Text *json) {
    json_open_object(json, NULL);
    json_string(json, "id", game->live.id.chars);
    if (has_seat(game) && !game->deleted &&
        is_served_by(&game->live, &session_host(session)->connection.server) &&
        (urgency != IS_FINISHED || game->changed > session_host(session)->now - DAY_MS))
        json_string(json, "key", game->live.key.chars);
    json_close_object(json);
}

static bool needs_reminder(const SavedGame *game) {
    return proposal_to_answer(game) ||
           (has_seat(game) && game->live.seated[other_side(game->own)] && is_your_turn(game));
}

static void write_reminders(const Session *session, Text *json) {
    const Library *library = session_library(session);
    json_open_array(json, "reminders");
    for (int i = 0; i < library->count; i++) {
        const SavedGame *game = library_at(library, i);
        if (game->deleted || !needs_reminder(game) || presence_in(session, game) >= GAME_GONE)
            continue;
        json_open_object(json, NULL);
        say_reminder(session, game, json_text(json, "sentence"));
        json_string(json, "headline", live_headline(game).chars);
        write_live_link(game, json_text(json, "link"));
        json_bool(json, "open", id_equal(game->id, open_game(session)->id));
        json_bool(json, "urgent",
                  proposal_to_answer(game) || game->live.in_room ||
                      is_clock_running_for(session, game));
        json_close_object(json);
    }
    json_close_array(json);
}

void write_pending_requests(const Session *session, Text *json) {
    const Library *library = session_library(session);
    int room = MOST_FOLLOWED;
    json_open_array(json, "games");
    for (Urgency urgency = IS_OPEN; urgency < NOT_FOLLOWED; urgency++)
        for (int i = library->count - 1; i >= 0 && room > 0; i--)
            if (urgency_of(session, library_at(library, i)) == urgency && room--)
                write_followed(session, library_at(library, i), urgency, json);
    json_close_array(json);
    write_reminders(session, json);
    json_open_array(json, "requests");
    for (int i = 0; i < library->count; i++) {
        Request request = next_request(&session_host(session)->connection, library_at(library, i));
        if (request != NO_REQUEST)
            write_request(session, library_at(library, i), request, json);
    }
    json_close_array(json);
}
