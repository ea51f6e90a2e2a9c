/* The games, for the first screen, the help pages and the screen for teachers. */
#include "view/page.h"

#include "coach/puzzle.h"
#include "core/options.h"
#include "core/player.h"
#include "core/registry.h"
#include "core/solver.h"
#include "core/speech.h"
#include "view/board.h"
#include "words/help.h"
#include "words/ladder.h"

/* Real play makes a livelier picture than an empty board. */
static void write_sample(const Game *game, Text *json) {
    Rules rules = rules_preset(game);
    Position position = position_start(&rules, 0);
    Error unused; /* the conformance tests check every sample */
    Move move;
    for (const char *rest = game->sample;
         *rest && read_move(&rules, &position, next_word(&rest).chars,
                            (Perspective){.listener = position.to_move}, &move, &unused);)
        position_play(&rules, &position, move);
    write_picture("picture", &rules, &position, NO_MOVE, 0, json);
}

static void write_commands(const Game *game, Text *json) {
    json_open_array(json, "topics");
    for (int topic = 0; topic < HELP_TOPICS; topic++) {
        json_open_object(json, NULL);
        json_string(json, "title", capitalized(short_printf("%s", help_topic_id(topic))).chars);
        json_open_array(json, "commands");
        for (int i = 0; command_at(i); i++)
            if (is_in_topic(command_at(i), game, topic))
                json_pair(json, command_usage(command_at(i)).chars, command_summary(command_at(i)));
        json_close_array(json);
        json_close_object(json);
    }
    json_close_array(json);
}

/* All but a best line start on a board of their own, and leave the person's game as it is. */
static void write_ways(const Rules *rules, Text *json) {
    json_open_array(json, "ways");
    if (rules->game->tutorial)
        write_action(json, "Tutorial", "tutorial");
    write_action(json, "Puzzle", "puzzle");
    if (solver_of(rules)->pairing)
        write_action(json, "Lesson", "lesson");
    write_action(json, "Proof", solver_of(rules)->prover ? "proof new" : "proof");
    write_action(json, "Watch", "watch new");
    write_action(json, speech_of(rules)->setup_title, "setup new");
    json_close_array(json);
}

void write_help(const Game *game, const Rules *open, Text *json) {
    const Speech *speech = game->mechanics->speech;
    const Players *players = game->mechanics->players;
    Rules rules = rules_preset(game);
    bool custom = open->game == game && speech->describe_custom_rules && !open->unplayable &&
                  !rules_equal(open, &rules);
    Position start = position_start(custom ? open : &rules, 0);
    write_picture("picture", custom ? open : &rules, &start, NO_MOVE, 0, json);
    if (custom)
        speech->describe_custom_rules(open, json_text(json, "rules"));
    else
        json_string(json, "rules", game->rules);
    say(json_text(json, "pointing"), "%s", speech->pointing);
    if (speech->dragging)
        say(json, "%s", speech->dragging);
    json_string(json, "controls", speech->controls);
    json_string(json, "origins", game->origins);
    json_string(json, "method", solver_of(&rules)->method);
    json_open_array(json, "keys");
    for (int i = 0; i < COUNT_OF(speech->keys) && speech->keys[i][0]; i++)
        json_pair(json, speech->keys[i][0], speech->keys[i][1]);
    json_close_array(json);
    json_open_array(json, "levels");
    for (int i = 0; i < players->named_count; i++)
        json_pair(json, players->levels[i].title, players->levels[i].rule);
    json_close_array(json);
    Text *ladder = json_text(json, "ladder");
    if (players->ladder)
        say(ladder, "These lie on a ladder of %d steps, each a little stronger than the last.",
            players->step_count);
    say_ladder_rules(game, ladder);
    write_ways(&rules, json);
    write_commands(game, json);
}

static void open_entry(const Game *game, Text *json) {
    json_open_object(json, NULL);
    json_string(json, "id", game->id);
    json_string(json, "title", game->title);
    json_string(json, "tagline", game->tagline);
    json_bool(json, "featured", game->featured);
    json_bool(json, "major", game->featured || game->mechanics->players->ladder);
}

void write_catalogue(Text *json) {
    json_open_array(json, "games");
    for (int i = 0; game_at(i); i++) {
        open_entry(game_at(i), json);
        if (!game_at(i)->specialist)
            write_sample(game_at(i), json);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_board_choice(void *json, BoardChoice choice) {
    json_open_object(json, NULL);
    say(json_text(json, "label"), "%s %s", choice.menu, choice.label.chars);
    json_string(json, "options", choice.options.chars);
    json_bool(json, "current", choice.current);
    json_close_object(json);
}

/* The proofs explain why the first player wins, so only a game with a pairing offers them. */
static void write_proofs(const Solver *solver, Text *json) {
    json_open_array(json, "proofs");
    if (solver->prover && solver->pairing) {
        write_action(json, "The proof, step by step", "proof new");
        write_action(json, "Why the grids are duals", "proof duals");
    }
    json_close_array(json);
}

static void write_game(const Game *game, Text *json) {
    Rules rules = rules_preset(game);
    open_entry(game, json);
    json_bool(json, "specialist", game->specialist);
    json_string(json, "editor", speech_of(&rules)->setup_title);
    write_proofs(solver_of(&rules), json);
    json_open_array(json, "boards");
    boards_of(&rules)->offer_boards(&rules, false, write_board_choice, json);
    json_close_array(json);
    json_close_object(json);
}

void write_teaching(Text *json) {
    json_open_array(json, "games");
    for (int i = 0; game_at(i); i++)
        write_game(game_at(i), json);
    json_close_array(json);
    json_open_array(json, "grades");
    for (Grade grade = GRADE_EASY; grade < GRADE_COUNT; grade++)
        json_string(json, NULL, grade_ids[grade]);
    json_close_array(json);
}
