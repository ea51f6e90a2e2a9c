/* What each activity is called, and how it is introduced. */
#pragma once

#include "coach/advice.h"
#include "play/mode.h"
#include "words/narration.h"

/* The parts of an entry in the table. The functions below say what each does. */
typedef ShortString TopicTitle(const SavedGame *game);
typedef void Instruct(const Session *session, bool for_eye, Text *text);
typedef ShortString Conclude(const Session *session, Text *text);
typedef Button StepAfter(const Session *session);

/* "Medium puzzle", "Lesson, stage 1 of 5". Empty for a game. */
ShortString activity_title(const SavedGame *game);

/* The name of the button for `new`: "New game", "New puzzle". */
const char *again_label(const SavedGame *game);

/* How a task turned out, once its game is over. Returns a heading if it was achieved. */
ShortString say_conclusion(const Session *session, Text *text);

/* The one thing to offer once the game is over. With no line, it shares the game. */
Button next_step(const Session *session);

/* Whether its instructions are a task, which should stay in view. */
bool has_task(const SavedGame *game);

/* What to do now. Nothing for a game. The panel's are `for_eye`, and lean on the board's marks. */
void say_instructions(const Session *session, bool for_eye, Text *text);

/* What is on the board, for someone who has just arrived. */
Report report_arrival;

/* The latest move of each side that the listener needs to catch up. */
void say_last_moves(const SavedGame *game, int plies, Perspective pov, Text *text);

/* course.c */
TopicTitle tutorial_title, lesson_title;
Instruct instruct_tutorial, instruct_lesson;
Conclude conclude_tutorial, conclude_lesson;
StepAfter step_after_tutorial, step_after_lesson;

/* How to get from the line that was just blocked to its partner. False if none was. */
bool say_pairing_rule(const SavedGame *game, int plies, Perspective pov, Text *text);

/* puzzle.c */
TopicTitle puzzle_title;
Instruct instruct_puzzle;
Conclude conclude_puzzle;
StepAfter step_after_puzzle;

/* For paper, where nobody is "you". Moves are named in the solver's grid. */
void say_printed_task(const Rules *rules, const Advice *advice, Text *text);
void say_printed_answer(const Rules *rules, const Position *position, const Advice *advice,
                        Text *text);

/* What each side is trying to do. */
void say_printed_aims(const Rules *rules, Text *text);
