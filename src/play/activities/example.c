/* An example is a small board that is open only for its proof, while the person's game waits. */
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/modes/proof.h"
#include "play/opening.h"
#include "play/returning.h"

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
    show_trees(session, "");
}

static const Override example_overrides[] = {
    {ANY_MOVE, show_cut},    {"close", go_back},        {"new", show_trees},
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
