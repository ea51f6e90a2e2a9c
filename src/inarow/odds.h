/* The exact odds of a position when one level plays both sides. */
#pragma once

#include "core/solver.h"

extern const SelfPlay inarow_self_play;
