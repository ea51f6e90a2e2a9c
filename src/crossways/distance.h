/* "Lines needed": the fewest open lines that would complete a side's chain. */
#pragma once

#include "crossways/board.h"
#include "network/routes.h"

int lines_needed(const Rules *rules, const Position *position, Side side);

/* For every crossing at once: what `side` would need after drawing it. */
void needed_after_drawing(const Rules *rules, const Position *position, Side side, int *needed);

/* For every crossing at once: what `side` would need after being blocked there. */
void needed_after_losing(const Rules *rules, const Position *position, Side side, int *needed);

/* As Referee's find_threats and find_route. A route runs from the side's first edge. */
int find_finishing_lines(const Rules *rules, const Position *position, Side side, Move *lines);
int find_shortest_route(const Rules *rules, const Position *position, Side side, Move *lines);
