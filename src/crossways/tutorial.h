/* The first minute of Crossways: join your edges, block, and make two ways to finish. */
#pragma once

#include "core/tutorial.h"

extern const Tutorial crossways_tutorial;
