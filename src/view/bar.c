#include "view/bar.h"

#include "core/notation.h"
#include "play/asking.h"
#include "view/action.h"
#include "words/topics.h"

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
    bool running = is_running_by_itself(session) && !is_over(session);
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
        write_way_back(json, session);
}

void write_bar(const Session *session, const Display *display, Text *json) {
    json_open_array(json, "bar");
    if (display->kind)
        write_buttons(json, display->bar, COUNT_OF(display->bar));
    else
        write_activity_bar(session, json);
    json_close_array(json);
}
