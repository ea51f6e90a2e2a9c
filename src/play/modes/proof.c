/* The proof: its ideas step by step, and then two trees that the learner can cut and mend. */
#include "play/modes/proof.h"

#include "core/notation.h"
#include "play/asking.h"
#include "play/commands/actions.h"
#include "play/moving.h"
#include "play/opening.h"
#include "play/returning.h"

static bool is_on(const Session *session, const Mode *mode) {
    return mode_at(session, 0) == mode;
}

void enter_proof(Session *session, const Mode *mode) {
    const Mode *last = session->state.proof.mode;
    if (last && last != mode && is_on(session, last))
        leave_mode(session);
    session->state.proof.mode = mode;
    enter_mode(session, mode);
}

static Event about_trees(const Session *session, EventKind kind, int number) {
    return (Event){kind, .number = number, .proof = &session->state.proof.trees};
}

static bool ask_for_proof(Session *session, Then *then, const char *argument) {
    Job job = job_here(session, JOB_PROOF);
    return has_ended(session) ? refuse(session, REFUSED_OVER_FOR_PROOF)
                              : ask(session, &job, then, argument);
}

static void open_step(Session *session, const Answer *answer, ProofStep step) {
    session->state.proof.trees = answer->demonstration;
    picture_proof_step(open_rules(session), &session->state.proof.trees, step);
    enter_proof(session, &trees_mode);
    reset_pace(session);
}

static bool teach(Session *session, const Answer *answer, ProofStep step) {
    open_step(session, answer, step);
    return help_with(session, about_trees(session, EVENT_PROOF, is_only_proof(session)));
}

static bool begin_proof(Session *session, const Answer *answer, const char *argument) {
    (void)argument;
    return teach(session, answer, STEP_CLAIM);
}

bool show_trees(Session *session, const char *argument) {
    return ask_here(session, JOB_PROOF, begin_proof, argument);
}

static bool take_step(Session *session, const Answer *answer, const char *way) {
    ProofStep step = next_proof_step(&session->state.proof.trees, same(way, "next") ? 1 : -1);
    if (step == NO_STEP)
        return refuse(session, same(way, "next") ? REFUSED_LAST_STEP : REFUSED_AT_START);
    return teach(session, answer, step);
}

static bool step_on(Session *session, const char *argument) {
    (void)argument;
    return ask_for_proof(session, take_step, "next");
}

static bool step_back(Session *session, const char *argument) {
    (void)argument;
    return ask_for_proof(session, take_step, "previous");
}

/* A test that is under way stays as it has been played. */
static Demonstration *open_test(Session *session, const Answer *answer) {
    Demonstration *shown = &session->state.proof.trees;
    if (!is_on(session, &trees_mode) || shown->step != STEP_TEST)
        open_step(session, answer, STEP_TEST);
    return shown;
}

/* Which of some parallel edges is meant: a mend, or else one in a tree, first the tree on show. */
static int likelihood(const Demonstration *shown, Move place) {
    int tree = shown->proof.tree[place];
    return shown->awaits_mend ? shown->mends[place] : (tree == shown->tree) + (tree != 0);
}

static bool read_open_place(Session *session, const char *line, Move *place) {
    const Rules *rules = open_rules(session);
    const Demonstration *shown = &session->state.proof.trees;
    if (!read_move(rules, &shown->position, line, session_perspective(session), place,
                   &session->error))
        return false;
    for (Move twin = *place + 1; has_next_twin(rules, twin - 1); twin++)
        if (likelihood(shown, twin) > likelihood(shown, *place))
            *place = twin;
    return true;
}

static bool refuse_without_trees(Session *session, const Demonstration *shown) {
    return refuse(session, shown->cut == NO_MOVE ? REFUSED_NO_TREES : REFUSED_PROOF_PLAYED_OUT);
}

static bool cut_tree(Session *session, const Answer *answer, const char *argument) {
    const Rules *rules = open_rules(session);
    Demonstration *shown = open_test(session, answer);
    if (shown->position.outcome != ONGOING)
        return refuse_without_trees(session, shown);
    forget_cut(shown);
    Move cut = *argument ? NO_MOVE : example_cut(rules, shown);
    if (*argument && !read_open_place(session, argument, &cut))
        return false;
    if (!shown->proof.tree[cut])
        return refuse_with(session, (Event){REFUSED_OUTSIDE_TREES, .move = cut});
    demonstrate_cut(rules, shown, cut);
    /* Nobody can be asked to find a mend among dots that have no names in their own grid. */
    bool mends_itself =
        shown->awaits_mend &&
        !named_alike(rules, shown->proof.side, session_perspective(session).listener, cut);
    if (mends_itself)
        demonstrate_mend(rules, shown, NO_MOVE);
    emit(session, about_trees(session, EVENT_CUT, 0));
    if (mends_itself)
        emit(session, about_trees(session, EVENT_MENDED, 0));
    return note_help(session);
}

