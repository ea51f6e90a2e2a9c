/* Points that have names of their own. They count as the columns of one row. */
#pragma once

#include "core/notation.h"

extern const Naming by_point_names;
