/* The two sides' grids, drawn together to show that they are duals. */
#include "core/notation.h"
#include "play/modes/proof.h"

bool show_duals(Session *session, const char *line) {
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
    enter_proof(session, &duals_mode);
    session->state.proof.crossing = crossing;
    emit(session, (Event){EVENT_DUALS, .move = crossing, .number = !*line});
    return true;
}

static void resume(Session *session) {
    if (solver_of(open_rules(session))->prover && show_duals(session, ""))
        session->state.tab.mode = &duals_mode;
}

static void introduce_duals(Session *session) {
    emit(session, (Event){EVENT_DUALS, .move = session->state.proof.crossing, .number = 1});
}

static void draw(const Session *session, Scene *scene) {
    scene->duals = true;
    scene->prefix = "proof duals ";
    mark(scene, session->state.proof.crossing, MARK_DUAL);
}

static Display display(const Session *session) {
    return (Display){
        "proof",
        {"Both grids"},
        .link = {OPENING_OF_DUALS},
        .bar = {button("Proof", "proof", ORDINARY), proof_closing_button(session)},
    };
}

const Mode duals_mode = {
    .id = "duals",
    .is_impartial = true,
    .action_for = proof_closing_action,
    .display = display,
    .draw = draw,
    .introduce = introduce_duals,
    .resume = resume,
};
