/* What the activities that set a task share. They choose their own boards and players. */
#pragma once

#include "play/session.h"

/* Stages that are played in order. Each counts from 0. */
struct Course {
    int stages;
    bool (*open)(Session *, int stage);
    bool (*is_passed)(const SavedGame *);
    bool teaches_rules; /* whoever finishes it is ready for a level that blocks */
};

/* The argument is a stage from 1. With none it goes on from those passed, or begins again. */
bool start_stage(Session *session, const Course *course, const char *argument);

/* The first makes `new` and `next` move among the stages. The second refuses any choice of board or
 * players. */
extern const Override course_overrides[], fixed_choices[];

static inline bool is_learners_turn(const Session *session) {
    return !is_over(session) && !computer_is_to_move(session);
}

/* Says the task in place of whose turn it is, and after the end, what comes of it. */
void prompt_task(Session *session);
