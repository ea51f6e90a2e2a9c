/* One tab or terminal: the saved games, where it is among them, and what the coach is showing.
 *
 * Every change lies between session_begin and session_end, and is all or nothing. It leaves a list
 * of events, or one refusal. */
#pragma once

#include "play/activity.h"
#include "play/event.h"
#include "play/library.h"
#include "play/tab_state.h"

enum { MOST_EVENTS = 12, MOST_DRAFTS = 101 };

typedef enum { RUNNING, PAUSED, ONE_STEP } Pace;

/* Finishes a command once its job has been answered. */
typedef bool Then(Session *session, const Answer *answer, const char *argument);

typedef struct {
    Job job;
    Then *then; /* NULL if nothing has been asked */
    ShortString argument;
} Question;

/* What the coach is showing. */
typedef struct {
    bool review;
    enum { NO_PROOF, PROOF_TREES, PROOF_DUALS } proof;
    Demonstration demonstration;                         /* of the trees */
    Move crossing;                                       /* of the duals */
    Move hint;                                           /* or NO_MOVE */
    enum { HINT_CLUE, HINT_MOVE, MOVE_FOUND } hint_step; /* how much of it is known, and how */
    enum { NO_WAYS, THREATS, ROUTE } ways;               /* the threats are both sides' */
    Side route_side;
} Overlay;

/* One form that a setup has had. */
typedef struct {
    GameId id;
    Rules rules;
    Side first;
    ShortString change; /* the line that led on from it */
} Draft;

/* Where an editor is among the session's drafts. It holds for one setup, as that was last seen. */
typedef struct {
    GameId id;
    uint64_t seed; /* which moves on with each change, in any tab */
    int at;
    int earlier;
    int later;
} Drafting;

typedef struct {
    TabState tab;
    Position position; /* at the cursor */
    Pace pace;         /* of the computer */
    Overlay overlay;
    Question question;
    bool show_values;
    bool no_previews;  /* cancelled, until the position changes */
    bool words;        /* the word alphabet */
    bool no_warnings;  /* of a threat to win */
    Presence presence; /* in a live game, as it was last told */
    int troubles_told;
    Drafting drafting;
} State;

/* What the front end knows. It may change these between changes. */
typedef struct {
    ShortString today; /* for the daily puzzle, as "2027-01-31" */
    int64_t now;       /* for a game's times; 0 keeps a run repeatable */
    int zone;          /* milliseconds by which the local time is ahead of UTC */
    uint64_t id_seed;  /* moves on with each id that is given out */
    int review_work;   /* for practical advice, as a percentage of the usual */
    bool previews;     /* it can show work that nobody asked to hear */
    ShortString name;  /* the person's, for friends to see */
    Connection connection;
} Host;

struct Session {
    State state;
    State before; /* to go back to if a change fails */
    Library library;
    Host host;
    Answer answers[JOB_KINDS]; /* the latest of each kind */
    Draft drafts[MOST_DRAFTS]; /* a ring, for an editor's undo and redo */
    ShortString line;          /* the start of the one that is being run */
    bool follows_on;           /* it is not the first of several that are undone as one */
    Event events[MOST_EVENTS];
    int event_count;
    Event refusal;
    Error error;
    Text warnings; /* from the latest record that had any */
};

/* `session` starts zeroed, and has no game until one is opened. */
void session_free(Session *session);

/* Call session_end whatever session_begin returned. */
bool session_begin(Session *session);
void session_end(Session *session, bool succeeded);

void emit(Session *session, Event event);

static inline void announce(Session *session, EventKind kind) {
    emit(session, (Event){.kind = kind});
}

/* These return false, for `return refuse(...)`. Returning false without them blames the error. */
static inline bool refuse_with(Session *session, Event refusal) {
    session->refusal = refusal;
    return false;
}

static inline bool refuse(Session *session, EventKind kind) {
    return refuse_with(session, (Event){.kind = kind});
}

static inline bool refuse_word(Session *session, EventKind kind, const char *word) {
    return refuse_with(session, (Event){.kind = kind, .word = short_printf("%s", word)});
}

static inline const SavedGame *open_game(const Session *session) {
    return &session->state.tab.open.game;
}

static inline const Rules *open_rules(const Session *session) {
    return &open_game(session)->record.rules;
}

static inline const History *open_history(const Session *session) {
    return &open_game(session)->record.history;
}

static inline bool is_looking_back(const Session *session) {
    return session->state.tab.cursor != LATEST;
}

/* How many moves are on the board. */
static inline int shown_plies(const Session *session) {
    return is_looking_back(session) ? session->state.tab.cursor : open_history(session)->count;
}

/* Of the position on the board. */
static inline bool is_over(const Session *session) {
    return session->state.position.outcome != ONGOING;
}

/* The same, except in an editor, where nobody has played. */
static inline bool has_ended(const Session *session) {
    return is_over(session) && !is_unseated(open_game(session));
}

static inline Hints hints_of(const Session *session) {
    return open_game(session)->activity->hints(session);
}

static inline bool is_only_proof(const Session *session) {
    return open_game(session)->activity->only_proof;
}

static inline bool is_hint_named(const Session *session) {
    return session->state.overlay.hint != NO_MOVE && session->state.overlay.hint_step != HINT_CLUE;
}

/* Whether a mistake is being tried again, and a better move has yet to be found. */
static inline bool is_seeking(const Session *session) {
    const Overlay *overlay = &session->state.overlay;
    return session->state.tab.trying && overlay->hint_step != MOVE_FOUND;
}

/* Whether the best move is for the person to find. */
static inline bool keeps_secret(const Session *session) {
    return hints_of(session).secret || is_seeking(session);
}

bool computer_is_to_move(const Session *session);

/* Whether the computer would not move now, even on its turn. */
bool computer_waits(const Session *session);

/* Whether levels are playing each other, and so should leave time to follow them. */
static inline bool is_running_by_itself(const Session *session) {
    return count_people(open_game(session)) == 0 && session->state.pace == RUNNING;
}

/* Who is listening, and so whose grid moves are named and typed in. */
Perspective session_perspective(const Session *session);

/* The game whose players the score is about. */
const SavedGame *scored_game(const Session *session);
