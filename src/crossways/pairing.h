/* Oliver Gross's pairing, with which Red wins from the first move. */
#pragma once

#include "core/solver.h"

extern const Pairing crossways_pairing;