bool show_cut(Session *session, const char *argument) {
    return ask_for_proof(session, cut_tree, argument);
}

bool show_mend(Session *session, const char *argument) {
    Demonstration *shown = &session->state.proof.trees;
    Move mend = NO_MOVE;
    if (!is_on(session, &trees_mode) || !shown->awaits_mend)
        return refuse(session, REFUSED_NOTHING_TO_MEND);
    if (*argument && !read_open_place(session, argument, &mend))
        return false;
    if (*argument && !shown->mends[mend]) {
        emit(session, (Event){EVENT_NO_MEND, .move = mend, .proof = shown});
        return true;
    }
    demonstrate_mend(open_rules(session), shown, mend);
    shown->loose_count = 0;
    emit(session, about_trees(session, EVENT_MENDED, *argument != '\0'));
    return true;
}

static bool list_trees(Session *session, const Answer *answer, const char *argument) {
    Demonstration *shown = open_test(session, answer);
    int tree = 0;
    if (*argument && (!scan_number(&argument, &tree) || *argument || tree < 1 || tree > 2))
        return refuse_word(session, REFUSED_USAGE, "trees");
    if (shown->position.outcome != ONGOING)
        return refuse_without_trees(session, shown);
    if (tree) {
        forget_cut(shown);
        shown->tree = tree;
    }
    return help_with(session, about_trees(session, EVENT_TREES, tree));
}

bool tell_trees(Session *session, const char *argument) {
    return ask_for_proof(session, list_trees, argument);
}

static bool restart_test(Session *session, const Answer *answer, const char *argument) {
    (void)argument;
    return teach(session, answer, session->state.proof.trees.step);
}

static bool undo_in_proof(Session *session, const char *argument) {
    Demonstration *shown = &session->state.proof.trees;
    if (!shown->awaits_mend)
        return ask_for_proof(session, restart_test, argument);
    forget_cut(shown);
    announce(session, EVENT_EDIT_UNDONE);
    return true;
}

static bool tell_next_step(Session *session, const char *argument) {
    (void)argument;
    emit(session, about_trees(session, EVENT_PROOF_HINT, 0));
    return true;
}

static bool help_in_proof(Session *session, const char *argument) {
    if (!*argument)
        return tell_next_step(session, argument);
    emit(session, (Event){EVENT_HELP, .word = short_printf("%s", argument)});
    return true;
}

static bool refuse_in_proof(Session *session, const char *argument) {
    (void)argument;
    return refuse(session, REFUSED_PROOF_ON_BOARD);
}

Action *proof_closing_action(const Session *session, const char *command) {
    bool closes = same(command, "close") ||
                  (same(command, "back") && session_tab(session)->earlier_count == 0);
    return closes && !is_only_proof(session) ? close_mode : NULL;
}

/* Once a proof has been tested, the board no longer shows the game, which is then left alone. */
static Action *action_in_trees(const Session *session, const char *command) {
    const Demonstration *shown = &session->state.proof.trees;
    if (same(command, "help"))
        return help_in_proof;
    if (same(command, "hint"))
        return tell_next_step;
    if (is_listed("next previous", command))
        return same(command, "next") ? step_on : step_back;
    if (!shown->tested && count_people(open_game(session)) > 0 && !is_only_proof(session))
        return proof_closing_action(session, command);
    if (shown->tested && is_listed("values threats route", command))
        return refuse_in_proof;
    if (same(command, ANY_MOVE))
        return shown->awaits_mend ? show_mend : show_cut;
    return same(command, "undo") ? undo_in_proof : proof_closing_action(session, command);
}

bool shows_forests(const Session *session) {
    return is_on(session, &trees_mode) && session->state.proof.trees.proof.forests;
}

/* A reload opens the proof again if a link had opened it. */
static void resume_trees(Session *session) {
    if (!is_over(session) && solver_of(open_rules(session))->prover && show_trees(session, ""))
        session->state.tab.mode = &trees_mode;
}

static void introduce_trees(Session *session) {
    emit(session,
         about_trees(session, session->state.proof.trees.tested ? EVENT_PROOF_HINT : EVENT_PROOF,
                     is_only_proof(session)));
}

static const Position *trees_position(const Session *session) {
    return &session->state.proof.trees.position;
}

Button proof_closing_button(const Session *session) {
    return is_only_proof(session) ? way_back(session) : button("Close", "close", ORDINARY);
}

static void draw_trees(const Session *session, Scene *scene) {
    draw_proof(&session->state.proof.trees, scene);
}

static Display display_trees(const Session *session) {
    return display_proof(open_rules(session), &session->state.proof.trees,
                         proof_closing_button(session));
}

const Mode trees_mode = {
    .id = "proof",
    .is_impartial = true,
    .action_for = action_in_trees,
    .display = display_trees,
    .draw = draw_trees,
    .position = trees_position,
    .introduce = introduce_trees,
    .resume = resume_trees,
};
