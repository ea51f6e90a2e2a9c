/* Sentences for paper, where nobody is "you". Moves are named in the solver's grid. */
#pragma once

#include "coach/advice.h"

void say_printed_task(const Rules *rules, const Advice *advice, Text *text);
void say_printed_answer(const Rules *rules, const Position *position, const Advice *advice,
                        Text *text);

/* What each side is trying to do. */
void say_printed_aims(const Rules *rules, Text *text);
