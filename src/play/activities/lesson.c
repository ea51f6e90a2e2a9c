/* The lesson: a pairing that wins, played with less help at each stage. */
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/commands/actions.h"
#include "play/moving.h"
#include "play/opening.h"

static Move paired_move(const Record *record, int plies) {
    const Pairing *pairing = solver_of(&record->rules)->pairing;
    return plies == 0 ? pairing->opening
                      : pairing->partner(&record->rules, last_move(&record->history, plies));
}

/* The move that the lesson calls for, or NO_MOVE when it is not the learner's turn. */
static Move wanted_move(const Session *session) {
    if (is_over(session) || computer_is_to_move(session))
        return NO_MOVE;
    return paired_move(&open_game(session)->record, shown_plies(session));
}

static bool open_stage(Session *session, int stage) {
    Rules rules = rules_preset(open_rules(session)->game);
    if (!rules_change(&rules, solver_of(&rules)->pairing->stage_options[stage], &session->error))
        return false;
    Kept game = kept_new(&lesson_activity, record_empty(&rules, 0), seed_for_visit(session));
    kept_seat(&game, 0, players_of(&rules)->shallow_level);
    game.stage = stage;
    game.uncounted = true;
    open_visit(session, game);
    introduce(session);
    return true;
}

bool start_lesson(Session *session, const char *argument) {
    int stage = 1;
    scan_number(&argument, &stage);
    if (!at_end(argument) || stage < 1 || stage > LESSON_STAGES)
        return refuse(session, REFUSED_NO_SUCH_STAGE);
    return open_stage(session, stage - 1);
}

static bool repeat_stage(Session *session, const char *argument) {
    if (*argument && !same(argument, "game"))
        return refuse_word(session, REFUSED_USAGE, "new");
    return open_stage(session, open_game(session)->stage);
}

static bool next_stage(Session *session, const char *argument) {
    int stage = open_game(session)->stage + 1;
    if (is_among_moves(session))
        return go_next(session, argument);
    return stage < LESSON_STAGES ? open_stage(session, stage) : refuse(session, REFUSED_LAST_STAGE);
}

static bool hint_partner(Session *session, const char *argument) {
    Move move = wanted_move(session);
    if (move == NO_MOVE)
        return give_hint(session, argument);
    session->state.showing.hint = move;
    emit(session, (Event){EVENT_LESSON_HINT, .move = move});
    return true;
}

static bool try_move(Session *session, Move move) {
    Move wanted = wanted_move(session);
    return move == wanted ? make_move(session, move)
                          : refuse_with(session, (Event){REFUSED_NOT_THE_PAIRING, .move = wanted});
}

static bool is_sound(const Kept *game) {
    const Record *record = &game->record;
    const Solver *solver = solver_of(&record->rules);
    if (!solver || !solver->pairing || !is_against_computer(game) || game->own != 0 ||
        record->history.first != 0 || game->base != 0 || has_setup(&record->rules))
        return false;
    for (int ply = 0; ply < record->history.count + game->undone; ply += 2)
        if (record->history.moves[ply] != paired_move(record, ply))
            return false;
    return true;
}

static Guide guide(const Session *session) {
    int stage = open_game(session)->stage;
    bool last = stage + 1 == LESSON_STAGES;
    bool earned = !last && open_game(session)->outcome == open_game(session)->own;
    return (Guide){OFFER_PLAYING | MENU_STAGE | (earned ? OFFER_NEXT_STAGE : 0),
                   stage == 0 || shown_plies(session) == 0 ? wanted_move(session) : NO_MOVE,
                   .pairs = !last && !is_over(session)};
}

static void cue(Session *session) {
    const Kept *game = open_game(session);
    Move named = guide(session).suggested;
    if (named == NO_MOVE)
        cue_turn(session);
    else
        emit(session, (Event){shown_plies(session) ? EVENT_LESSON_PARTNER : EVENT_LESSON_OPENING,
                              .move = named});
    if (session->state.position.outcome == game->own)
        announce(session, game->stage + 1 < LESSON_STAGES ? EVENT_STAGE_WON : EVENT_LESSON_WON);
}

static const Override overrides[] = {
    {"new", repeat_stage},       {"next", next_stage},
    {"hint", hint_partner},      {"level", refuse_other_level},
    {"side", refuse_choice},     {"first", refuse_choice},
    {ANY_OPTION, refuse_choice}, {0},
};

const Activity lesson_activity = {
    .id = "lesson",
    .topic = TOPIC_LESSON,
    .overrides = overrides,
    .is_sound = is_sound,
    .cue = cue,
    .guide = guide,
    .try_move = try_move,
};
