/* The commands that have no button on the screen, in groups. */
#include "view/page.h"

#include "core/notation.h"
#include "core/speech.h"
#include "play/commands.h"

static void open_group(Text *json, const char *title, bool folded) {
    json_open_object(json, NULL);
    json_string(json, "title", title);
    json_bool(json, "folded", folded);
    json_open_array(json, "actions");
}

static void close_group(Text *json) {
    json_close_array(json);
    json_close_object(json);
}

static void write_this_game(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    unsigned offers = hints_of(session).offers;
    bool has_moves = !(offers & OFFER_EDITING) && !is_only_proof(session);
    open_group(json, "This game", false);
    write_action(json, "Share, save or print", OPEN_SHARE);
    write_action(json, is_unseated(game) ? "Board and first move" : "Choose a game", OPEN_CHOICES);
    write_action(json, "Play a friend", OPEN_FRIEND);
    write_live_menu(session, json);
    if (has_moves) {
        write_action(json, "Review", "review");
        write_action(json, "Try your mistakes", "try");
    }
    write_action(json, "Proof", "proof");
    if (shows_values(session))
        write_action(json, "Hide values", "values off");
    else
        write_action(json, "Show values", "values on");
    if (!game->activity->is_game)
        write_action(json, "Hint", "hint");
    if (game->undone > 0 || offers & OFFER_REDO)
        write_action(json, "Redo", "redo");
    if (has_moves && !is_over(session) && count_people(game) > 0 && !is_live(game))
        write_action(json, "Resign", "resign");
    if (game->activity->is_game)
        write_way_back(json, session);
    close_group(json);
}

static void write_learning(const Rules *rules, Text *json) {
    open_group(json, "Learn", false);
    if (rules->game->tutorial)
        write_action(json, "Tutorial", "tutorial");
    write_action(json, "Puzzle", "puzzle");
    write_action(json, "Daily puzzle", "daily");
    if (command_suits(find_command("lesson"), rules->game))
        write_action(json, "Lesson", "lesson");
    write_action(json, "Watch", "watch");
    write_action(json, speech_of(rules)->setup_title, "setup");
    write_action(json, "Projector", OPEN_PROJECTOR);
    close_group(json);
}

static void write_questions(const Rules *rules, Text *json) {
    open_group(json, "Ask about the position", true);
    write_action(json, "Threats", "threats");
    for (Side side = 0; side < 2; side++)
        write_action(json, short_printf("%s's shortest way", side_name(rules, side)).chars,
                     short_printf("route %s", side_id(rules, side)).chars);
    write_action(json, "Who is winning?", "who");
    write_action(json, "Last move", "last");
    write_action(json, "Repeat", "repeat");
    write_action(json, "Legal moves", "moves");
    write_action(json, "History", "history");
    write_action(json, "Whole board", "board");
    write_action(json, "Every slip", "review all");
    close_group(json);
}

void write_menu(const Session *session, Text *json) {
    json_open_array(json, "groups");
    write_this_game(session, json);
    write_learning(open_rules(session), json);
    write_questions(open_rules(session), json);
    open_group(json, "Scores", true);
    write_action(json, "Ladder", "ladder");
    write_action(json, "This score", "score");
    write_action(json, "Every score", "score all");
    write_action(json, "Reset score", "score reset");
    write_action(json, "Restore score", "score restore");
    close_group(json);
    json_close_array(json);
}
