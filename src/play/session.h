/* A person's sitting with one game: typed lines go in, sentences come out.
 *
 * The person's own game is never disturbed by a lesson, a puzzle, the editor, a link or an import.
 * Those take place at a second table, the visit, until the command `back`.
 *
 * Every call that changes a session is all or nothing. Afterwards `reply` holds what to say,
 * which after a failure is its cause. */
#pragma once

#include "play/coach/demonstration.h"
#include "play/coach/review.h"
#include "play/coach/verdict.h"
#include "play/table.h"

/* What the coach is showing beside the position. */
typedef enum { NO_AID, AID_HINT, AID_PROOF, AID_REVIEW, AID_VERDICT } Aid;

/* Work that may be slow. The front end decides where and when it runs. */
typedef enum {
    NO_JOB,
    JOB_MOVE,
    JOB_VERDICT,
    JOB_PREVIEW, /* a verdict that nobody asked to hear, for a front end that can show it */
} Job;

typedef struct {
    Table own;
    Table visit;
    bool visiting;
    bool words;       /* the word alphabet */
    bool show_values; /* mark every move's value */
    Job requested;    /* one step while paused, or a verdict */
    Aid aid;
    Move hint;
    Demonstration demonstration;
    Review review;
    char verdict[256];
} State;

/* A game that has ended or been put away, for the front end to keep. */
typedef struct {
    Text record; /* empty if there is none */
    Name summary;
    Name seats; /* the person's side and the opponent: "red hard" */
    bool finished;
} Shelved;

typedef struct {
    State state;
    State before; /* to go back to if a change fails */
    Name today;   /* for the daily puzzle, as "2027-01-31"; the front end sets it */
    Cache cache;
    Text reply;
    Error refusal;
    bool refused;
    Shelved shelved; /* by the latest change */
} Session;

/* Takes over `own`, even on failure. NULL if memory ran out. */
Session *session_new(Table own, Error *error);
void session_free(Session *session);

/* What the latest call had to say. */
const char *session_reply(const Session *session);

/* Says where things stand, for someone who has just arrived. */
bool session_greet(Session *session);

/* Runs one typed line: a move or a command. */
bool session_execute(Session *session, const char *line);

/* Opens a record as the person's own game. */
bool session_load(Session *session, const char *bytes, size_t length);

/* Opens a record as a visit. `seats` is as it was shelved, or empty. */
bool session_visit(Session *session, const char *bytes, size_t length, const char *seats);
bool session_open_link(Session *session, const char *fragment);
void session_write_link(Session *session, Text *fragment);

/* The game to save or share: without moves that were undone, but whole during a review. It borrows
 * from the session, so it is not freed. */
Record session_record(Session *session);

Job session_job(Session *session);

/* Does the current table's job and changes nothing, so a copy of the session can do it. */
bool session_work(Session *session, ReportProgress *report, Text *answer, Error *error);
bool session_accept(Session *session, const char *answer);

static inline Table *session_table(Session *session) {
    return session->state.visiting ? &session->state.visit : &session->state.own;
}

static inline const Rules *session_rules(Session *session) {
    return &session_table(session)->record.rules;
}

static inline Voice session_voice(Session *session) {
    return table_voice(session_table(session), session->state.words);
}

/* A review is for both of two people, so neither is "you". */
static inline Voice review_voice(Session *session) {
    Voice voice = session_voice(session);
    voice.personal &= !has_two_people(session_table(session));
    return voice;
}
