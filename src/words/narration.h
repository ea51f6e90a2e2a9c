/* Events and refusals in words. */
#pragma once

#include "play/session.h"
#include "words/reply.h"

/* An event, and the game that it is about. */
typedef struct {
    const Event *event;
    const Event *previous; /* of the same change, or NULL */
    const SavedGame *game;
    const Rules *rules;
    const Position *position; /* these two are the event's */
    Perspective pov;
    const char *earlier; /* the reply before this one */
    Reply *reply;
    Text *text;      /* the reply's */
    bool *captioned; /* set by `caption` */
} Narration;

/* What the page prints in place of the event's words. Of a change's captions the last is shown. */
PRINTF_LIKE(2) void caption(const Narration *t, const char *format, ...);

/* The board shows the event, so the page prints nothing for it. */
static inline void no_caption(const Narration *t) {
    *t->captioned = true;
}

/* Words what has happened, from the event's own facts. */
typedef void Tell(const Narration *t);

/* Words how things stand once the change is over, such as the score. */
typedef void Report(const Session *session, const Narration *t);

/* The words for one kind of event. It has one of the two functions. */
typedef struct {
    EventKind kind;
    Tell *tell;
    Report *report;
} Narrator;

/* Each ends with one that has neither. */
extern const Narrator game_narrators[], threat_narrators[], coach_narrators[], review_narrators[],
    proof_narrators[], activity_narrators[], sketch_narrators[], explore_narrators[],
    library_narrators[], live_narrators[];

/* The words of a kind that never vary, or NULL. */
const char *fixed_phrase(EventKind kind);

/* The same for its caption, which is empty if the page shows the event without words. */
const char *fixed_caption(EventKind kind);

/* Whether there are words for a kind of event that is not a refusal. */
bool can_narrate(EventKind kind);

/* Words the events of the latest change. `earlier` is the reply that may be asked for again. */
void narrate_change(const Session *session, const char *earlier, Reply *reply);

/* Words one event for the eye: its caption, or if it has none, its words. */
void narrate(const Session *session, const Event *event, Text *text);

/* Turns the session's error, in `words`, into the cause of its refusal. */
void word_refusal(const Session *session, Error *words);

/* For the refusal of a tap, whose cause names a place. Empty if the cause is to be printed. */
const char *refusal_caption(const Session *session);
