#include "play/session_private.h"

#include <stdlib.h>

Session *session_new(uint64_t id_seed) {
    Session *session = calloc(1, sizeof *session);
    if (session)
        session->host = (Host){.id_seed = id_seed, .review_work = USUAL_WORK};
    return session;
}

void session_free(Session *session) {
    tab_state_free(&session->state.tab);
    text_free(&session->note);
    library_free(&session->library);
    free(session->events);
    free(session);
}

void session_set_speech(Session *session, bool word_alphabet, bool warnings) {
    session->state.words = word_alphabet;
    session->state.no_warnings = !warnings;
}

bool session_begin(Session *session) {
    session->event_count = 0;
    session->events_failed = false;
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

const Mode *mode_at(const Session *session, int depth) {
    const State *state = &session->state;
    return depth < state->mode_count ? state->modes[state->mode_count - 1 - depth] : NULL;
}

Event event_here(const Session *session, Event event) {
    event.ply = shown_plies(session);
    event.position = *asked_position(session);
    event.pov = session_perspective(session);
    if (mode_at(session, 0) && mode_at(session, 0)->is_impartial)
        event.pov = impartial(open_game(session), event.pov);
    return event;
}

void emit(Session *session, Event event) {
    if (session->event_count == session->event_capacity) {
        int capacity = 2 * session->event_capacity + 4;
        Event *events = realloc(session->events, (size_t)capacity * sizeof *events);
        session->events_failed |= !events;
        if (!events)
            return;
        session->events = events;
        session->event_capacity = capacity;
    }
    session->events[session->event_count++] = event_here(session, event);
}

void announce(Session *session, EventKind kind) {
    emit(session, (Event){.kind = kind});
}

void emit_with_note(Session *session, Event event, Text *note) {
    text_free(&session->note);
    session->note = *note;
    *note = (Text){0};
    event.note = text_chars(&session->note);
    emit(session, event);
}

bool refuse_with(Session *session, Event refusal) {
    session->refusal = refusal;
    return false;
}

bool refuse(Session *session, EventKind kind) {
    return refuse_with(session, (Event){.kind = kind});
}

bool refuse_word(Session *session, EventKind kind, const char *word) {
    return refuse_with(session, (Event){.kind = kind, .word = short_printf("%s", word)});
}

bool events_are_whole(Session *session) {
    return !session->events_failed || out_of_memory(&session->error);
}

const Event *session_event(const Session *session, int index) {
    return index < session->event_count ? &session->events[index] : NULL;
}

bool has_event(const Session *session, EventKind kind) {
    for (int i = 0; i < session->event_count; i++)
        if (session->events[i].kind == kind)
            return true;
    return false;
}

const Event *session_refusal(const Session *session) {
    return &session->refusal;
}

Error *session_error(Session *session) {
    return &session->error;
}

Library *library_to_change(Session *session) {
    return &session->library;
}

Host *host_to_change(Session *session) {
    return &session->host;
}

const Library *session_library(const Session *session) {
    return &session->library;
}

const Host *session_host(const Session *session) {
    return &session->host;
}

const TabState *session_tab(const Session *session) {
    return &session->state.tab;
}

const Position *shown_position(const Session *session) {
    return &session->state.position;
}

const History *side_line(const Session *session) {
    const Mode *mode = mode_at(session, 0);
    return mode && mode->moves ? mode->moves(session) : NULL;
}

const Position *asked_position(const Session *session) {
    return side_line(session) ? mode_at(session, 0)->position(session) : shown_position(session);
}

bool gives_warnings(const Session *session) {
    return !session->state.no_warnings;
}

bool shows_values(const Session *session) {
    return session->state.show_values;
}

bool is_running_by_itself(const Session *session) {
    return count_people(open_game(session)) == 0 && session->state.pace == RUNNING;
}

bool computer_is_to_move(const Session *session) {
    return !is_over(session) &&
           open_game(session)->seats[session->state.position.to_move].kind == COMPUTER;
}

bool computer_waits(const Session *session) {
    return session->state.pace == PAUSED || is_looking_back(session) || side_line(session);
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
