/* Commands that ask the coach about the position on the board. */
#include "core/notation.h"
#include "play/asking.h"
#include "play/commands/actions.h"
#include "play/moving.h"
#include "play/opening.h"

/* A finished game gets an answer, not a refusal. */
static bool ask_here(Session *session, JobKind kind, Then *then, const char *argument) {
    if (is_over(session)) {
        announce(session, EVENT_NOTHING_TO_ADVISE);
        return true;
    }
    Job job = job_here(session, kind);
    return ask(session, &job, then, argument);
}

static bool help_with(Session *session, EventKind kind) {
    announce(session, kind);
    return note_help(session);
}

/* The first time it says where to look, and after that, the move. */
static bool hint_at(Session *session, Move move, const char *argument) {
    Showing *showing = &session->state.showing;
    if (showing->hint_step == HINT_CLUE && (*argument || showing->hint != NO_MOVE))
        showing->hint_step = HINT_MOVE;
    if (showing->hint_step != MOVE_FOUND)
        showing->hint = move;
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
    Move wanted = guide_of(session).wanted;
    if (*argument && !same(argument, "move"))
        return refuse_word(session, REFUSED_USAGE, "hint");
    if (session->state.bookmark.trying)
        return ask(session, &review, hint_better, argument);
    if (is_before_mistake(session))
        return hint_at(session, known_review(session)->better[shown_plies(session)].move, "move");
    if (wanted != NO_MOVE)
        return hint_at(session, wanted, guide_of(session).suggested == wanted ? "move" : argument);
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

static bool list_best_line(Session *session, const Answer *answer, const char *argument) {
    (void)answer;
    (void)argument;
    return help_with(session, EVENT_BEST_LINE);
}

/* A proof that is already open stays at its cut. */
static Demonstration *open_proof(Session *session, const Answer *answer) {
    Showing *showing = &session->state.showing;
    if (!showing->proof)
        showing->demonstration = answer->demonstration;
    showing->proof = true;
    reset_pace(session);
    return &showing->demonstration;
}

static bool show_trees(Session *session, const Answer *answer, const char *argument) {
    (void)argument;
    open_proof(session, answer);
    return help_with(session, EVENT_PROOF);
}

bool show_proof(Session *session, const char *argument) {
    const Solver *solver = solver_of(open_rules(session));
    return solver && solver->prover ? ask_here(session, JOB_PROOF, show_trees, argument)
                                    : ask_here(session, JOB_BEST_LINE, list_best_line, argument);
}

static bool cut_tree(Session *session, const Answer *answer, const char *argument) {
    const Rules *rules = open_rules(session);
    Demonstration *shown = open_proof(session, answer);
    Move cut;
    if (shown->cut == NO_MOVE)
        return refuse(session, REFUSED_NO_TREES);
    if (!*argument)
        demonstrate_next_cut(rules, shown);
    else if (!read_move(rules, &shown->position, argument, session_voice(session), &cut,
                        &session->error))
        return false;
    else if (!shown->proof.tree[cut])
        return refuse_with(session, (Event){REFUSED_OUTSIDE_TREES, .move = cut});
    else
        demonstrate_cut(rules, shown, cut);
    return help_with(session, EVENT_CUT);
}

bool show_cut(Session *session, const char *argument) {
    return is_over(session) ? refuse(session, REFUSED_OVER_FOR_PROOF)
                            : ask_here(session, JOB_PROOF, cut_tree, argument);
}

static bool list_trees(Session *session, const Answer *answer, const char *argument) {
    (void)argument;
    return open_proof(session, answer)->cut == NO_MOVE ? refuse(session, REFUSED_NO_TREES)
                                                       : help_with(session, EVENT_TREES);
}

bool tell_trees(Session *session, const char *argument) {
    return is_over(session) ? refuse(session, REFUSED_OVER_FOR_PROOF)
                            : ask_here(session, JOB_PROOF, list_trees, argument);
}

bool close_coach(Session *session, const char *argument) {
    (void)argument;
    const Showing *showing = &session->state.showing;
    bool marked = showing->hint != NO_MOVE || showing->ways != NO_WAYS;
    if (showing->proof || (marked && !showing->review))
        clear_coach(session);
    else if (showing->review)
        show_latest(session);
    else
        return refuse(session, REFUSED_NOTHING_TO_CLOSE);
    announce(session, EVENT_CLOSED);
    open_game(session)->activity->cue(session);
    return true;
}
