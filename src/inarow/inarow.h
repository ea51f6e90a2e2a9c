/* The mechanics that all the square games share. */
#pragma once

#include "core/game.h"

extern const Mechanics inarow_mechanics;
