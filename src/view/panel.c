/* What stays beside the latest reply: a task, a forecast or a mode's heading. */
#include "view/page.h"

#include "core/notation.h"
#include "play/activities/activities.h"
#include "play/asking.h"
#include "words/advice.h"
#include "words/narration.h"
#include "words/topics.h"

/* Returns where to write the panel's text. */
static Text *write_heading(const char *kind, const char *title, Text *json) {
    json_string(json, "kind", kind);
    json_string(json, "title", title);
    return json_text(json, "text");
}

static void write_mode(const Session *session, const Display *display, Text *json) {
    Text *text = write_heading(display->kind, display->title.chars, json);
    if (display->captioned)
        narrate(session, &display->caption, text);
    if (display->chart)
        write_chart(session, display->chart, json);
    if (display->key) {
        json_open_object(json, "key");
        for (int i = 0; display->key[i][0]; i++)
            json_string(json, display->key[i][0], display->key[i][1]);
        json_close_object(json);
    }
    json_open_array(json, "actions");
    write_buttons(json, display->actions, COUNT_OF(display->actions));
    write_live_actions(session, json);
}

/* At most one button, for a game that is waiting for something other than a move. */
static void write_nudge(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    const TabState *tab = session_tab(session);
    const OpenGame *left = tab->earlier_count > 0 ? &tab->earlier[tab->earlier_count - 1] : NULL;
    if (write_live_actions(session, json))
        return;
    if (count_people(game) > 0 && computer_is_to_move(session) && computer_waits(session))
        write_button(json, "Play on", "play", PRIMARY);
    else if (owes_link(session))
        write_button(json, "Send the link", OPEN_SHARE, PRIMARY);
    else if (game->activity->is_game && !tab->open.saved && left && left->saved &&
             left->game.outcome == ONGOING)
        write_action(json, "Back to your game", "back");
}

static void write_activity(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    Job job = forecast_job(session);
    const Answer *answer = known_answer(session, &job);
    bool editing = hints_of(session).offers & OFFER_EDITING;
    Text *text = write_heading(game->activity->id, activity_title(game).chars, json);
    if (has_task(game))
        say_instructions(session, true, text);
    if (editing)
        say(text, "%s moves first.", side_name(open_rules(session), game->record.history.first));
    if (editing && answer)
        say_forecast(open_rules(session), &answer->forecast, game->record.history.first, text);
    json_open_array(json, "actions");
    write_nudge(session, json);
}

/* Each kind of panel ends with its "actions", and leaves that array open. */
void write_panel(const Session *session, const Display *display, Text *json) {
    json_open_object(json, "panel");
    if (display->kind)
        write_mode(session, display, json);
    else if (has_ended(session))
        write_ending(session, json);
    else
        write_activity(session, json);
    json_close_array(json);
    json_close_object(json);
}
