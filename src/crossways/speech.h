/* Crossways in words. An opposing line is always told as the listener's line that it blocks,
 * since the same name means a different crossing in the other grid. */
#pragma once

#include "core/speech.h"

ShortString crossways_aim(const Rules *rules, Side side);
ShortString crossways_state(const Rules *rules, const Position *position, Move crossing,
                            Perspective pov);
void crossways_describe_move(const Rules *rules, Side mover, Move move, Perspective pov,
                             Text *text);
void crossways_describe_area(const Rules *rules, const Position *position, Area area,
                             Perspective pov, Text *text);
void crossways_describe_status(const Rules *rules, const Position *position, Perspective pov,
                               Text *text);
void crossways_describe_win(const Rules *rules, const Position *position, Perspective pov,
                            Text *text);
