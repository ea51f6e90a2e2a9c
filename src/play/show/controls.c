/* The page's menus and buttons. Each stands for a typed command, so touch can do all that typing
 * can. */
#include "core/json.h"
#include "core/notation.h"
#include "core/options.h"
#include "core/player.h"
#include "core/solver.h"
#include "core/speech.h"
#include "play/coach/puzzle.h"
#include "play/show/view.h"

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

static void offer_opponents(const Table *table, Text *json) {
    for (int level = 0; level < players_of(&table->record.rules)->level_count; level++)
        write_choice(json, "Opponent", players_of(&table->record.rules)->levels[level].title,
                     name_of("level %s", players_of(&table->record.rules)->levels[level].id).chars,
                     level == table->opponent);
    write_choice(json, "Opponent", "A friend", "level human", table->opponent == HUMAN);
}

static void offer_watched_levels(const Table *table, Text *json) {
    const Rules *rules = &table->record.rules;
    for (Side side = 0; side < 2; side++) {
        for (int level = 0; level < players_of(rules)->level_count; level++) {
            int levels[2] = {table_player(table, 0), table_player(table, 1)};
            levels[side] = level;
            write_choice(json, name_of("%s's level", side_name(rules, side)).chars,
                         players_of(rules)->levels[level].title,
                         name_of("watch %s %s", players_of(rules)->levels[levels[0]].id,
                                 players_of(rules)->levels[levels[1]].id)
                             .chars,
                         level == table_player(table, side));
        }
    }
}

static void write_choices(const Table *table, Text *json) {
    const Rules *rules = &table->record.rules;
    switch (table->activity) {
    case LEARNING:
        for (int stage = 1; stage <= LESSON_STAGES; stage++)
            write_choice(json, "Stage", name_of("%d", stage).chars,
                         name_of("lesson %d", stage).chars, stage == table->stage + 1);
        return;
    case SOLVING:
        for (int grade = 0; grade < GRADE_COUNT; grade++)
            write_choice(json, "Grade", capitalized(name_of("%s", grade_ids[grade])).chars,
                         name_of("puzzle %s", grade_ids[grade]).chars, grade == table->stage);
        return;
    case EDITING:
        offer_sides(rules, "Adding for", "side", table->person, json);
        offer_sides(rules, "First to move", "first", table->record.history.first, json);
        break;
    case WATCHING:
        offer_watched_levels(table, json);
        break;
    default:
        offer_opponents(table, json);
        if (!has_two_people(table))
            offer_sides(rules, "Your side", "side", table->person, json);
    }
    boards_of(rules)->offer_boards(rules, table->activity == EDITING, write_choice, json);
}

void write_controls(Session *session, Text *json) {
    const Table *table = session_table(session);
    json_open_array(json, "choices");
    write_choices(table, json);
    json_close_array(json);

    json_open_array(json, "coach");
    write_action(json, "Review", "review");
    write_action(json, "Proof", "proof");
    if (session->state.show_values)
        write_action(json, "Hide values", "values off");
    else
        write_action(json, "Show values", "values on");
    if (solver_of(&table->record.rules)->pairing)
        write_action(json, "Lesson", "lesson");
    write_action(json, "Puzzle", "puzzle");
    write_action(json, "Daily puzzle", "daily");
    write_action(json, "Watch", "watch");
    write_action(json, speech_of(&table->record.rules)->setup_title, "setup");
    json_close_array(json);

    json_open_array(json, "more");
    write_action(json, "Last move", "last");
    write_action(json, "Legal moves", "moves");
    write_action(json, "History", "history");
    write_action(json, "Whole board", "board");
    write_action(json, "Who is winning?", "who");
    write_action(json, "Redo", "redo");
    write_action(json, "Resign", "resign");
    write_action(json, "Reset score", "score reset");
    json_close_array(json);
}
