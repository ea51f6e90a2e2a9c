/* A puzzle in words, for the table in topics.c, and a daily one's result. */
#pragma once

#include "words/topics.h"

TopicTitle puzzle_title;
Instruct instruct_puzzle;
Conclude conclude_puzzle;
StepAfter step_after_puzzle;

/* A few lines to send to a friend. They give nothing of the puzzle away. */
void say_daily_result(const Library *library, const SavedGame *daily, Text *text);
