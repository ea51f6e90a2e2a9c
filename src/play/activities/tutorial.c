/* The tutorial: both sides follow the game's script. */
#include "core/notation.h"
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/activities/exercise.h"
#include "play/moving.h"
#include "play/opening.h"

/* The whole of a part, as a game. The tests check that every script can be read. */
static Record script_of(const Game *game, int stage) {
    const TutorialPart *part = &game->tutorial->parts[stage];
    Rules rules = rules_preset(game);
    Error unused;
    rules_change(&rules, part->options, &unused);
    Record script = record_empty(&rules, part->base % 2);
    Position position = position_start(&rules, script.history.first);
    Move move;
    for (const char *rest = part->moves;
         *rest && read_move(&rules, &position, next_word(&rest).chars,
                            (Perspective){.listener = position.to_move}, &move, &unused);) {
        position_play(&rules, &position, move);
        script.history.moves[script.history.count++] = (uint16_t)move;
    }
    return script;
}

static Move scripted_move(const Session *session) {
    Record script = script_of(open_rules(session)->game, open_game(session)->stage);
    return is_over(session) ? NO_MOVE : script.history.moves[shown_plies(session)];
}

const Prompt *tutorial_prompt(const Session *session) {
    const TutorialPart *part =
        &open_rules(session)->game->tutorial->parts[open_game(session)->stage];
    int plies = shown_plies(session) - part->base;
    return &part->prompts[plies > 0 ? plies / 2 : 0];
}

static bool open_part(Session *session, int stage) {
    const Game *kind = open_rules(session)->game;
    Record record = script_of(kind, stage);
    record_shorten(&record, kind->tutorial->parts[stage].base);
    SavedGame game = saved_game_new(&tutorial_activity, record, seed_for_visit(session));
    saved_game_seat(&game, 0, 0);
    game.stage = stage;
    game.base = record.history.count;
    game.uncounted = true;
    open_visit(session, game);
    introduce(session);
    return true;
}

static bool is_passed(const SavedGame *game) {
    return game->outcome == game->own;
}

static const Course course = {TUTORIAL_PARTS, open_part, is_passed, .teaches_rules = true};

bool start_tutorial(Session *session, const char *argument) {
    return start_stage(session, &course, argument);
}

static bool try_move(Session *session, Move move) {
    if (move == scripted_move(session))
        return make_move(session, move);
    return refuse_with(session, (Event){REFUSED_OFF_SCRIPT, .move = move});
}

static bool is_valid(const SavedGame *game) {
    const Record *record = &game->record;
    if (!record->rules.game->tutorial || game->stage >= TUTORIAL_PARTS ||
        !is_against_computer(game) || game->own != 0)
        return false;
    Record script = script_of(record->rules.game, game->stage);
    History played = record->history;
    played.count += game->undone;
    return rules_equal(&record->rules, &script.rules) &&
           history_begins_with(&script.history, &played);
}

static Hints hints(const Session *session) {
    bool named = is_learners_turn(session) && tutorial_prompt(session)->names_move;
    Move wanted = scripted_move(session);
    return (Hints){OFFER_PLAYING | MENU_STAGE, .wanted = wanted,
                   .suggested = named ? wanted : NO_MOVE, .strict = wanted != NO_MOVE,
                   .done = is_passed(open_game(session))};
}

const Activity tutorial_activity = {
    .id = "tutorial",
    .topic = TOPIC_TUTORIAL,
    .course = &course,
    .overrides = {course_overrides, fixed_choices},
    .is_valid = is_valid,
    .prompt = prompt_task,
    .hints = hints,
    .try_move = try_move,
};
