/* Buttons, and the bar of them that is always in view. A button keeps its place for as long as the
 * bar is for the same thing, so that nothing slides under a finger. */
#include "view/page.h"

#include "core/notation.h"
#include "play/asking.h"
#include "play/returning.h"
#include "words/topics.h"

void write_button(Text *json, const char *label, const char *command, Emphasis emphasis) {
    json_open_object(json, NULL);
    json_string(json, "label", label);
    json_string(json, "command", command);
    json_string(json, "emphasis", emphasis == PRIMARY ? "primary" : emphasis == IDLE ? "idle" : "");
    json_close_object(json);
}

void write_action(Text *json, const char *label, const char *command) {
    write_button(json, label, command, ORDINARY);
}

void write_buttons(Text *json, const Button *buttons, int count) {
    for (const Button *each = buttons; each < buttons + count; each++)
        if (each->label.chars[0])
            write_button(json, each->label.chars, each->line.chars, each->emphasis);
}

void write_way_back(Text *json, const Session *session) {
    write_buttons(json, (Button[]){way_back(session)}, 1);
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
        /* A new game would look like this one, and leave a classmate waiting. */
        if (game->live.in_room && !is_over(session))
            write_action(json, "The room", "@room");
        else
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
