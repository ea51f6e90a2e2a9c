/* What each activity is called, and how it is introduced. */
#pragma once

#include "play/session.h"
#include "words/reply.h"

/* "Medium puzzle", "Lesson, stage 1 of 3". Empty for a game. */
Name activity_title(const Kept *game);

/* The name of the button for `new`: "New game", "New puzzle". */
const char *again_label(const Kept *game);

/* Whether it had a goal of its own, and has ended with that reached. */
bool is_task_done(const Kept *game);

/* "You win", "Puzzle solved". The game must be over. */
Name ending_title(const Session *session);

/* Whether its instructions are a task, which should stay in view. */
bool has_task(const Kept *game);

/* What to do there. Nothing for a game. */
void say_instructions(const Session *session, Text *text);

/* What is on the board, for someone who has just arrived. A title, a task and a game
 * that is over are asides. */
void say_arrival(const Session *session, Reply *reply);

/* The latest move of each side that the listener needs to catch up. */
void say_last_moves(const Session *session, Text *text);
