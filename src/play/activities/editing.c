/* Opening the editor that a game's boards call for. */
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/activities/setup.h"
#include "play/opening.h"
#include "play/session_private.h"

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

bool refuse_outside_editor(Session *session, const char *argument) {
    (void)argument;
    return refuse(session, REFUSED_NOT_EDITING);
}
