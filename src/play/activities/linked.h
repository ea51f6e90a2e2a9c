/* The `open` field of a link, which docs/formats.md describes. */
#pragma once

#include "play/session.h"

#define OPENING_OF_PROOF ((Name){"proof"})
#define OPENING_OF_DUALS ((Name){"proof,duals"})
#define OPENING_OF_SETUP ((Name){"setup"})

/* The game must be part of a course. */
Name opening_of_stage(const Kept *game);

/* The person has `side`, against a level, or for NO_LEVEL, another person. */
Name opening_of_play(const Rules *rules, Side side, int level);
Name opening_of_puzzle(Grade grade, uint64_t seed);

/* The record is a link's, and so owns nothing. */
bool open_linked(Session *session, const Record *record, Name opening);
