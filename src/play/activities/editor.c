/* The editor. A setup is saved like a game with no moves and nobody seated. Its own side is the
 * colour being added. */
#include <string.h>

#include "core/notation.h"
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/activities/setup.h"
#include "play/asking.h"
#include "play/opening.h"
#include "play/session_private.h"

/* In a game with layouts it edits the layout, and otherwise the position that is on the board. */
static void prepare(const Session *session, Record *record, bool empty) {
    const Position *position = &session->state.position;
    if (empty)
        rules_clear_start(&record->rules, record->rules.places);
    if (empty || boards_of(&record->rules)->has_layouts || is_over(session))
        return;
    memcpy(record->rules.start, position->owner, sizeof record->rules.start);
    record->history.first = position->to_move;
}

static bool change_rules(Session *session, const Rules *rules, Side first) {
    return rules_check(rules, &session->error) && change_and_save(session, rules, first);
}

/* Other pieces make a new setup, so that the work on this one is not lost. */
static bool start_afresh(Session *session, const Rules *rules, Side first) {
    if (!has_pieces(open_rules(session)))
        return change_rules(session, rules, first);
    if (!rules_check(rules, &session->error) || !save_game(session))
        return false;
    leave_setup_for(session, rules, first);
    return !has_pieces(rules) || save_game(session);
}

static void tell_owner(Session *session, const Rules *before, const Rules *after, Move place) {
    emit(session, (Event){EVENT_PLACED, .side = after->start[place], .move = place,
                          .number = before->start[place]});
}

/* A column alone means the place above its top piece, or for erasing, that piece. */
static bool locate_edit(Session *session, const TypedMove *typed, Side owner, Move *place) {
    const Rules *rules = open_rules(session);
    Perspective pov = session_perspective(session);
    if (!naming_of(rules)->has_column_moves || typed->points[0].row != EVERY)
        return locate_place(rules, typed, pov, place, &session->error);
    if (owner != NOBODY)
        return resolve_move(rules, &session->state.position, typed, pov, place, &session->error);
    TypedMove top = *typed;
    for (top.points[0].row = rules->rows - 1;; top.points[0].row--) {
        if (!locate_place(rules, &top, pov, place, &session->error))
            return false;
        if (rules->start[*place] != NOBODY || top.points[0].row == 0)
            return true;
    }
}

/* Gives a place to `owner`, or empties it if that side has it already. */
static bool toggle_place(Session *session, const char *line, Side owner) {
    const Rules *rules = open_rules(session);
    Perspective pov = session_perspective(session);
    TypedMove typed;
    Move place;
    if (!read_typed_move(rules, line, &typed, &session->error) ||
        !locate_edit(session, &typed, owner, &place)) {
        offer_alternative(rules, &session->state.position, &typed, pov, &session->error);
        return false;
    }
    Rules changed = *rules;
    changed.start[place] = (uint8_t)(rules->start[place] == owner ? NOBODY : owner);
    tell_owner(session, rules, &changed, place);
    return change_rules(session, &changed, open_history(session)->first);
}

static bool add_for(Session *session, const char *argument) {
    SavedGame *setup = game_to_change(session);
    if (!read_side(&setup->record.rules, argument, &setup->own, &session->error))
        return false;
    announce(session, EVENT_ADDING_FOR);
    return update_saved_game(session);
}

/* "b2", "o b2", or "o". */
static bool edit(Session *session, const char *argument) {
    SavedGame *setup = game_to_change(session);
    char simple[MAX_LINE + 1];
    if (!simplify_line(argument, simple, &session->error))
        return false;
    const char *rest = simple;
    ShortString word = first_word(&rest);
    if (!read_side(&setup->record.rules, word.chars, &setup->own, &session->error))
        return toggle_place(session, argument, setup->own);
    return at_end(rest) ? add_for(session, word.chars) : toggle_place(session, rest, setup->own);
}

static bool erase(Session *session, const char *argument) {
    return toggle_place(session, argument, NOBODY);
}

