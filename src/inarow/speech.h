/* The square games in words. */
#pragma once

#include "core/speech.h"

Name inarow_aim(const Rules *rules, Side side);
Name inarow_state(const Rules *rules, const Position *position, Move square, Voice voice);
void inarow_describe_move(const Rules *rules, Side mover, Move move, Voice voice, Text *text);
void inarow_describe_area(const Rules *rules, const Position *position, Area area, Voice voice,
                          Text *text);
void inarow_describe_status(const Rules *rules, const Position *position, Voice voice, Text *text);
void inarow_describe_win(const Rules *rules, const Position *position, Voice voice, Text *text);
void inarow_describe_custom_rules(const Rules *rules, Text *text);
