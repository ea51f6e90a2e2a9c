/* The inside of a session. Only src/play includes this. */
#pragma once

#include "play/modes/modes.h"

enum { MOST_DRAFTS = 101 };

typedef enum { RUNNING, PAUSED, ONE_STEP } Pace;

typedef struct {
    Job job;
    Then *then; /* NULL if nothing has been asked */
    ShortString argument;
} Question;

/* The coach's marks on the position, which last until that changes. */
typedef struct {
    Hint hint;
    enum { NO_WAYS, THREATS, ROUTE } ways; /* the threats are both sides' */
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
    const Mode *modes[MOST_MODES]; /* those that are on, from the bottom up */
    int mode_count;
    RetryData retry;
    ProofData proof;
    ExploreData explore;
    Question question;
    bool show_values;
    bool no_previews;  /* cancelled, until the position changes */
    bool words;        /* the word alphabet */
    bool no_warnings;  /* of a threat to win */
    Presence presence; /* in a live game, as it was last told */
    int troubles_told;
    Drafting drafting;
} State;

struct Session {
    State state;
    State before; /* to go back to if a change fails */
    Library library;
    Host host;
    Answer answers[JOB_KINDS]; /* the latest of each kind */
    Draft drafts[MOST_DRAFTS]; /* a ring, for an editor's undo and redo */
    ShortString line;          /* the start of the one that is being run */
    Event *events;
    int event_count;
    int event_capacity;
    bool events_failed; /* memory ran out for one, so the change must fail */
    Event refusal;
    Error error;
    Text note; /* the latest event's that had one */
};
