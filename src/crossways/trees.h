/* The two spanning trees that prove a win. */
#pragma once

#include "core/solver.h"

extern const Prover crossways_prover;
