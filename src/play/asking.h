/* A session never solves. It says which job it wants done, and the front end brings the answer. */
#pragma once

#include "play/session.h"

static inline bool has_coach(const Session *session) {
    return !hints_of(session).uncoached;
}

/* A job about the position on the board. */
Job job_here(const Session *session, JobKind kind);

/* The review of the whole open game. */
Job review_job(const Session *session);

/* The prospects of the open game's start. */
Job forecast_job(const Session *session);

/* NULL if it has not been answered. */
const Answer *known_answer(const Session *session, const Job *job);
const Review *known_review(const Session *session);

/* Whether the move after `ply` moves is one that the person here would want to hear about. */
bool is_own_move(const SavedGame *game, int ply);

/* Calls `then` when the job is answered, which may be at once. It is dropped if the position
 * changes first, or if something else is asked. */
bool ask(Session *session, const Job *job, Then *then, const char *argument);

/* The next job: a question, then the computer's move, then what is only shown. May be NO_JOB. */
Job session_job(const Session *session);

/* The job that a command is waiting for, or NULL. */
const Job *open_question(const Session *session);
void drop_question(Session *session);

bool session_accept(Session *session, const Answer *answer);
