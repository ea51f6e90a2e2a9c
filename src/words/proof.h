/* A proof in words. */
#pragma once

#include "coach/demonstration.h"

void say_demonstration(const Rules *rules, const Demonstration *shown, Voice voice, Text *text);
void say_cut(const Rules *rules, const Demonstration *shown, Voice voice, Text *text);
void say_trees(const Rules *rules, const Demonstration *shown, Voice voice, Text *text);

/* Without trees to show, the proof is the search itself: best play to the end. */
void say_best_line(const Rules *rules, Position position, const History *line, Voice voice,
                   Text *text);
