/* The square games in words. */
#pragma once

#include "core/speech.h"

ShortString inarow_aim(const Rules *rules, Side side);
ShortString inarow_state(const Rules *rules, const Position *position, Move square,
                         Perspective pov);
void inarow_describe_move(const Rules *rules, Side mover, Move move, Perspective pov, Text *text);
void inarow_describe_area(const Rules *rules, const Position *position, Area area, Perspective pov,
                          Text *text);
void inarow_describe_status(const Rules *rules, const Position *position, Perspective pov,
                            Text *text);
void inarow_describe_win(const Rules *rules, const Position *position, Perspective pov, Text *text);
void inarow_describe_custom_rules(const Rules *rules, Text *text);
