#include "play/activities/setup.h"

#include "core/notation.h"
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/asking.h"
#include "play/choices.h"
#include "play/opening.h"
#include "play/session_private.h"

/* Drafts. Only the open draft's slot is ever written, so a change that fails spoils no other. */

static bool holds_for_open_setup(const Session *session) {
    const Drafting *drafting = &session->state.drafting;
    return id_equal(drafting->id, open_game(session)->id) &&
           drafting->seed == open_game(session)->seed;
}

static Drafting *open_drafting(Session *session) {
    if (!holds_for_open_setup(session))
        session->state.drafting = (Drafting){0};
    return &session->state.drafting;
}

static void hold_for_open_setup(Session *session) {
    session->state.drafting.id = open_game(session)->id;
    session->state.drafting.seed = open_game(session)->seed;
}

/* Notes the open setup in its slot, and steps to the next slot in either direction. */
static Draft *leave_draft(Session *session, int step) {
    Drafting *drafting = open_drafting(session);
    Draft *left = &session->drafts[drafting->at];
    left->id = open_game(session)->id;
    left->rules = *open_rules(session);
    left->first = open_history(session)->first;
    drafting->at = (drafting->at + step + MOST_DRAFTS) % MOST_DRAFTS;
    drafting->earlier += step;
    drafting->later -= step;
    return left;
}

static void remember_draft(Session *session) {
    Drafting *drafting = open_drafting(session);
    leave_draft(session, 1)->change = session->line;
    drafting->earlier -= drafting->earlier == MOST_DRAFTS;
    drafting->later = 0;
}

static bool is_open_setup(const Session *session, const Rules *rules, Side first) {
    return rules_equal(rules, open_rules(session)) && first == open_history(session)->first;
}

static bool show_setup(Session *session, const Rules *rules, Side first) {
    SavedGame *setup = game_to_change(session);
    setup->record.rules = *rules;
    setup->record.history.first = first;
    setup->outcome = record_position(&setup->record, 0).outcome;
    setup->seed = next_seed(setup->seed);
    session->state.tab.last_setup = (GameId){0};
    session->state.tab.ideas.game = (GameId){0}; /* an edit may renumber the places in them */
    hold_for_open_setup(session);
    show_latest(session);
    return update_saved_game(session);
}

bool change_setup(Session *session, const Rules *rules, Side first) {
    open_drafting(session);
    if (!is_open_setup(session, rules, first))
        remember_draft(session);
    return show_setup(session, rules, first);
}

/* Another setup in the same editor, with the same planned opponent and side being added. */
static SavedGame next_setup(const Session *session, const Rules *rules, Side first) {
    const SavedGame *last = open_game(session);
    SavedGame setup =
        saved_game_new(last->activity, record_empty(rules, first), next_seed(last->seed));
    setup.seats[0] = setup.seats[1] = *opponent_of(last);
    setup.own = last->own;
    return setup;
}

void leave_setup_for(Session *session, const Rules *rules, Side first) {
    const TabState *tab = &session->state.tab;
    bool saved = tab->open.saved;
    if (!saved && is_open_setup(session, rules, first))
        return;
    GameId left = saved ? open_game(session)->id : tab->last_setup;
    remember_draft(session);
    open_visit(session, next_setup(session, rules, first));
    hold_for_open_setup(session);
    session->state.tab.last_setup = left;
    if (saved)
        announce(session, EVENT_LEFT_SETUP);
}

static bool is_in_library(const Session *session, GameId id) {
    const SavedGame *saved = library_find(&session->library, id);
    return saved && !saved->deleted;
}

static bool open_draft(Session *session) {
    const Draft *draft = &session->drafts[session->state.drafting.at];
    if (id_equal(draft->id, open_game(session)->id))
        return show_setup(session, &draft->rules, draft->first);
    if (is_in_library(session, draft->id)) {
        if (!open_saved(session, draft->id, true))
            return false;
    } else {
        SavedGame setup = next_setup(session, &draft->rules, draft->first);
        if (!library_find(&session->library, draft->id))
            setup.id = draft->id;
        open_visit(session, setup);
    }
    /* One that has been changed elsewhere is left as it is, and the drafts no longer apply. */
    if (is_open_setup(session, &draft->rules, draft->first))
        hold_for_open_setup(session);
    return true;
}

