/* The small boards on which a game's proof is shown. */
#pragma once

#include "play/session.h"

/* Which of the prover's examples these rules are, or -1. */
int example_on_board(const Rules *rules);

bool visit_example(Session *session, const char *options);
