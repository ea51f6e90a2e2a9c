/* What is agreed before playing somebody elsewhere: the game, a clock, and a room's rounds. */
#pragma once

#include "play/choices.h"

enum { MOST_MINUTES = 90 };

/* Who has twice the minutes. */
enum { NO_EXTRA, EXTRA_FOR_YOU, EXTRA_FOR_FRIEND };

typedef struct {
    Choices choices;
    int minutes;   /* 0 for no clock */
    int increment; /* in seconds */
    int extra;
    int rounds; /* 0 to decide as it goes */
    int games_a_round;
} Terms;

/* What the Play a friend dialog begins with. */
Terms invitation_terms(const Session *session);
Terms room_terms(const Game *game);

/* Changes them by a dialog's lines: those of read_choices, and "minutes 5", "increment 3",
 * "extra 1", "rounds 4" and "games 2". */
bool read_terms(const Session *session, const char *lines, Terms *terms, Error *error);
