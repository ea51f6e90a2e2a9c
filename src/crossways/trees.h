/* The two spanning trees that prove a win. */
#pragma once

#include "core/game.h"

extern const Prover crossways_prover;
