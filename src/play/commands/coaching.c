/* Commands that ask the coach about the position on the board. */
#include "play/asking.h"
#include "play/commands/actions.h"
#include "play/moving.h"
#include "play/opening.h"

bool ask_here(Session *session, JobKind kind, Then *then, const char *argument) {
    if (is_over(session)) {
        announce(session, EVENT_NOTHING_TO_ADVISE);
        return true;
    }
    Job job = job_here(session, kind);
    return ask(session, &job, then, argument);
}

bool help_with(Session *session, EventKind kind) {
    announce(session, kind);
    return note_help(session);
}

/* The first time it says where to look, and after that, the move. */
static bool hint_at(Session *session, Move move, const char *argument) {
    Overlay *overlay = &session->state.overlay;
    if (overlay->hint_step == HINT_CLUE && (*argument || overlay->hint != NO_MOVE))
        overlay->hint_step = HINT_MOVE;
    if (overlay->hint_step != MOVE_FOUND)
        overlay->hint = move;
    return help_with(session, EVENT_HINT);
}

static bool hint_best(Session *session, const Answer *answer, const char *argument) {
    return hint_at(session, answer->advice.move, argument);
}

static bool hint_better(Session *session, const Answer *answer, const char *argument) {
    int ply = shown_plies(session);
    return is_mistake(&answer->review, ply)
               ? hint_at(session, answer->review.better[ply].move, argument)
               : refuse_with(session, (Event){REFUSED_NOT_A_MISTAKE, .number = ply + 1});
}

bool give_hint(Session *session, const char *argument) {
    Job review = review_job(session);
    Move wanted = hints_of(session).wanted;
    if (*argument && !same(argument, "move"))
        return refuse_word(session, REFUSED_USAGE, "hint");
    if (session->state.tab.trying)
        return ask(session, &review, hint_better, argument);
    if (is_before_mistake(session))
        return hint_at(session, known_review(session)->better[shown_plies(session)].move, "move");
    if (wanted != NO_MOVE)
        return hint_at(session, wanted, hints_of(session).suggested == wanted ? "move" : argument);
    return ask_here(session, JOB_ADVICE, hint_best, argument);
}

static bool list_values(Session *session, const Answer *answer, const char *argument) {
    (void)answer;
    (void)argument;
    return help_with(session, EVENT_VALUES);
}

bool toggle_values(Session *session, const char *argument) {
    if (*argument && !same(argument, "on") && !same(argument, "off"))
        return refuse_word(session, REFUSED_USAGE, "values");
    if (keeps_secret(session) && !same(argument, "off"))
        return refuse(session, REFUSED_SPOILER);
    /* On its own, the command only speaks, so that it can be asked again and again. */
    if (*argument)
        session->state.show_values = same(argument, "on");
    if (!same(argument, "off"))
        return ask_here(session, JOB_VALUES, list_values, argument);
    announce(session, EVENT_VALUES_HIDDEN);
    return true;
}

static bool name_winner(Session *session, const Answer *answer, const char *argument) {
    (void)answer;
    (void)argument;
    announce(session, EVENT_WINNER);
    return true;
}

bool tell_winner(Session *session, const char *argument) {
    return ask_here(session, JOB_VALUES, name_winner, argument);
}

bool close_coach(Session *session, const char *argument) {
    (void)argument;
    const Overlay *overlay = &session->state.overlay;
    bool marked = overlay->hint != NO_MOVE || overlay->ways != NO_WAYS;
    if (overlay->proof || (marked && !overlay->review))
        clear_coach(session);
    else if (overlay->review)
        show_latest(session);
    else
        return refuse(session, REFUSED_NOTHING_TO_CLOSE);
    announce(session, EVENT_CLOSED);
    open_game(session)->activity->prompt(session);
    return true;
}
