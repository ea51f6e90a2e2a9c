/* The `open` field of a link, which docs/formats.md describes. */
#pragma once

#include "play/session.h"

#define OPENING_OF_SETUP ((ShortString){"setup"})

/* The game must be part of a course. */
ShortString opening_of_stage(const SavedGame *game);

/* The person has `side`, against a level, or for NO_LEVEL, another person. */
ShortString opening_of_play(const Rules *rules, Side side, int level);
ShortString opening_of_puzzle(Grade grade, uint64_t seed);

/* The record is a link's, and so owns nothing. */
bool open_linked(Session *session, const Record *record, ShortString opening);
