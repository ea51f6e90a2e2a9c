/* The card that ends a game: who won, and what to do next. */
#include "view/page.h"

#include "core/speech.h"
#include "play/activities/activities.h"
#include "words/ladder.h"
#include "words/players.h"
#include "words/score.h"
#include "words/topics.h"

static void say_result(const Session *session, Text *text) {
    const SavedGame *game = open_game(session);
    const Rules *rules = open_rules(session);
    if (game->outcome == DRAWN)
        say(text, "The board is full.");
    else if (game->record.resigned != NOBODY)
        say(text, "%s resigned.", player_title(game, game->record.resigned).chars);
    else
        speech_of(rules)->describe_win(rules, shown_position(session), session_perspective(session),
                                       text);
    if (!game->activity->has_score && !is_live(game))
        return;
    say_milestone(session_library(session), game, text);
    if (game->outcome != game->own)
        say_summit(game, text);
    text_add(text, "\n");
    say_totals(session_library(session), game, text);
}

void write_ending(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    Perspective pov = session_perspective(session);
    Button step = owes_link(session) ? button("Send the link", "", PRIMARY) : next_step(session);
    Text *text = json_text(json, "text");
    ShortString title = say_conclusion(session, text);
    if (text->length == text->start)
        say_result(session, text);
    if (!title.chars[0])
        title = game->outcome == DRAWN
                    ? turn_phrase(game, shown_position(session), pov)
                    : subject_does(open_rules(session), game->outcome, pov, "win");
    json_string(json, "kind", "ending");
    json_string(json, "title", title.chars);
    json_open_array(json, "actions");
    if (write_live_actions(session, json))
        return;
    write_button(json, step.label.chars, step.line.chars[0] ? step.line.chars : OPEN_SHARE,
                 PRIMARY);
    if (step.line.chars[0] && !game->activity->course)
        write_action(json, "Share", OPEN_SHARE);
}
