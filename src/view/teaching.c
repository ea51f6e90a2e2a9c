#include "view/teaching.h"

#include "coach/puzzle.h"
#include "core/json.h"
#include "core/options.h"
#include "core/registry.h"
#include "core/solver.h"
#include "core/speech.h"
#include "view/action.h"

static void write_board_choice(void *json, BoardChoice choice) {
    json_open_object(json, NULL);
    json_string(json, "label", short_printf("%s %s", choice.menu, choice.label.chars).chars);
    json_string(json, "options", choice.options.chars);
    json_bool(json, "current", choice.current);
    json_close_object(json);
}

/* They explain why the first player wins, which is so only where there is a pairing. */
static void write_proofs(const Solver *solver, Text *json) {
    json_open_array(json, "proofs");
    if (solver->prover && solver->pairing) {
        write_action(json, "The proof on a small board", "proof small");
        write_action(json, "Why the grids are duals", "proof duals");
    }
    json_close_array(json);
}

static void write_game(const Game *game, Text *json) {
    Rules rules = rules_preset(game);
    json_open_object(json, NULL);
    json_string(json, "id", game->id);
    json_string(json, "title", game->title);
    json_string(json, "tagline", game->tagline);
    json_bool(json, "featured", game->featured);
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
