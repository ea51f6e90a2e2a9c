/* The options that describe a network, and the gallery. */
#pragma once

#include "core/options.h"

extern const Boards switching_boards;
