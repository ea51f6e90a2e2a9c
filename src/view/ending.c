/* The card that ends a game: who won, who is waiting, and what to do next. */
#include "view/page.h"

#include "core/speech.h"
#include "play/activities/activities.h"
#include "words/ladder.h"
#include "words/players.h"
#include "words/score.h"
#include "words/topics.h"

/* NULL unless the person played a game against a level. */
static const Level *opponent_in(const SavedGame *game) {
    return game->activity->is_game && is_against_computer(game)
               ? &players_of(&game->record.rules)->levels[opponent_of(game)->level]
               : NULL;
}

static ShortString result_title(const Session *session) {
    const SavedGame *game = open_game(session);
    const Level *opponent = opponent_in(game);
    Perspective pov = session_perspective(session);
    if (game->outcome == DRAWN)
        return turn_phrase(game, shown_position(session), pov);
    if (!opponent && !is_you(game->outcome, pov) && game->seats[game->outcome].name.chars[0])
        return short_printf("%s wins", game->seats[game->outcome].name.chars);
    if (!opponent)
        return subject_does(open_rules(session), game->outcome, pov, "win");
    return short_printf(game->outcome == game->own ? "You beat %s!" : "%s wins", opponent->title);
}

static void say_how_it_ended(const Session *session, Text *text) {
    const SavedGame *game = open_game(session);
    const Rules *rules = open_rules(session);
    if (game->outcome == DRAWN)
        say(text, "The board is full.");
    else if (game->record.resigned != NOBODY)
        say_concession(&game->record, player_title(game, game->record.resigned).chars, text);
    else
        speech_of(rules)->describe_win(rules, shown_position(session), session_perspective(session),
                                       text);
}

static void say_result(const Session *session, const Level *waiting, Text *text) {
    const SavedGame *game = open_game(session);
    if (waiting && game->outcome == game->own) {
        say_waiting(waiting, text);
        return;
    }
    if (is_worth_reviewing(game))
        say(text, "Good try!");
    say_how_it_ended(session, text);
    if (!opponent_in(game)) {
        if (is_live(game) || (game->activity->has_score && saved_game_has_result(game)))
            say_totals(session_library(session), game, text);
    } else if (game->outcome == game->own) {
        say(text, "There is no stronger opponent.");
    } else if (game->record.history.first != game->own ||
               !players_of(open_rules(session))->drawless) {
        say_summit(game, text);
    }
}

static void write_next_steps(const Session *session, const Level *waiting, Text *json) {
    const SavedGame *game = open_game(session);
    Button step = owes_link(session) ? button("Send the link", "", PRIMARY) : next_step(session);
    write_button(json, step.label.chars, step.line.chars[0] ? step.line.chars : OPEN_SHARE,
                 PRIMARY);
    if (waiting && is_worth_reviewing(game))
        write_action(json, take_on(waiting).label.chars, take_on(waiting).line.chars);
    else if (step.line.chars[0] && !game->activity->course && !is_worth_reviewing(game))
        write_action(json, "Share", OPEN_SHARE);
    if (game->attempt.date && !session_host(session)->embedded)
        write_action(json, "Past days", "@days");
}

void write_ending(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    const Level *opponent = opponent_in(game);
    const Level *waiting = waiting_opponent(session);
    Text *text = json_text(json, "text");
    ShortString title = say_conclusion(session, text);
    if (text->length == text->start)
        say_result(session, waiting, text);
    json_string(json, "kind", "ending");
    json_string(json, "title", title.chars[0] ? title.chars : result_title(session).chars);
    if (opponent)
        write_opponent(json, "opponent", opponent,
                       game->outcome == game->own && saved_game_has_result(game));
    if (waiting)
        write_opponent(json, "waiting", waiting, false);
    json_open_array(json, "actions");
    if (!write_live_actions(session, json))
        write_next_steps(session, waiting, json);
}
