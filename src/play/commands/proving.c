/* The `proof` command, which chooses a board and a way to show its proof. A game with no trees gets
 * a line of best play. */
#include "play/activities/activities.h"
#include "play/commands/actions.h"
#include "play/modes/proof.h"

static bool list_best_line(Session *session, const Answer *answer, const char *argument) {
    (void)argument;
    return help_with(session, (Event){EVENT_BEST_LINE, .answer = answer});
}

/* From one example it goes on to the next. */
static const char *next_example(const Session *session, const Prover *prover) {
    if (shows_forests(session))
        return prover->forest_example;
    return prover
        ->examples[(example_on_board(open_rules(session)) + 1) % COUNT_OF(prover->examples)];
}

bool show_proof(Session *session, const char *argument) {
    const Prover *prover = solver_of(open_rules(session))->prover;
    const char *rest = argument;
    ShortString part = next_word(&rest);
    if (!prover)
        return *argument ? refuse_word(session, REFUSED_NO_SUCH_PART, "proof by trees")
                         : ask_here(session, JOB_BEST_LINE, list_best_line, argument);
    if (same(argument, "small"))
        return visit_example(session, next_example(session, prover));
    if (same(argument, "new"))
        return visit_example(session, prover->examples[COUNT_OF(prover->examples) - 1]);
    if (is_listed("duals dual", part.chars))
        return show_duals(session, rest);
    return *argument ? refuse_word(session, REFUSED_USAGE, "proof") : show_trees(session, argument);
}
