/* The proof: two trees that the learner can cut and mend, or the two grids as duals. A game with no
 * trees gets a line of best play. */
#include "core/notation.h"
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/asking.h"
#include "play/commands/actions.h"
#include "play/moving.h"
#include "play/opening.h"
#include "play/returning.h"

static bool is_on(const Session *session, const Mode *mode) {
    return mode_at(session, 0) == mode;
}

/* The trees and the duals take each other's place. */
static void switch_to(Session *session, const Mode *mode, const Mode *other) {
    if (is_on(session, other))
        leave_mode(session);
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

/* A proof that is already open stays as it has been played. */
static Demonstration *open_proof(Session *session, const Answer *answer) {
    if (!is_on(session, &trees_mode))
        session->state.proof.trees = answer->demonstration;
    switch_to(session, &trees_mode, &duals_mode);
    reset_pace(session);
    return &session->state.proof.trees;
}

static bool begin_proof(Session *session, const Answer *answer, const char *argument) {
    (void)argument;
    *open_proof(session, answer) = answer->demonstration;
    return help_with(session, about_trees(session, EVENT_PROOF, is_only_proof(session)));
}

static bool show_trees(Session *session, const char *argument) {
    return ask_here(session, JOB_PROOF, begin_proof, argument);
}

/* Of places that share a name, it prefers a mend, and then one in a tree. */
static bool read_open_place(Session *session, const char *line, Move *place) {
    const Rules *rules = open_rules(session);
    const Demonstration *shown = &session->state.proof.trees;
    if (!read_move(rules, &shown->position, line, session_perspective(session), place,
                   &session->error))
        return false;
    for (Move twin = *place + 1; has_next_twin(rules, twin - 1); twin++)
        if (shown->awaits_mend ? shown->mends[twin]
                               : !shown->proof.tree[*place] && shown->proof.tree[twin])
            *place = twin;
    return true;
}

static bool refuse_without_trees(Session *session, const Demonstration *shown) {
    return refuse(session, shown->cut == NO_MOVE ? REFUSED_NO_TREES : REFUSED_PROOF_PLAYED_OUT);
}

static bool cut_tree(Session *session, const Answer *answer, const char *argument) {
    const Rules *rules = open_rules(session);
    Demonstration *shown = open_proof(session, answer);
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
    Demonstration *shown = open_proof(session, answer);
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

static bool undo_in_proof(Session *session, const char *argument) {
    Demonstration *shown = &session->state.proof.trees;
    if (!shown->awaits_mend)
        return ask_for_proof(session, begin_proof, argument);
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

static bool close_proof(Session *session, const char *argument) {
    (void)argument;
    leave_mode(session);
    clear_coach(session);
    return tell_closed(session);
}

static Action *closing_action(const Session *session, const char *command) {
    bool closes = same(command, "close") ||
                  (same(command, "back") && session_tab(session)->earlier_count == 0);
    return closes && !is_only_proof(session) ? close_proof : NULL;
}

/* Once a proof has been tested, the board no longer shows the game, which is then left alone. */
static Action *action_in_trees(const Session *session, const char *command) {
    const Demonstration *shown = &session->state.proof.trees;
    if (same(command, "help"))
        return help_in_proof;
    if (!shown->tested && count_people(open_game(session)) > 0 && !is_only_proof(session))
        return closing_action(session, command);
    if (same(command, "hint"))
        return tell_next_step;
    if (shown->tested && is_listed("values threats route", command))
        return refuse_in_proof;
    if (same(command, ANY_MOVE))
        return shown->awaits_mend ? show_mend : show_cut;
    return same(command, "undo") ? undo_in_proof : closing_action(session, command);
}

static bool show_duals(Session *session, const char *line) {
    const Rules *rules = open_rules(session);
    Perspective pov = session_perspective(session);
    Position bare = position_start(rules, 0);
    Move crossing =
        example_move(rules, is_over(session) ? &bare : shown_position(session), pov.listener);
    TypedMove typed;
    if (!notation_of(rules)->own_grids)
        return refuse(session, REFUSED_NO_DUAL);
    if (*line && !(read_typed_move(rules, line, &typed, &session->error) &&
                   locate_place(rules, &typed, pov, &crossing, &session->error)))
        return false;
    switch_to(session, &duals_mode, &trees_mode);
    session->state.proof.crossing = crossing;
    emit(session, (Event){EVENT_DUALS, .move = crossing, .number = !*line});
    return true;
}

static bool list_best_line(Session *session, const Answer *answer, const char *argument) {
    (void)argument;
    return help_with(session, (Event){EVENT_BEST_LINE, .answer = answer});
}

static bool is_board(const Rules *rules, const char *options) {
    Rules example = rules_preset(rules->game);
    Error unused;
    return options && rules_change(&example, options, &unused) && rules_equal(&example, rules);
}

/* Which of the prover's small examples these rules are, or -1. */
static int example_on_board(const Rules *rules) {
    const Prover *prover = solver_of(rules)->prover;
    for (int i = 0; i < COUNT_OF(prover->examples); i++)
        if (is_board(rules, prover->examples[i]))
            return i;
    /* Like the last of the others, it leads to no more. */
    return is_board(rules, prover->forest_example) ? COUNT_OF(prover->examples) - 1 : -1;
}

/* From one example it goes on to the next. */
static bool visit_example(Session *session) {
    const Prover *prover = solver_of(open_rules(session))->prover;
    int next = (example_on_board(open_rules(session)) + 1) % COUNT_OF(prover->examples);
    bool forests = is_on(session, &trees_mode) && session->state.proof.trees.proof.forests;
    Rules rules = rules_preset(open_rules(session)->game);
    if (!rules_change(&rules, forests ? prover->forest_example : prover->examples[next],
                      &session->error))
        return false;
    open_visit(session,
               saved_game_new(&example_activity, record_empty(&rules, 0), seed_for_visit(session)));
    introduce(session);
    return true;
}

bool show_proof(Session *session, const char *argument) {
    const char *rest = argument;
    ShortString part = next_word(&rest);
    if (!solver_of(open_rules(session))->prover)
        return *argument ? refuse_word(session, REFUSED_NO_SUCH_PART, "proof by trees")
                         : ask_here(session, JOB_BEST_LINE, list_best_line, argument);
    if (same(argument, "small"))
        return visit_example(session);
    if (is_listed("duals dual", part.chars))
        return show_duals(session, rest);
    return *argument ? refuse_word(session, REFUSED_USAGE, "proof") : show_trees(session, argument);
}

/* A reload opens the proof again if a link had opened it. */
static void resume_trees(Session *session) {
    if (!is_over(session) && solver_of(open_rules(session))->prover && show_trees(session, ""))
        session->state.tab.mode = &trees_mode;
}

static void resume_duals(Session *session) {
    if (solver_of(open_rules(session))->prover && show_duals(session, ""))
        session->state.tab.mode = &duals_mode;
}

static void introduce_trees(Session *session) {
    emit(session,
         about_trees(session, session->state.proof.trees.tested ? EVENT_PROOF_HINT : EVENT_PROOF,
                     is_only_proof(session)));
}

static void introduce_duals(Session *session) {
    emit(session, (Event){EVENT_DUALS, .move = session->state.proof.crossing, .number = 1});
}

static const Position *trees_position(const Session *session) {
    return &session->state.proof.trees.position;
}

/* One tree at a time. The other joins it only while a mend is to be found in it. */
static void draw_trees(const Session *session, Scene *scene) {
    const Demonstration *shown = &session->state.proof.trees;
    const Proof *proof = &shown->proof;
    scene->forests = proof->forests;
    scene->prefix = shown->awaits_mend ? "mend " : "cut ";
    for (Move place = 0; place < scene->rules->places; place++) {
        int tree = proof->tree[place];
        if (tree == shown->tree || (tree && shown->awaits_mend))
            mark_move(scene, proof->side, place, tree == 1 ? MARK_TREE_1 : MARK_TREE_2);
    }
    mark(scene, shown->first_move, MARK_HINT);
    mark(scene, shown->cut, MARK_CUT);
    mark(scene, shown->mend, MARK_MEND);
    if (shown->loose_count > 0 && shown->position.outcome == ONGOING) {
        scene->loose = shown->loose;
        scene->loose_side = proof->side;
    }
}

static void draw_duals(const Session *session, Scene *scene) {
    scene->duals = true;
    scene->prefix = "proof duals ";
    mark(scene, session->state.proof.crossing, MARK_DUAL);
}

static Button closing_button(const Session *session) {
    return is_only_proof(session) ? way_back(session) : button("Close", "close", ORDINARY);
}

static Button example_button(const Session *session) {
    int example = example_on_board(open_rules(session));
    return button(example < 0    ? "Start small"
                  : example == 0 ? "Next example"
                                 : "",
                  "proof small", ORDINARY);
}

/* The key leaves out the winner's first move, and a secured edge: each is drawn as played. */
static const char *const tree_key[][2] = {{"hint", ""}, {0}};
static const char *const forest_key[][2] = {{"hint", ""},           {"cut", ""},
                                            {"tree-1", "forest 1"}, {"tree-2", "forest 2"},
                                            {"mend", "answer"},     {0}};

static Display display_trees(const Session *session) {
    const Demonstration *shown = &session->state.proof.trees;
    bool forests = shown->proof.forests;
    int other = 3 - shown->tree;
    Emphasis emphasis = idle_if(shown->position.outcome != ONGOING);
    return (Display){
        "proof",
        {"Proof"},
        .key = forests ? forest_key : tree_key,
        .link = {OPENING_OF_PROOF},
        .bar = {{short_printf(forests ? "Forest %d" : "Tree %d", other),
                 short_printf("trees %d", other), emphasis},
                shown->awaits_mend ? button("Show me", "mend", ORDINARY)
                                   : button(forests ? "Secure one" : "Cut one", "cut", emphasis),
                button("Restart", "proof", ORDINARY),
                closing_button(session)},
        .actions = {example_button(session),
                    button(notation_of(open_rules(session))->own_grids ? "Both grids" : "",
                           "proof duals", ORDINARY)},
    };
}

static Display display_duals(const Session *session) {
    return (Display){
        "proof",
        {"Proof"},
        .link = {OPENING_OF_DUALS},
        .bar = {button("Trees", "proof", ORDINARY), closing_button(session)},
        .actions = {example_button(session)},
    };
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

const Mode duals_mode = {
    .id = "duals",
    .is_impartial = true,
    .action_for = closing_action,
    .display = display_duals,
    .draw = draw_duals,
    .introduce = introduce_duals,
    .resume = resume_duals,
};

/* An example is a small board that is open only for its proof, while the person's game waits. */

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
