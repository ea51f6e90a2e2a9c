/* The mechanics that all the square games share. */
#pragma once

#include "core/solver.h"

extern const Mechanics inarow_mechanics;

/* Its parts. */
extern const struct Boards inarow_boards;
extern const struct Speech inarow_speech;
extern const SelfPlay inarow_self_play;

/* The start, with rows from the top: "x.../..o./.o../...x". */
ShortString inarow_board(const Rules *rules);
