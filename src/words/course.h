/* The tutorial and the lesson in words, for the table in topics.c. */
#pragma once

#include "words/topics.h"

TopicTitle tutorial_title, lesson_title;
Instruct instruct_tutorial, instruct_lesson;
Conclude conclude_tutorial, conclude_lesson;
StepAfter step_after_tutorial, step_after_lesson;

/* How to get from the line that was just blocked to its partner. False if none was. */
bool say_pairing_rule(const SavedGame *game, int plies, Perspective pov, Text *text);
