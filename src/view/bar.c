#include "view/bar.h"

#include "core/notation.h"
#include "play/asking.h"
#include "play/session_private.h"
#include "view/action.h"
#include "view/proof.h"
#include "words/topics.h"

/* The first mistake after the cursor, or else the first of all; or -1. */
static int next_mistake(const Session *session) {
    const Review *review = known_review(session);
    int found = -1;
    for (int ply = 0; review && ply < open_history(session)->count; ply++) {
        if (is_mistake(review, ply) && ply > shown_plies(session))
            return ply;
        if (is_mistake(review, ply) && found < 0)
            found = ply;
    }
    return found;
}

/* At the end it tries every mistake in turn, and before one, that one. */
static bool offers_try(const Session *session) {
    const Review *review = known_review(session);
    int from = is_looking_back(session) ? shown_plies(session) : 0;
    int mistake = review && count_people(open_game(session)) > 0
                      ? next_own_mistake(open_game(session), review, from)
                      : -1;
    return is_looking_back(session) ? mistake == from : mistake >= 0;
}

static void write_review_bar(const Session *session, Text *json) {
    int mistake = next_mistake(session);
    write_button(json, "Previous", "previous",
                 idle_if(shown_plies(session) == open_game(session)->base));
    write_button(json, "Next", "next", idle_if(!is_looking_back(session)));
    if (mistake < 0)
        write_button(json, "Next slip", "review", IDLE);
    else
        write_action(json, "Next slip", short_printf("goto %d", mistake).chars);
    if (offers_try(session))
        write_button(json, "Try it", "try", PRIMARY);
    else
        write_button(json, "Play on", "play", idle_if(is_over(session)));
    write_action(json, "Close", "close");
}

static void write_trying_bar(const Session *session, Text *json) {
    bool seeking = is_seeking(session);
    write_button(json, "Hint", "hint", idle_if(!seeking));
    if (seeking)
        write_action(json, "Show me", short_printf("goto %d", shown_plies(session)).chars);
    else
        write_action(json, "Play it out", "play");
    write_button(json, seeking ? "Skip" : "Next", "next", seeking ? ORDINARY : PRIMARY);
    write_action(json, "Close", "close");
}

static void write_editing_bar(const SavedGame *game, unsigned offers, Text *json) {
    const Rules *rules = &game->record.rules;
    Side other = other_side(game->own);
    write_action(json, "Undo", "undo");
    if (offers & OFFER_DRAWING) {
        write_action(json, "Tidy", "tidy");
        write_action(json, "Gallery", OPEN_CHOICES);
    } else {
        write_action(json, short_printf("Switch to %s", side_name(rules, other)).chars,
                     short_printf("side %s", side_id(rules, other)).chars);
        write_action(json, "Who wins?", "who");
    }
    write_action(json, "Clear", "clear");
    write_button(json, again_label(game), "play", PRIMARY);
}

static void write_watching_bar(const Session *session, Text *json) {
    bool running = session->state.pace == RUNNING && !is_over(session);
    write_button(json, "Step", "step", idle_if(is_over(session)));
    write_button(json, running ? "Pause" : "Run", running ? "pause" : "play",
                 idle_if(is_over(session)));
}

static void write_activity_bar(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    unsigned offers = hints_of(session).offers;
    if (offers & OFFER_EDITING)
        write_editing_bar(game, offers, json);
    if (offers & OFFER_WATCHING)
        write_watching_bar(session, json);
    if (offers & OFFER_PLAYING) {
        write_action(json, "Undo", "undo");
        write_button(json, is_over(session) ? "Review" : "Hint",
                     is_over(session) ? "review" : "hint", idle_if(hints_of(session).uncoached));
    }
    if (offers & OFFER_SPECTATING) {
        write_action(json, "Previous", "previous");
        write_action(json, "Status", "status");
    }
    if (offers & (OFFER_PLAYING | OFFER_WATCHING)) {
        write_action(json, "Status", "status");
        write_action(json, again_label(game), "new");
    }
    if (game->activity->is_game)
        write_action(json, "Settings", OPEN_SETTINGS);
    else
        write_way_back(json, session_tab(session));
}

void write_bar(const Session *session, Text *json) {
    json_open_array(json, "bar");
    if (session->state.overlay.proof)
        write_proof_bar(session, json);
    else if (session_tab(session)->trying)
        write_trying_bar(session, json);
    else if (session->state.overlay.review)
        write_review_bar(session, json);
    else
        write_activity_bar(session, json);
    json_close_array(json);
}
