/* An example is a small board that is open only for its proof, while the person's game waits. */
#include "play/activities/example.h"

#include "core/options.h"
#include "play/activities/activities.h"
#include "play/opening.h"
#include "play/returning.h"
#include "play/session_private.h"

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

bool visit_example(Session *session, const char *options) {
    Rules rules = rules_preset(open_rules(session)->game);
    if (!rules_change(&rules, options, &session->error))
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

static bool is_valid_example(const SavedGame *game) {
    return solver_of(&game->record.rules)->prover && count_people(game) == 2 && !is_by_link(game) &&
           game->record.history.count + game->undone == 0 && game->outcome == ONGOING;
}

static void prompt_example(Session *session) {
    show_proof(session, "");
}

static bool start_again(Session *session, const char *argument) {
    (void)argument;
    return show_proof(session, "");
}

static const Override example_overrides[] = {
    {ANY_MOVE, show_cut},    {"close", go_back},        {"new", start_again},
    {"resign", refuse_play}, {"level", refuse_play},    {"side", refuse_play},
    {"first", refuse_play},  {ANY_OPTION, refuse_play}, {0},
};

const Activity example_activity = {
    .id = "example",
    .topic = TOPIC_EXAMPLE,
    .only_proof = true,
    .is_aside = true,
    .successor = &game_activity,
    .overrides = {example_overrides},
    .is_valid = is_valid_example,
    .prompt = prompt_example,
};
