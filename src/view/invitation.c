/* The links that a game with a friend elsewhere has, each with the words for its dialog. */
#include "view/page.h"

#include "core/speech.h"
#include "play/activities/live.h"
#include "store/exchange.h"
#include "view/board.h"
#include "words/live.h"

static void write_dialog(const char *title, const char *note, Text *json) {
    json_string(json, "title", title);
    json_string(json, "note", note);
}

static bool is_seated_here(const Session *session) {
    const SavedGame *game = open_game(session);
    return has_seat(game) && is_served_by(&game->live, &session_host(session)->connection.server);
}

static void write_live_invitation(const Session *session, const char *kind, Text *json) {
    const Live *live = &open_game(session)->live;
    Text *link = json_text(json, "link");
    write_live_link(open_game(session), link);
    if (same(kind, "seat") && is_seated_here(session)) {
        text_add(link, "/pass/");
        write_dialog("Your private link",
                     "Open it in another browser to play from there. It works once, within ten "
                     "minutes. Whoever opens it can move for you, so send it to nobody else.",
                     json);
        json_open_object(json, "seat");
        json_string(json, "id", live->id.chars);
        json_string(json, "key", live->key.chars);
        json_close_object(json);
    } else if (same(kind, "invite") && has_token(&live->invite)) {
        text_addf(link, "/invite/%s", live->invite.chars);
        write_dialog("Invite a friend",
                     "Send the link, or let them scan the code. The first to accept plays you, and "
                     "anyone after that watches.",
                     json);
    } else {
        write_dialog("Invite others to watch", "Anyone with this link can watch, and cannot move.",
                     json);
    }
}

/* The start, with one way for a side to win drawn on it. */
static void write_goal(const Rules *rules, Side side, Text *json) {
    Position won = position_start(rules, side);
    Move way[MAX_PLACES];
    int count = referee_of(rules)->find_route(rules, &won, side, way);
    for (int i = 0; i < count; i++) {
        won.to_move = side;
        position_play(rules, &won, way[i]);
    }
    write_picture("picture", rules, &won, NO_MOVE, side, json);
}

void write_welcome(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    const Rules *rules = open_rules(session);
    say_invitation(game, json_text(json, "invitation"));
    ClockReading clock = clock_of(session);
    if (clock.at)
        say(json,
            clock.left[0] == clock.left[1] ? "You each have %s on the clock."
                                           : "You have %s on the clock, and they have %s.",
            duration_phrase(clock.left[game->own] / 1000).chars,
            duration_phrase(clock.left[other_side(game->own)] / 1000).chars);
    json_string(json, "goal", speech_of(rules)->goal(rules, game->own).chars);
    json_string(json, "pointing", speech_of(rules)->pointing);
    json_string(json, "typing", speech_of(rules)->controls);
    write_goal(rules, game->own, json);
}

void write_invitation(const Session *session, const char *kind, Text *json) {
    const SavedGame *game = open_game(session);
    json_bool(json, "awaited",
              is_live(game) && !is_full(&game->live) && presence_in(session, game) != GAME_GONE);
    if (!is_live(game)) {
        write_own_link(session, "link", json);
        write_dialog("Invite a friend",
                     game->record.history.first == game->own
                         ? "This game is by links: after each move, send your friend the new one. "
                           "You start, so you can close this and move first."
                         : "This game is by links: after each move, send your friend the new one.",
                     json);
    } else {
        write_live_invitation(session, kind, json);
    }
}

bool write_live_actions(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    Proposal asked = proposal_to_answer(game);
    if (!is_live(game))
        return false;
    if (presence_in(session, game) >= GAME_GONE) {
        if (presence_in(session, game) == OTHER_SERVER || !may_leave_server(session, game))
            return false;
        write_button(json, "Go on by links", "play", PRIMARY);
    } else if (is_rematch_refused(session, game)) {
        write_button(json, "Rematch by links", "play by links", PRIMARY);
    } else if (asked) {
        write_button(json, asked == REMATCH ? "Accept the rematch" : "Allow the take-back",
                     "accept", PRIMARY);
        write_action(json, "Decline", "decline");
    } else if (own_proposal(game)) {
        write_action(
            json, own_proposal(game) == REMATCH ? "Withdraw the rematch" : "Withdraw the take-back",
            "decline");
    } else if (may_claim(session)) {
        write_action(json, "Your friend has left: claim the win", "claim");
    } else if (is_invited(game)) {
        write_button(json, "Accept the invitation", OPEN_ACCEPT, PRIMARY);
    } else if (awaits_friend(game) && has_token(&game->live.invite)) {
        write_button(json, "Show the invitation", OPEN_LINK " invite", PRIMARY);
    } else {
        return false;
    }
    return true;
}

void write_live_menu(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    if (!is_live(game))
        return;
    if (may_leave_server(session, game))
        write_action(json, "Go on by links", "play by links");
    if (presence_in(session, game) == OTHER_SERVER)
        write_action(json, "Its server has moved here", "play here");
    if (presence_in(session, game) >= GAME_GONE)
        return;
    write_action(json, "Invite others to watch", OPEN_LINK " watch");
    if (is_seated_here(session))
        write_action(json, "Move to another browser", OPEN_LINK " seat");
    if (is_seated_here(session) && is_full(&game->live) && !may_leave_server(session, game))
        write_action(json, "Say something", OPEN_GREETINGS);
    if (awaits_friend(game))
        write_action(json, "Withdraw the invitation", "withdraw");
    else if (has_seat(game) && game->outcome == ONGOING)
        write_action(json, "Resign", OPEN_RESIGN);
}

void write_greetings(Text *json) {
    json_open_array(json, "actions");
    for (Greeting greeting = HELLO; greeting < GREETINGS; greeting++)
        write_action(json, greeting_words[greeting],
                     short_printf("say %s", greeting_words[greeting]).chars);
    json_close_array(json);
}