bool undo_draft(Session *session) {
    const Drafting *drafting = open_drafting(session);
    GameId last = session->state.tab.last_setup;
    if (drafting->earlier > 0) {
        leave_draft(session, -1);
        emit(session, (Event){EVENT_EDIT_UNDONE, .word = session->drafts[drafting->at].change});
        return open_draft(session);
    }
    /* A reload loses the drafts, but a clearing just before it can still be undone. */
    if (!is_in_library(session, last))
        return refuse(session, REFUSED_NO_EDIT_TO_UNDO);
    announce(session, EVENT_SETUP_BACK);
    return open_saved(session, last, true);
}

static bool can_redo_draft(const Session *session) {
    return session->state.drafting.later > 0 && holds_for_open_setup(session);
}

bool redo_draft(Session *session) {
    if (!can_redo_draft(session))
        return refuse(session, REFUSED_NOTHING_TO_REDO);
    emit(session, (Event){EVENT_EDIT_REDONE, .word = leave_draft(session, 1)->change});
    return open_draft(session);
}

/* Commands. */

void plan_opponent(SavedGame *setup, int level) {
    Seat seat = opponent_seat(&setup->record.rules, level);
    seat.kind = VACANT;
    setup->seats[0] = setup->seats[1] = seat;
}

bool is_setup(const SavedGame *game) {
    return game->seats[0].kind == VACANT && game->seats[1].kind == VACANT &&
           game->record.history.count + game->undone == 0 && game->record.resigned == NOBODY;
}

static bool plan_level(Session *session, const char *argument) {
    int level;
    if (!*argument) {
        announce(session, EVENT_LEVELS);
        return true;
    }
    if (!read_opponent(open_rules(session)->game, argument, &level, &session->error))
        return false;
    plan_opponent(game_to_change(session), level);
    emit(session, (Event){EVENT_LEVEL_PLANNED, .word = short_printf("%s", argument)});
    return update_saved_game(session);
}

static bool play_setup(Session *session, const char *argument) {
    if (*argument && !same(argument, "on") && !same(argument, "game"))
        return refuse_word(session, REFUSED_USAGE, "play");
    const SavedGame *setup = open_game(session);
    if (!check_playable(&setup->record.rules, &session->error))
        return false;
    Choices choices = usual_choices(&setup->record.rules, setup->record.history.first);
    choices.opponent = chosen_level(opponent_of(setup));
    open_visit(session, make_game(&game_activity, &choices, setup->seed));
    introduce(session);
    return true;
}

static bool show_forecast(Session *session, const Answer *answer, const char *argument) {
    (void)argument;
    emit(session, (Event){EVENT_FORECAST, .answer = answer});
    return true;
}

bool tell_forecast(Session *session, const char *argument) {
    Job job = forecast_job(session);
    return ask(session, &job, show_forecast, argument);
}

Hints setup_hints(const Session *session) {
    return hints_offering(OFFER_EDITING | MENU_BOARD | (can_redo_draft(session) ? OFFER_REDO : 0));
}

bool change_and_save(Session *session, const Rules *rules, Side first) {
    return change_setup(session, rules, first) && (!has_pieces(rules) || save_game(session));
}

static bool change_first(Session *session, const char *argument) {
    Side first;
    if (!read_side(open_rules(session), argument, &first, &session->error))
        return false;
    bool changed = change_and_save(session, open_rules(session), first);
    announce(session, EVENT_FIRST_CHOSEN);
    return changed;
}

bool choose_setup(Session *session, const char *lines, ChangeBoard *change_board) {
    Choices choices = choices_of(open_game(session));
    if (!read_choices(session, lines, &choices, &session->error))
        return false;
    Side first = choices.history.first;
    if (!rules_equal(&choices.board, open_rules(session))) {
        if (!change_board(session, &choices.board, first))
            return false;
    } else if (first != open_history(session)->first &&
               !change_and_save(session, &choices.board, first)) {
        return false;
    }
    plan_opponent(game_to_change(session), choices.opponent);
    introduce(session);
    return update_saved_game(session);
}

const Override setup_overrides[] = {{"first", change_first}, {"level", plan_level},
                                    {"who", tell_forecast},  {"play", play_setup},
                                    {"new", play_setup},     {0}};
