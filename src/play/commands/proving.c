/* Commands that show a proof by trees, and test it. */
#include "core/notation.h"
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
    Overlay *overlay = &session->state.overlay;
    if (overlay->proof != PROOF_TREES)
        overlay->demonstration = answer->demonstration;
    overlay->proof = PROOF_TREES;
    reset_pace(session);
    return &overlay->demonstration;
}

static bool begin_proof(Session *session, const Answer *answer, const char *argument) {
    (void)argument;
    *open_proof(session, answer) = answer->demonstration;
    return help_with(session, EVENT_PROOF);
}

bool show_trees(Session *session, const char *argument) {
    return ask_here(session, JOB_PROOF, begin_proof, argument);
}

/* Of places that share a name, it prefers a mend, and then one in a tree. */
static bool read_open_place(Session *session, const char *line, Move *place) {
    const Rules *rules = open_rules(session);
    const Demonstration *shown = &session->state.overlay.demonstration;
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
    announce(session, EVENT_CUT);
    /* Nobody can be asked to find a mend among dots that have no names in their own grid. */
    if (shown->awaits_mend &&
        !named_alike(rules, shown->proof.side, session_perspective(session).listener, cut)) {
        demonstrate_mend(rules, shown, NO_MOVE);
        announce(session, EVENT_MENDED);
    }
    return note_help(session);
}

bool show_cut(Session *session, const char *argument) {
    return ask_for_proof(session, cut_tree, argument);
}

bool show_mend(Session *session, const char *argument) {
    Demonstration *shown = &session->state.overlay.demonstration;
    Move mend = NO_MOVE;
    if (session->state.overlay.proof != PROOF_TREES || !shown->awaits_mend)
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
    Demonstration *shown = &session->state.overlay.demonstration;
    if (!shown->awaits_mend)
        return ask_for_proof(session, begin_proof, argument);
    forget_cut(shown);
    announce(session, EVENT_EDIT_UNDONE);
    return true;
}

static bool tell_next_step(Session *session, const char *argument) {
    (void)argument;
    announce(session, EVENT_PROOF_HINT);
    return true;
}

static bool help_in_proof(Session *session, const char *argument) {
    return (*argument ? tell_help : tell_next_step)(session, argument);
}

static bool refuse_in_proof(Session *session, const char *argument) {
    (void)argument;
    return refuse(session, REFUSED_PROOF_ON_BOARD);
}

/* Once a proof has been tested, the board no longer shows the game, which is then left alone. */
Action *action_in_proof(const Session *session, const char *command) {
    const Overlay *overlay = &session->state.overlay;
    bool only_proof = is_only_proof(session);
    if (same(command, "back") && session->state.tab.earlier_count == 0 && !only_proof)
        return close_coach;
    if (overlay->proof != PROOF_TREES)
        return NULL;
    if (same(command, "help"))
        return help_in_proof;
    if (!overlay->demonstration.tested && count_people(open_game(session)) > 0 && !only_proof)
        return NULL;
    if (same(command, "hint"))
        return tell_next_step;
    if (overlay->demonstration.tested && is_listed("values threats route", command))
        return refuse_in_proof;
    if (same(command, ANY_MOVE))
        return overlay->demonstration.awaits_mend ? show_mend : show_cut;
    return same(command, "undo") ? undo_in_proof : NULL;
}
