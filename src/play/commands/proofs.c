/* The command that chooses among proofs: trees, a small example, the duals, or a best line. */
#include "core/notation.h"
#include "play/activities/activities.h"
#include "play/commands/actions.h"

static bool list_best_line(Session *session, const Answer *answer, const char *argument) {
    (void)answer;
    (void)argument;
    return help_with(session, EVENT_BEST_LINE);
}

static bool show_duals(Session *session, const char *line) {
    const Rules *rules = open_rules(session);
    Overlay *overlay = &session->state.overlay;
    Perspective pov = session_perspective(session);
    Position bare = position_start(rules, 0);
    Move crossing =
        example_move(rules, is_over(session) ? &bare : &session->state.position, pov.listener);
    TypedMove typed;
    if (!notation_of(rules)->own_grids)
        return refuse(session, REFUSED_NO_DUAL);
    if (*line && !(read_typed_move(rules, line, &typed, &session->error) &&
                   locate_place(rules, &typed, pov, &crossing, &session->error)))
        return false;
    emit(session, (Event){EVENT_DUALS, .move = crossing, .number = !*line});
    overlay->proof = PROOF_DUALS;
    overlay->crossing = crossing;
    return true;
}

bool show_proof(Session *session, const char *argument) {
    const Solver *solver = solver_of(open_rules(session));
    const char *rest = argument;
    ShortString part = next_word(&rest);
    if (!solver->prover)
        return *argument ? refuse_word(session, REFUSED_NO_SUCH_PART, "proof by trees")
                         : ask_here(session, JOB_BEST_LINE, list_best_line, argument);
    if (same(argument, "small"))
        return visit_example(session);
    if (is_listed("duals dual", part.chars))
        return show_duals(session, rest);
    return *argument ? refuse_word(session, REFUSED_USAGE, "proof") : show_trees(session, argument);
}
