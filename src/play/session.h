/* One tab or terminal: the saved games, which of them is open, and what the coach is showing.
 *
 * Every change lies between session_begin and session_end, and is all or nothing. It leaves a list
 * of events, or one refusal. */
#pragma once

#include "play/activity.h"
#include "play/event.h"
#include "play/library.h"
#include "play/tab_state.h"

/* What the front end knows. It may change these between changes. */
typedef struct {
    ShortString today; /* for the daily puzzle, as "2027-01-31" */
    int64_t now;       /* for a game's times; 0 keeps a run repeatable */
    int zone;          /* milliseconds by which the local time is ahead of UTC */
    uint64_t id_seed;  /* moves on with each id that is given out */
    int review_work;   /* for practical advice, as a percentage of the usual */
    bool previews;     /* it can show work that nobody asked to hear */
    bool has_pointer;  /* moves can be tapped or clicked */
    ShortString name;  /* the person's, for friends to see */
    bool embedded;     /* in another site, which shows only what its link opens */
    Connection connection;
} Host;

/* Finishes a command once its job has been answered. */
typedef bool Then(Session *session, const Answer *answer, const char *argument);

/* It has no game until one is opened. NULL if memory ran out. */
Session *session_new(uint64_t id_seed);
void session_free(Session *session);

void session_set_speech(Session *session, bool word_alphabet, bool warnings);

/* Changes. Call session_end whatever session_begin returned. */

bool session_begin(Session *session);
void session_end(Session *session, bool succeeded);

/* Fills in where the event takes place, so emit one after the change that it tells of. */
Event event_here(const Session *session, Event event);
void emit(Session *session, Event event);
void announce(Session *session, EventKind kind);

/* For an event whose fact is a text, of which a change may have one. Takes over the text. */
void emit_with_note(Session *session, Event event, Text *note);

/* These return false, for `return refuse(...)`. Returning false without them blames the error. */
bool refuse(Session *session, EventKind kind);
bool refuse_word(Session *session, EventKind kind, const char *word);
bool refuse_with(Session *session, Event refusal);

Error *session_error(Session *session);
Library *library_to_change(Session *session);
Host *host_to_change(Session *session);

/* What the latest change left. */

/* False, with the error set, if memory ran out for an event. */
bool events_are_whole(Session *session);

/* NULL past the last. */
const Event *session_event(const Session *session, int index);
bool has_event(const Session *session, EventKind kind);
const Event *session_refusal(const Session *session);

/* How things stand. */

const Library *session_library(const Session *session);
const Host *session_host(const Session *session);
const TabState *session_tab(const Session *session);
const Position *shown_position(const Session *session);

/* The moves of a mode's own line of play, or NULL if the game's are on the board. */
const History *side_line(const Session *session);

/* What questions are about: the end of that line, or else the shown position. */
const Position *asked_position(const Session *session);

bool gives_warnings(const Session *session);
bool shows_values(const Session *session);

static inline const SavedGame *open_game(const Session *session) {
    return &session_tab(session)->open.game;
}

static inline const Rules *open_rules(const Session *session) {
    return &open_game(session)->record.rules;
}

static inline const History *open_history(const Session *session) {
    return &open_game(session)->record.history;
}

static inline bool is_looking_back(const Session *session) {
    return session_tab(session)->cursor != LATEST;
}

/* How many moves are on the board. */
static inline int shown_plies(const Session *session) {
    return is_looking_back(session) ? session_tab(session)->cursor : open_history(session)->count;
}

/* Of the position on the board. */
static inline bool is_over(const Session *session) {
    return shown_position(session)->outcome != ONGOING;
}

/* The same, except in an editor, where nobody has played. */
static inline bool has_ended(const Session *session) {
    return is_over(session) && !is_unseated(open_game(session));
}

static inline Hints hints_of(const Session *session) {
    const Activity *activity = open_game(session)->activity;
    return activity->hints ? activity->hints(session) : hints_offering(activity->offers);
}

static inline bool is_only_proof(const Session *session) {
    return open_game(session)->activity->only_proof;
}

bool computer_is_to_move(const Session *session);

/* Whether the computer would not move now, even on its turn. */
bool computer_waits(const Session *session);

/* Whether levels are playing each other, and so should leave time to follow them. */
bool is_running_by_itself(const Session *session);

/* Who is listening, and so whose grid moves are named and typed in. */
Perspective session_perspective(const Session *session);

/* A review is for both of two people, so there neither is "you". */
static inline Perspective impartial(const SavedGame *game, Perspective pov) {
    pov.personal &= count_people(game) < 2 || game->fixed_sides;
    return pov;
}

/* The game whose players the score is about. */
const SavedGame *scored_game(const Session *session);
