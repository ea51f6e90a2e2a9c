#include "play/mode.h"

#include "play/session_private.h"

void enter_mode(Session *session, const Mode *mode) {
    State *state = &session->state;
    int index = 0;
    while (index < state->mode_count && state->modes[index] != mode)
        index++;
    while (state->mode_count > index + 1)
        leave_mode(session);
    state->modes[index] = mode;
    state->mode_count = index + 1;
}

void leave_mode(Session *session) {
    State *state = &session->state;
    if (state->modes[--state->mode_count] == state->tab.mode)
        state->tab.mode = NULL;
}

Display session_display(const Session *session) {
    Display shown = {0};
    for (int i = 0; i < session->state.mode_count; i++) {
        ShortString turn = shown.turn;
        shown = session->state.modes[i]->display(session);
        if (!shown.turn.chars[0])
            shown.turn = turn;
    }
    return shown;
}

const Position *board_position(const Session *session) {
    const Mode *mode = mode_at(session, 0);
    return mode && mode->position ? mode->position(session) : shown_position(session);
}

bool keeps_secret(const Session *session) {
    const Mode *mode;
    for (int depth = 0; (mode = mode_at(session, depth)); depth++)
        if (mode->keeps_secret && mode->keeps_secret(session))
            return true;
    return hints_of(session).secret;
}
