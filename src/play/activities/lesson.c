/* The lesson: a pairing that wins, one idea to a stage. */
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/activities/exercise.h"
#include "play/moving.h"
#include "play/opening.h"
#include "play/session_private.h"

/* Side 0 follows the pairing, whoever plays it. */
static Move paired_move(const Record *record, int plies) {
    const Pairing *pairing = solver_of(&record->rules)->pairing;
    return plies == 0 ? pairing->opening
                      : pairing->partner(&record->rules, last_move(&record->history, plies));
}

/* The pairing's move, or NO_MOVE once side 0 has left the pairing. */
static Move next_paired_move(const Record *record, int plies) {
    for (int ply = 0; ply < plies; ply += 2)
        if (record->history.moves[ply] != paired_move(record, ply))
            return NO_MOVE;
    return paired_move(record, plies);
}

static Side learner_at(int stage) {
    return stage == STAGE_WHY ? 1 : 0;
}

static bool open_stage(Session *session, int stage) {
    Rules rules = rules_preset(open_rules(session)->game);
    if (!rules_change(&rules, solver_of(&rules)->pairing->stage_options[stage], &session->error))
        return false;
    const Players *players = players_of(&rules);
    SavedGame game =
        saved_game_new(&lesson_activity, record_empty(&rules, 0), seed_for_visit(session));
    saved_game_seat(&game, learner_at(stage),
                    stage < STAGE_WHY ? players->shallow_level : players->best_level);
    game.stage = stage;
    /* The test is a game like any other, and so a step of the ladder. */
    game.uncounted = stage != STAGE_TEST;
    open_visit(session, game);
    introduce(session);
    return true;
}

/* Side 0 wins every stage, even the one in which the learner plays against it. */
static bool is_passed(const SavedGame *game) {
    return game->outcome == 0 && game->record.resigned == NOBODY &&
           !(game->stage == STAGE_TEST && game->helped);
}

static const Course course = {LESSON_STAGES, open_stage, .is_passed = is_passed};

bool start_lesson(Session *session, const char *argument) {
    return start_stage(session, &course, argument);
}

static Hints hints(const Session *session) {
    const SavedGame *game = open_game(session);
    int plies = shown_plies(session);
    Hints hints = {OFFER_PLAYING | MENU_STAGE, .wanted = NO_MOVE, .suggested = NO_MOVE};
    if (!is_over(session) && session->state.position.to_move == 0)
        hints.wanted = next_paired_move(&game->record, plies);
    if (game->stage == STAGE_PAIRS || (plies == 0 && game->stage < STAGE_WHY))
        hints.suggested = hints.wanted;
    hints.strict = hints.wanted != NO_MOVE && game->stage != STAGE_TEST;
    hints.pairs =
        plies > 0 && !is_over(session) && game->stage != STAGE_BARE && game->stage != STAGE_TEST;
    hints.diagonal = game->stage != STAGE_PAIRS && game->stage != STAGE_TEST;
    hints.way = game->stage == STAGE_WHY && plies > 1 && is_learners_turn(session);
    hints.done = is_passed(game);
    return hints;
}

static bool try_move(Session *session, Move move) {
    Hints now = hints(session);
    if (!now.strict || move == now.wanted ||
        tactic_of(open_rules(session), &session->state.position, move) == WINS_AT_ONCE)
        return make_move(session, move);
    return refuse_with(session, (Event){REFUSED_NOT_THE_PAIRING, .move = now.wanted});
}

static bool is_valid(const SavedGame *game) {
    const Record *record = &game->record;
    return solver_of(&record->rules)->pairing && is_against_computer(game) &&
           game->own == learner_at(game->stage) && record->history.first == 0 && game->base == 0 &&
           !has_setup(&record->rules) && favoured_side(&record->rules) == NOBODY;
}

static void prompt(Session *session) {
    bool playing_freely = open_game(session)->stage == STAGE_TEST && shown_plies(session) > 0;
    (playing_freely && !is_over(session) ? prompt_turn : prompt_task)(session);
}

const Activity lesson_activity = {
    .id = "lesson",
    .topic = TOPIC_LESSON,
    .course = &course,
    .overrides = {course_overrides, fixed_choices},
    .is_valid = is_valid,
    .prompt = prompt,
    .hints = hints,
    .try_move = try_move,
};
