/* More: at most five buttons and three folds, with only what works now. With the buttons on the
 * screen they reach every command, for those who do not type. */
#include "view/page.h"

#include "core/notation.h"
#include "core/speech.h"
#include "play/asking.h"
#include "play/commands.h"

/* One with a title is folded away. */
static void open_group(Text *json, const char *title) {
    json_open_object(json, NULL);
    json_string(json, "title", title);
    json_open_array(json, "actions");
}

static void close_group(Text *json) {
    json_close_array(json);
    json_close_object(json);
}

static void offer(Text *json, bool works, const char *label, const char *command) {
    if (works)
        write_action(json, label, command);
}

/* A mode may have put a position of its own on the board. */
static bool shows_game_in_play(const Session *session) {
    return !is_over(session) && board_position(session) == shown_position(session);
}

static bool may_show_moves(const Session *session) {
    return shows_game_in_play(session) && !keeps_secret(session);
}

static void write_this_game(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    bool local = !is_live(game);
    open_group(json, "");
    offer(json,
          has_coach(session) && !keeps_secret(session) &&
              board_position(session) == shown_position(session) && !is_unseated(game) &&
              !is_only_proof(session),
          "Explore", "explore");
    offer(json,
          local && !side_line(session) &&
              (game->undone > 0 || hints_of(session).offers & OFFER_REDO),
          "Redo", "redo");
    write_action(json, "Share, save or print", OPEN_SHARE);
    offer(json, local && !session_host(session)->embedded, "Play a friend", OPEN_FRIEND);
    offer(json, local && game->activity->is_game && !is_over(session) && count_people(game) > 0,
          "Resign", "resign");
    write_live_menu(session, json);
    close_group(json);
}

static void write_questions(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    const Rules *rules = open_rules(session);
    bool coach = has_coach(session);
    bool has_moves = game->record.history.count > game->base;
    open_group(json, "Ask the coach");
    offer(json, coach && shows_game_in_play(session) && !game->activity->is_game, "Hint", "hint");
    offer(json, shows_values(session), "Hide values", "values off");
    offer(json, !shows_values(session) && coach && may_show_moves(session), "Show values",
          "values on");
    offer(json, coach && shows_game_in_play(session), "Who is winning?", "who");
    offer(json, coach && has_moves, "Review", "review");
    offer(json, coach && may_show_moves(session), "Proof", "proof");
    offer(json, may_show_moves(session), "Threats", "threats");
    for (Side side = 0; side < 2; side++)
        offer(json, may_show_moves(session),
              short_printf("%s's shortest way", side_name(rules, side)).chars,
              short_printf("route %s", side_id(rules, side)).chars);
    offer(json, has_moves, "Last move", "last");
    offer(json, has_moves, "History", "history");
    offer(json, shows_game_in_play(session), "Legal moves", "moves");
    write_action(json, "Repeat", "repeat");
    write_action(json, "Whole board", "board");
    write_action(json, "Look", "@look");
    close_group(json);
}

static void write_activities(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    const Rules *rules = open_rules(session);
    open_group(json, "Play something else");
    if (game->activity->is_game)
        write_way_back(json, session);
    write_action(json, is_unseated(game) ? "Board and first move" : "Choose a game", OPEN_CHOICES);
    offer(json, is_live(game), "Play a friend", OPEN_FRIEND);
    write_action(json, "Daily puzzle", "daily");
    write_action(json, "Puzzle", "puzzle");
    offer(json, rules->game->tutorial, "Tutorial", "tutorial");
    offer(json, command_suits(find_command("lesson"), rules->game), "Lesson", "lesson");
    offer(json, !rules->unplayable, "Watch", "watch");
    write_action(json, speech_of(rules)->setup_title, "setup");
    close_group(json);
}

static bool has_results(const Session *session, bool cleared) {
    const Library *library = session_library(session);
    for (int i = 0; i < library->count; i++) {
        const SavedGame *game = library_at(library, i);
        if (game->record.rules.game == open_rules(session)->game && saved_game_has_result(game) &&
            game->cleared == cleared)
            return true;
    }
    return false;
}

static void write_yours(const Session *session, Text *json) {
    bool stored = !session_host(session)->embedded;
    bool scored = has_results(session, false);
    open_group(json, stored ? "Your games and settings" : "Settings");
    offer(json, stored, "Your games", "#games");
    offer(json, stored, "Your progress", "#progress");
    write_action(json, "Help", short_printf("#%s/help", open_rules(session)->game->id).chars);
    write_action(json, "Settings", OPEN_SETTINGS);
    write_action(json, "Projector", OPEN_PROJECTOR);
    offer(json, scored, "Every score", "score all");
    offer(json, scored, "Reset score", "score reset");
    offer(json, has_results(session, true), "Restore score", "score restore");
    close_group(json);
}

void write_menu(const Session *session, Text *json) {
    json_open_array(json, "groups");
    write_this_game(session, json);
    write_questions(session, json);
    write_activities(session, json);
    write_yours(session, json);
    json_close_array(json);
}
