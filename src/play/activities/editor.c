/* The editor. A setup is kept like a game with no moves and nobody seated. Its own side is the
 * colour being added. */
#include <string.h>

#include "core/notation.h"
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/activities/setup.h"
#include "play/asking.h"
#include "play/opening.h"

Kept setup_of(Record record, int planned_opponent, uint64_t seed) {
    Kept setup =
        kept_new(is_network(&record.rules) ? &sketch_activity : &editor_activity, record, seed);
    plan_opponent(&setup, planned_opponent);
    return setup;
}

bool start_editing(Session *session, const char *argument) {
    (void)argument;
    const Position *position = &session->state.position;
    Record record = record_empty(open_rules(session), open_history(session)->first);
    /* A designer wants the layout back. A teacher wants the position that is on the board. */
    if (is_network(&record.rules)) {
        rules_clear_start(&record.rules, record.rules.places);
    } else if (!boards_of(&record.rules)->has_layouts && !is_over(session)) {
        memcpy(record.rules.start, position->owner, sizeof record.rules.start);
        record.history.first = position->to_move;
    }
    open_visit(session, setup_of(record, usual_opponent(session, record.rules.game),
                                 seed_for_visit(session)));
    introduce(session);
    return true;
}

bool refuse_outside_editor(Session *session, const char *argument) {
    (void)argument;
    return refuse(session, REFUSED_NOT_EDITING);
}

static bool change_setup(Session *session, const Rules *rules, Side first) {
    if (!rules_check(rules, &session->error))
        return false;
    Kept *setup = game_to_change(session);
    setup->record.rules = *rules;
    setup->record.history.first = first;
    setup->seed = next_seed(setup->seed);
    show_latest(session);
    return has_pieces(rules) ? keep_game(session) : store_game(session);
}

/* Other pieces make a new setup, so that the work on this one is not lost. */
static bool start_afresh(Session *session, const Rules *rules) {
    Side first = open_history(session)->first;
    session->state.edit_count = 0;
    if (!has_pieces(open_rules(session)))
        return change_setup(session, rules, first);
    if (!rules_check(rules, &session->error) || !keep_game(session))
        return false;
    leave_setup_for(session, rules);
    return !has_pieces(rules) || keep_game(session);
}

static void remember_edit(State *state, Move place, Side owner) {
    if (state->edit_count == MOST_EDITS)
        memmove(state->edits, state->edits + 1, (size_t)--state->edit_count * sizeof(Edit));
    state->edits[state->edit_count++] = (Edit){(uint16_t)place, (uint8_t)owner};
}

static bool set_owner(Session *session, Move place, Side owner) {
    Rules rules = *open_rules(session);
    rules.start[place] = (uint8_t)owner;
    emit(session, (Event){EVENT_PLACED, .side = owner, .move = place});
    return change_setup(session, &rules, open_history(session)->first);
}

/* Gives a place to `owner`, or empties it if that side has it already. */
static bool toggle_place(Session *session, const char *line, Side owner) {
    const Rules *rules = open_rules(session);
    Voice voice = session_voice(session);
    TypedMove typed;
    Move place;
    if (!read_typed_move(rules, line, &typed, &session->error) ||
        !locate_place(rules, &typed, voice, &place, &session->error)) {
        offer_alternative(rules, &session->state.position, &typed, voice, &session->error);
        return false;
    }
    remember_edit(&session->state, place, rules->start[place]);
    return set_owner(session, place, rules->start[place] == owner ? NOBODY : owner);
}

static bool add_for(Session *session, const char *argument) {
    Kept *setup = game_to_change(session);
    if (!read_side(&setup->record.rules, argument, &setup->own, &session->error))
        return false;
    announce(session, EVENT_ADDING_FOR);
    return store_game(session);
}

/* "b2", "o b2", or "o". */
static bool edit(Session *session, const char *argument) {
    Kept *setup = game_to_change(session);
    char simple[MAX_LINE + 1];
    if (!simplify_line(argument, simple, &session->error))
        return false;
    const char *rest = simple;
    Name word = first_word(&rest);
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
    return start_afresh(session, &rules);
}

static bool change_board(Session *session, const char *argument) {
    const Rules *old = open_rules(session);
    Rules rules = *old;
    if (!rules_change(&rules, argument, &session->error))
        return false;
    announce(session, EVENT_BOARD_CHOSEN);
    bool same_pieces = rules.columns == old->columns && rules.rows == old->rows &&
                       memcmp(rules.start, old->start, sizeof rules.start) == 0;
    return same_pieces ? change_setup(session, &rules, open_history(session)->first)
                       : start_afresh(session, &rules);
}

static bool undo_edit(Session *session, const char *argument) {
    (void)argument;
    State *state = &session->state;
    announce(session, EVENT_EDIT_UNDONE);
    if (state->edit_count > 0) {
        Edit last = state->edits[--state->edit_count];
        return set_owner(session, last.place, last.owner);
    }
    return return_to_last_setup(session);
}

/* Only a layout's draw rate is worth showing unasked. Who wins a position is the exercise. */
static Job preview(const Session *session) {
    return solver_of(open_rules(session))->self_play ? forecast_job(session) : (Job){0};
}

static bool is_sound(const Kept *game) {
    return is_setup(game) && !is_network(&game->record.rules);
}

static void cue(Session *session) {
    (void)session;
}

static Guide guide(const Session *session) {
    (void)session;
    return guide_offering(OFFER_EDITING | MENU_BOARD);
}

static const Override overrides[] = {
    {ANY_MOVE, edit},        {ANY_OPTION, change_board}, {"erase", erase},
    {"clear", clear},        {"undo", undo_edit},        {"side", add_for},
    {"first", change_first}, {"level", plan_level},      {"who", tell_forecast},
    {"play", play_setup},    {"new", play_setup},        {0},
};

const Activity editor_activity = {
    .id = "setup",
    .topic = TOPIC_SETUP,
    .overrides = overrides,
    .is_sound = is_sound,
    .cue = cue,
    .guide = guide,
    .preview = preview,
};
