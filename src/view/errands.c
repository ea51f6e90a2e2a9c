#include "view/errands.h"

#include "core/calendar.h"
#include "core/json.h"
#include "core/notation.h"
#include "play/activities/live.h"
#include "store/exchange.h"
#include "store/live_news.h"
#include "words/live.h"

static const char *write_body(const Kept *game, const char *name, Text *json) {
    static const char *const kinds[] = {"", "take-back", "rematch"};
    const Live *live = &game->live;
    const History *history = &game->record.history;
    if (live->confirmed < history->count) {
        json_integer(json, "ply", live->confirmed);
        json_integer(json, "taken_back", live->taken_back);
        json_string(json, "move",
                    move_id(&game->record.rules, mover_after(history, live->confirmed),
                            history->moves[live->confirmed])
                        .chars);
        return "moves";
    }
    if (live->errand == SEND_RESIGN)
        return "resign";
    if (live->errand == SEND_JOIN) {
        if (has_token(&live->invite))
            json_string(json, "invite", live->invite.chars);
        if (*name)
            json_string(json, "name", name);
        return "join";
    }
    json_string(json, "kind", kinds[live->errand_about]);
    json_integer(json, "revision", live->errand_revision);
    if (live->errand == SEND_PROPOSAL)
        return "offers";
    json_bool(json, "accept", live->errand == SEND_YES);
    return "answers";
}

static void write_request(const Kept *game, const char *name, Text *json) {
    json_open_object(json, NULL);
    json_string(json, "id", game->live.id.chars);
    json_string(json, "key", game->live.key.chars);
    json_string(json, "request", request_name(game).chars);
    json_open_object(json, "body");
    const char *route = write_body(game, name, json);
    json_close_object(json);
    json_string(json, "route", route);
    json_close_object(json);
}

/* A finished game is followed for a day, in case of a rematch. */
static bool is_followed(const Session *session, const Kept *game) {
    return id_equal(game->id, open_game(session)->id) ||
           (has_seat(game) && !has_token(&game->live.next) &&
            (game->outcome == ONGOING || game->changed > session->host.now - DAY_MS));
}

static void write_calls(const Session *session, Text *json) {
    const Library *library = &session->library;
    json_open_array(json, "calls");
    for (int i = 0; i < library->count; i++) {
        const Kept *game = library_at(library, i);
        Text text = {0};
        if (!is_live(game) || game->deleted || company_in(session, game) == GAME_GONE ||
            !say_call(game, &text))
            continue;
        json_open_object(json, NULL);
        json_take_text(json, "sentence", &text);
        json_string(json, "headline", live_headline(game).chars);
        write_live_link(game, &text);
        json_take_text(json, "link", &text);
        json_bool(json, "open", id_equal(game->id, open_game(session)->id));
        json_bool(json, "question", proposal_to_answer(game));
        json_close_object(json);
    }
    json_close_array(json);
}

void write_errands(const Session *session, const char *name, Text *json) {
    const Library *library = &session->library;
    json_open_array(json, "games");
    for (int i = library->count - 1; i >= 0; i--) {
        const Kept *game = library_at(library, i);
        if (!is_live(game) || game->deleted || !is_followed(session, game))
            continue;
        json_open_object(json, NULL);
        json_string(json, "id", game->live.id.chars);
        if (has_seat(game))
            json_string(json, "key", game->live.key.chars);
        json_close_object(json);
    }
    json_close_array(json);
    write_calls(session, json);
    json_open_array(json, "requests");
    for (int i = 0; i < library->count; i++)
        if (is_live(library_at(library, i)) && !library_at(library, i)->deleted &&
            request_name(library_at(library, i)).chars[0])
            write_request(library_at(library, i), name, json);
    json_close_array(json);
}