static bool clear(Session *session, const char *argument) {
    (void)argument;
    Rules rules = *open_rules(session);
    rules_clear_start(&rules, rules.places);
    announce(session, EVENT_EMPTIED);
    return start_afresh(session, &rules, open_history(session)->first);
}

static bool change_board(Session *session, const Rules *rules, Side first) {
    const Rules *old = open_rules(session);
    announce(session, EVENT_BOARD_CHOSEN);
    bool same_pieces = rules->columns == old->columns && rules->rows == old->rows &&
                       memcmp(rules->start, old->start, sizeof rules->start) == 0;
    return (same_pieces ? change_rules : start_afresh)(session, rules, first);
}

static bool set_option(Session *session, const char *argument) {
    Rules rules = *open_rules(session);
    return rules_change(&rules, argument, &session->error) &&
           change_board(session, &rules, open_history(session)->first);
}

static bool choose(Session *session, const char *lines) {
    return choose_setup(session, lines, change_board);
}

static bool describe_change(Session *session, const Rules *before) {
    const Rules *rules = open_rules(session);
    int changes = 0;
    Move changed = NO_MOVE;
    for (Move place = 0; place < rules->places; place++) {
        if (rules->start[place] != before->start[place]) {
            changes++;
            changed = place;
        }
    }
    if (rules->columns != before->columns || rules->rows != before->rows)
        announce(session, EVENT_BOARD_CHOSEN);
    else if (changes == 1)
        tell_owner(session, before, rules, changed);
    return true;
}

static bool undo_edit(Session *session, const char *argument) {
    (void)argument;
    Rules before = *open_rules(session);
    return undo_draft(session) && describe_change(session, &before);
}

static bool redo_edit(Session *session, const char *argument) {
    (void)argument;
    Rules before = *open_rules(session);
    return redo_draft(session) && describe_change(session, &before);
}

/* Only a layout's draw rate is worth showing unasked. Who wins a position is the exercise. */
static Job preview(const Session *session) {
    return solver_of(open_rules(session))->self_play ? forecast_job(session) : (Job){0};
}

static bool is_valid(const SavedGame *game) {
    return is_setup(game) && !boards_of(&game->record.rules)->is_drawn;
}

static void prompt(Session *session) {
    (void)session;
}

static const Override overrides[] = {
    {ANY_MOVE, edit},    {ANY_OPTION, set_option}, {ANY_CHOICES, choose},
    {"erase", erase},    {"clear", clear},         {"undo", undo_edit},
    {"redo", redo_edit}, {"side", add_for},        {0},
};

const Activity editor_activity = {
    .id = "setup",
    .topic = TOPIC_SETUP,
    .overrides = {overrides, setup_overrides},
    .is_valid = is_valid,
    .prompt = prompt,
    .hints = setup_hints,
    .prepare = prepare,
    .preview = preview,
};

static const Activity *editor_for(const Rules *rules) {
    return boards_of(rules)->is_drawn ? &sketch_activity : &editor_activity;
}

SavedGame setup_of(Record record, int planned_opponent, uint64_t seed) {
    SavedGame setup = saved_game_new(editor_for(&record.rules), record, seed);
    plan_opponent(&setup, planned_opponent);
    return setup;
}

bool start_editing(Session *session, const char *argument) {
    if (*argument && !same(argument, "new"))
        return refuse_word(session, REFUSED_USAGE, "setup");
    Record record = record_empty(open_rules(session), open_history(session)->first);
    editor_for(&record.rules)->prepare(session, &record, *argument);
    const SavedGame *last = library_find(&session->library, session->state.drafting.id);
    /* Someone who has played their setup goes on with it, and with its drafts. */
    if (!last || last->deleted || record_relation(&record, &last->record) != RECORD_SAME)
        open_visit(session, setup_of(record, usual_opponent(session, record.rules.game),
                                     seed_for_visit(session)));
    else if (!open_saved(session, last->id, true))
        return false;
    introduce(session);
    return true;
}
