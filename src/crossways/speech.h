/* Crossways in words. An opposing line is always told as the listener's line that it blocks,
 * since the same name means a different crossing in the other grid. */
#pragma once

#include "core/speech.h"

Name crossways_aim(const Rules *rules, Side side);
Name crossways_state(const Rules *rules, const Position *position, Move crossing, Voice voice);
void crossways_describe_move(const Rules *rules, Side mover, Move move, Voice voice, Text *text);
void crossways_describe_area(const Rules *rules, const Position *position, Area area, Voice voice,
                             Text *text);
void crossways_describe_status(const Rules *rules, const Position *position, Voice voice,
                               Text *text);
void crossways_describe_win(const Rules *rules, const Position *position, Voice voice, Text *text);
