#include "play/session.h"

void session_free(Session *session) {
    tab_state_free(&session->state.tab);
    text_free(&session->warnings);
    library_free(&session->library);
}

bool session_begin(Session *session) {
    session->event_count = 0;
    session->follows_on = false;
    session->refusal = (Event){.kind = REFUSED_WITH_ERROR};
    session->before = session->state;
    return tab_state_copy(&session->before.tab, &session->state.tab, &session->error);
}

void session_end(Session *session, bool succeeded) {
    if (succeeded) {
        tab_state_free(&session->before.tab);
        library_commit(&session->library);
        return;
    }
    tab_state_free(&session->state.tab);
    library_roll_back(&session->library);
    session->state = session->before;
    session->event_count = 0;
}

void emit(Session *session, Event event) {
    if (session->event_count < MOST_EVENTS)
        session->events[session->event_count++] = event;
}

bool computer_is_to_move(const Session *session) {
    return !is_over(session) &&
           open_game(session)->seats[session->state.position.to_move].kind == COMPUTER;
}

bool computer_waits(const Session *session) {
    return session->state.pace == PAUSED || is_looking_back(session);
}

Perspective session_perspective(const Session *session) {
    const SavedGame *game = open_game(session);
    const Position *position = &session->state.position;
    bool words = session->state.words;
    int people = count_people(game);
    if (game->fixed_sides)
        return (Perspective){game->own, game->seats[game->own].kind == PERSON_HERE, words};
    if (people < 2 || (is_over(session) && is_by_link(game)))
        return (Perspective){game->own, people > 0, words};
    if (!is_over(session))
        return (Perspective){position->to_move, game->seats[position->to_move].kind == PERSON_HERE,
                             words};
    return (Perspective){position->outcome == DRAWN ? position->to_move : position->outcome, false,
                         words};
}

const SavedGame *scored_game(const Session *session) {
    const SavedGame *game = open_game(session);
    return game->activity->has_score ? game : own_game(&session->state.tab);
}
