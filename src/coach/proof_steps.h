/* The steps by which a proof is taught, one idea each, and the picture that goes with each. */
#pragma once

#include "coach/demonstration.h"

/* The step after or before the one on show, of those that hold for this proof; or NO_STEP. */
ProofStep next_proof_step(const Demonstration *shown, int direction);

/* How many of its steps there are, up to and including `last`. */
int count_proof_steps(const Demonstration *shown, ProofStep last);

/* Turns a proof that has just been found into one of its steps. */
void picture_proof_step(const Rules *rules, Demonstration *shown, ProofStep step);
