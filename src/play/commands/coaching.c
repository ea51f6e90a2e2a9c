/* Commands that ask the coach about the position on the board. */
#include "play/asking.h"
#include "play/commands/actions.h"
#include "play/moving.h"
#include "play/opening.h"

bool ask_here(Session *session, JobKind kind, Then *then, const char *argument) {
    if (asked_position(session)->outcome != ONGOING) {
        announce(session, EVENT_NOTHING_TO_ADVISE);
        return true;
    }
    Job job = job_here(session, kind);
    return ask(session, &job, then, argument);
}

bool help_with(Session *session, Event event) {
    emit(session, event);
    return note_help(session);
}

bool hint_at(Session *session, Hint hint, const Answer *advice, const char *argument) {
    Hint *shown = &session->state.overlay.hint;
    if (*argument && !same(argument, "move"))
        return refuse_word(session, REFUSED_USAGE, "hint");
    hint.named |= *argument || shown->move != NO_MOVE;
    *shown = hint;
    return help_with(session, (Event){EVENT_HINT, .hint = hint, .answer = advice});
}

static bool hint_best(Session *session, const Answer *answer, const char *argument) {
    return hint_at(session, (Hint){answer->advice.move, .mistake = NO_MOVE}, answer, argument);
}

bool hint_from_coach(Session *session, const char *argument) {
    return ask_here(session, JOB_ADVICE, hint_best, argument);
}

bool give_hint(Session *session, const char *argument) {
    Hints hints = hints_of(session);
    if (hints.wanted == NO_MOVE)
        return hint_from_coach(session, argument);
    Hint hint = {hints.wanted, NO_MOVE, .named = hints.suggested == hints.wanted, .wanted = true,
                 .paired = hints.diagonal};
    return hint_at(session, hint, NULL, argument);
}

static bool list_values(Session *session, const Answer *answer, const char *argument) {
    return help_with(session, (Event){EVENT_VALUES, .number = *argument != '\0', .answer = answer});
}

bool toggle_values(Session *session, const char *argument) {
    if (*argument && !same(argument, "on") && !same(argument, "off"))
        return refuse_word(session, REFUSED_USAGE, "values");
    if (keeps_secret(session) && !same(argument, "off"))
        return refuse(session, REFUSED_SPOILER);
    /* On its own, the command only speaks, so that it can be asked again and again. */
    if (*argument)
        session->state.show_values = same(argument, "on");
    if (same(argument, "on"))
        session->state.overlay.hint.move = NO_MOVE;
    if (!same(argument, "off"))
        return ask_here(session, JOB_VALUES, list_values, argument);
    announce(session, EVENT_VALUES_HIDDEN);
    return true;
}

static bool name_winner(Session *session, const Answer *answer, const char *argument) {
    (void)argument;
    emit(session, (Event){EVENT_WINNER, .answer = answer});
    return true;
}

bool tell_winner(Session *session, const char *argument) {
    return ask_here(session, JOB_VALUES, name_winner, argument);
}

bool tell_closed(Session *session) {
    const Mode *beneath = mode_at(session, 0);
    announce(session, EVENT_CLOSED);
    (beneath && beneath->introduce ? beneath->introduce
                                   : open_game(session)->activity->prompt)(session);
    return true;
}

bool close_coach(Session *session, const char *argument) {
    (void)argument;
    const Overlay *overlay = &session->state.overlay;
    if (overlay->hint.move == NO_MOVE && overlay->ways == NO_WAYS)
        return refuse(session, REFUSED_NOTHING_TO_CLOSE);
    clear_coach(session);
    return tell_closed(session);
}

bool close_mode(Session *session, const char *argument) {
    (void)argument;
    leave_mode(session);
    clear_coach(session);
    return tell_closed(session);
}
