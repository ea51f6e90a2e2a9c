#include "view/controls.h"

#include "coach/puzzle.h"
#include "core/json.h"
#include "core/notation.h"
#include "core/options.h"
#include "core/player.h"
#include "core/speech.h"
#include "play/activities/activities.h"
#include "play/commands.h"

void write_action(Text *json, const char *label, const char *command) {
    json_open_object(json, NULL);
    json_string(json, "label", label);
    json_string(json, "command", command);
    json_close_object(json);
}

static void write_choice(void *json, const char *menu, const char *label, const char *command,
                         bool current) {
    json_open_object(json, NULL);
    json_string(json, "menu", menu);
    json_string(json, "label", label);
    json_string(json, "command", command);
    json_bool(json, "current", current);
    json_close_object(json);
}

static void offer_sides(const Rules *rules, const char *menu, const char *command, Side current,
                        Text *json) {
    for (Side side = 0; side < 2; side++)
        write_choice(json, menu, side_name(rules, side),
                     name_of("%s %s", command, side_id(rules, side)).chars, side == current);
}

static void offer_opponents(const Kept *game, Text *json) {
    for (int level = 0; level < players_of(&game->record.rules)->level_count; level++)
        write_choice(json, "Opponent", players_of(&game->record.rules)->levels[level].title,
                     name_of("level %s", players_of(&game->record.rules)->levels[level].id).chars,
                     level == opponent_of(game)->level);
    write_choice(json, "Opponent", "A friend", "level human", opponent_of(game)->level == NO_LEVEL);
}

static void offer_watched_levels(const Kept *game, Text *json) {
    const Rules *rules = &game->record.rules;
    for (Side side = 0; side < 2; side++) {
        for (int level = 0; level < players_of(rules)->level_count; level++) {
            int levels[2] = {game->seats[0].level, game->seats[1].level};
            levels[side] = level;
            write_choice(json, name_of("%s's level", side_name(rules, side)).chars,
                         players_of(rules)->levels[level].title,
                         name_of("watch %s %s", players_of(rules)->levels[levels[0]].id,
                                 players_of(rules)->levels[levels[1]].id)
                             .chars,
                         level == game->seats[side].level);
        }
    }
}

static void write_choices(const Kept *game, unsigned offers, Text *json) {
    const Rules *rules = &game->record.rules;
    for (int stage = 1; offers & MENU_STAGE && stage <= LESSON_STAGES; stage++)
        write_choice(json, "Stage", name_of("%d", stage).chars, name_of("lesson %d", stage).chars,
                     stage == game->stage + 1);
    for (int grade = 0; offers & MENU_GRADE && grade < GRADE_COUNT; grade++)
        write_choice(json, "Grade", capitalized(name_of("%s", grade_ids[grade])).chars,
                     name_of("puzzle %s", grade_ids[grade]).chars, grade == game->stage);
    if (offers & OFFER_EDITING) {
        offer_sides(rules, "Adding for", "side", game->own, json);
        offer_sides(rules, "First to move", "first", game->record.history.first, json);
    }
    if (offers & MENU_LEVELS)
        offer_watched_levels(game, json);
    if (offers & MENU_OPPONENT)
        offer_opponents(game, json);
    if (offers & MENU_OWN_SIDE)
        offer_sides(rules, "Your side", "side", game->own, json);
    if (offers & MENU_BOARD)
        boards_of(rules)->offer_boards(rules, offers & OFFER_EDITING, write_choice, json);
}

void write_controls(const Session *session, Text *json) {
    const Kept *game = open_game(session);
    json_open_array(json, "choices");
    write_choices(game, game->activity->guide(session).offers, json);
    json_close_array(json);

    json_open_array(json, "coach");
    write_action(json, "Review", "review");
    write_action(json, "Proof", "proof");
    if (session->state.show_values)
        write_action(json, "Hide values", "values off");
    else
        write_action(json, "Show values", "values on");
    if (command_suits(find_command("lesson"), game->record.rules.game))
        write_action(json, "Lesson", "lesson");
    write_action(json, "Puzzle", "puzzle");
    write_action(json, "Daily puzzle", "daily");
    write_action(json, "Watch", "watch");
    write_action(json, speech_of(&game->record.rules)->setup_title, "setup");
    json_close_array(json);

    json_open_array(json, "more");
    write_action(json, "Last move", "last");
    write_action(json, "Legal moves", "moves");
    write_action(json, "History", "history");
    write_action(json, "Whole board", "board");
    write_action(json, "Who is winning?", "who");
    write_action(json, "Redo", "redo");
    write_action(json, "Resign", "resign");
    write_action(json, "Every score", "score all");
    write_action(json, "Reset score", "score reset");
    write_action(json, "Restore score", "score restore");
    json_close_array(json);
}
