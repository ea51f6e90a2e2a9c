/* What each activity is called, and how it is introduced. */
#pragma once

#include "play/session.h"
#include "words/reply.h"
#include "words/step.h"

/* The parts of an entry in the table. The functions below say what each does. */
typedef ShortString TopicTitle(const SavedGame *game);
typedef void Instruct(const Session *session, bool recap, Text *text);
typedef ShortString Conclude(const Session *session, Text *text);
typedef NextStep StepAfter(const Session *session);

/* "Medium puzzle", "Lesson, stage 1 of 5". Empty for a game. */
ShortString activity_title(const SavedGame *game);

/* The name of the button for `new`: "New game", "New puzzle". */
const char *again_label(const SavedGame *game);

/* What a task came to, once its game is over. Returns a heading if it was achieved. */
ShortString say_conclusion(const Session *session, Text *text);

/* The one thing to offer once the game is over. */
NextStep next_step(const Session *session);

/* Whether its instructions are a task, which should stay in view. */
bool has_task(const SavedGame *game);

/* What to do now. Nothing for a game. `recap` is for a reader who is not told the last move. */
void say_instructions(const Session *session, bool recap, Text *text);

/* What is on the board, for someone who has just arrived. A title, a task and a game
 * that is over are asides. */
void say_arrival(const Session *session, bool instruct, Reply *reply);

/* The latest move of each side that the listener needs to catch up. */
void say_last_moves(const SavedGame *game, int plies, Perspective pov, Text *text);
