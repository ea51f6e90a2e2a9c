/* Only the slot of the open draft is ever written, so a change that fails spoils no other. */
#include "play/activities/drafts.h"

#include "play/opening.h"
#include "play/session_private.h"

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

bool can_redo_draft(const Session *session) {
    return session->state.drafting.later > 0 && holds_for_open_setup(session);
}

bool redo_draft(Session *session) {
    if (!can_redo_draft(session))
        return refuse(session, REFUSED_NOTHING_TO_REDO);
    emit(session, (Event){EVENT_EDIT_REDONE, .word = leave_draft(session, 1)->change});
    return open_draft(session);
}
