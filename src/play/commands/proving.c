/* Commands that show a proof, and test it. */
#include "core/notation.h"
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/asking.h"
#include "play/commands/actions.h"
#include "play/moving.h"
#include "play/opening.h"

static bool ask_for_proof(Session *session, Then *then, const char *argument) {
    Job job = job_here(session, JOB_PROOF);
    return has_ended(session) ? refuse(session, REFUSED_OVER_FOR_PROOF)
                              : ask(session, &job, then, argument);
}

/* A proof that is already open stays as it has been played. */
static Demonstration *open_proof(Session *session, const Answer *answer) {
    Showing *showing = &session->state.showing;
    if (showing->proof != PROOF_TREES)
        showing->demonstration = answer->demonstration;
    showing->proof = PROOF_TREES;
    reset_pace(session);
    return &showing->demonstration;
}

static bool begin_proof(Session *session, const Answer *answer, const char *argument) {
    (void)argument;
    *open_proof(session, answer) = answer->demonstration;
    return help_with(session, EVENT_PROOF);
}

static bool list_best_line(Session *session, const Answer *answer, const char *argument) {
    (void)answer;
    (void)argument;
    return help_with(session, EVENT_BEST_LINE);
}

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
static bool visit_example(Session *session) {
    const Prover *prover = solver_of(open_rules(session))->prover;
    int next = (example_on_board(open_rules(session)) + 1) % COUNT_OF(prover->examples);
    const Showing *showing = &session->state.showing;
    bool forests = showing->proof == PROOF_TREES && showing->demonstration.proof.forests;
    Rules rules = rules_preset(open_rules(session)->game);
    if (!rules_change(&rules, forests ? prover->forest_example : prover->examples[next],
                      &session->error))
        return false;
    /* Nobody is seated, so it can never be taken for the person's own game. */
    Kept game = kept_new(&watch_activity, record_empty(&rules, 0), seed_for_visit(session));
    game.seats[0] = game.seats[1] = seat_for(players_of(&rules)->best_level);
    open_visit(session, game);
    announce(session, EVENT_SMALL_EXAMPLE);
    return ask_for_proof(session, begin_proof, "");
}

static bool show_duals(Session *session, const char *line) {
    const Rules *rules = open_rules(session);
    Showing *showing = &session->state.showing;
    Voice voice = session_voice(session);
    Position bare = position_start(rules, 0);
    Move crossing =
        example_move(rules, is_over(session) ? &bare : &session->state.position, voice.listener);
    TypedMove typed;
    if (!notation_of(rules)->own_grids)
        return refuse(session, REFUSED_NO_DUAL);
    if (*line && !(read_typed_move(rules, line, &typed, &session->error) &&
                   locate_place(rules, &typed, voice, &crossing, &session->error)))
        return false;
    emit(session, (Event){EVENT_DUALS, .move = crossing, .number = !*line});
    showing->proof = PROOF_DUALS;
    showing->crossing = crossing;
    return true;
}

bool show_proof(Session *session, const char *argument) {
    const Solver *solver = solver_of(open_rules(session));
    const char *rest = argument;
    Name part = next_word(&rest);
    if (!solver || !solver->prover)
        return *argument ? refuse_word(session, REFUSED_NO_SUCH_PART, "proof by trees")
                         : ask_here(session, JOB_BEST_LINE, list_best_line, argument);
    if (same(argument, "small"))
        return visit_example(session);
    if (is_listed("duals dual", part.chars))
        return show_duals(session, rest);
    return *argument ? refuse_word(session, REFUSED_USAGE, "proof")
                     : ask_here(session, JOB_PROOF, begin_proof, argument);
}

/* Of places that share a name, it prefers a mend, and then one in a tree. */
static bool read_open_place(Session *session, const char *line, Move *place) {
    const Rules *rules = open_rules(session);
    const Demonstration *shown = &session->state.showing.demonstration;
    if (!read_move(rules, &shown->position, line, session_voice(session), place, &session->error))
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
    announce(session, EVENT_CUT);
    /* Nobody can be asked to find a mend among dots that have no names in their own grid. */
    if (shown->awaits_mend &&
        !named_alike(rules, shown->proof.side, session_voice(session).listener, cut)) {
        demonstrate_mend(rules, shown, NO_MOVE);
        announce(session, EVENT_MENDED);
    }
    return note_help(session);
}

bool show_cut(Session *session, const char *argument) {
    return ask_for_proof(session, cut_tree, argument);
}

bool show_mend(Session *session, const char *argument) {
    Demonstration *shown = &session->state.showing.demonstration;
    Move mend = NO_MOVE;
    if (session->state.showing.proof != PROOF_TREES || !shown->awaits_mend)
        return refuse(session, REFUSED_NOTHING_TO_MEND);
    if (*argument && !read_open_place(session, argument, &mend))
        return false;
    if (*argument && !shown->mends[mend]) {
        emit(session, (Event){EVENT_NO_MEND, .move = mend});
        return true;
    }
    demonstrate_mend(open_rules(session), shown, mend);
    shown->loose_count = 0;
    emit(session, (Event){EVENT_MENDED, .number = *argument != '\0'});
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
    emit(session, (Event){EVENT_TREES, .number = tree});
    return note_help(session);
}

bool tell_trees(Session *session, const char *argument) {
    return ask_for_proof(session, list_trees, argument);
}

static bool undo_in_proof(Session *session, const char *argument) {
    Demonstration *shown = &session->state.showing.demonstration;
    if (!shown->awaits_mend)
        return ask_for_proof(session, begin_proof, argument);
    forget_cut(shown);
    announce(session, EVENT_EDIT_UNDONE);
    return true;
}

/* Once a proof has been tested, the board no longer shows the game, which is then left alone. */
Action *action_in_proof(const Session *session, const char *command) {
    const Showing *showing = &session->state.showing;
    if (same(command, "back") && session->state.bookmark.earlier_count == 0)
        return close_coach;
    if (showing->proof != PROOF_TREES ||
        (!showing->demonstration.tested && count_people(open_game(session)) > 0))
        return NULL;
    if (same(command, ANY_MOVE))
        return showing->demonstration.awaits_mend ? show_mend : show_cut;
    return same(command, "undo") ? undo_in_proof : NULL;
}
