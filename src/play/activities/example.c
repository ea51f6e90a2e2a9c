/* A small board that is open only for its proof, while the person's own game or setup waits. */
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/commands/actions.h"
#include "play/opening.h"
#include "play/returning.h"

static bool is_board(const Rules *rules, const char *options) {
    Rules example = rules_preset(rules->game);
    Error unused;
    return options && rules_change(&example, options, &unused) && rules_equal(&example, rules);
}

int example_on_board(const Rules *rules) {
    const Prover *prover = solver_of(rules)->prover;
    for (int i = 0; i < COUNT_OF(prover->examples); i++)
        if (is_board(rules, prover->examples[i]))
            return i;
    /* Like the last of the others, it leads to no more. */
    return is_board(rules, prover->forest_example) ? COUNT_OF(prover->examples) - 1 : -1;
}

/* From one example it goes on to the next. */
bool visit_example(Session *session) {
    const Prover *prover = solver_of(open_rules(session))->prover;
    int next = (example_on_board(open_rules(session)) + 1) % COUNT_OF(prover->examples);
    const Overlay *overlay = &session->state.overlay;
    bool forests = overlay->proof == PROOF_TREES && overlay->demonstration.proof.forests;
    Rules rules = rules_preset(open_rules(session)->game);
    if (!rules_change(&rules, forests ? prover->forest_example : prover->examples[next],
                      &session->error))
        return false;
    open_visit(session,
               saved_game_new(&example_activity, record_empty(&rules, 0), seed_for_visit(session)));
    introduce(session);
    return true;
}

static bool refuse_play(Session *session, const char *argument) {
    (void)argument;
    return refuse(session, REFUSED_ONLY_A_PROOF);
}

static bool is_valid(const SavedGame *game) {
    return solver_of(&game->record.rules)->prover && count_people(game) == 2 && !is_by_link(game) &&
           game->record.history.count + game->undone == 0 && game->outcome == ONGOING;
}

static void prompt(Session *session) {
    show_trees(session, "");
}

static Hints hints(const Session *session) {
    (void)session;
    return hints_offering(0);
}

static const Override overrides[] = {
    {ANY_MOVE, show_cut},    {"close", go_back},        {"new", show_trees},
    {"resign", refuse_play}, {"level", refuse_play},    {"side", refuse_play},
    {"first", refuse_play},  {ANY_OPTION, refuse_play}, {0},
};

const Activity example_activity = {
    .id = "example",
    .topic = TOPIC_EXAMPLE,
    .only_proof = true,
    .successor = &game_activity,
    .overrides = overrides,
    .is_valid = is_valid,
    .prompt = prompt,
    .hints = hints,
};
