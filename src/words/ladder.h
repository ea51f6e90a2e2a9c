/* The ladder in words. */
#pragma once

#include "play/ladder.h"
#include "play/mode.h"
#include "play/session.h"

/* What a person has done against one rung: "Beaten starting. Beaten moving second, with help." */
void say_feats(const Game *game, const Feats *feats, int rung, Text *text);

/* Which games count, and what can be done against the top. */
void say_ladder_rules(const Game *game, Text *text);

/* "3 of 15 steps beaten." */
ShortString ladder_standing(const Game *game, const Feats *feats);

void say_ladder(const Library *library, const Game *game, Text *text);

/* The truth about the best level, if the person is playing it on a board where that holds. */
void say_summit(const SavedGame *game, Text *text);

/* "Take on Step 4", for `ladder next`. */
Button step_onto_ladder(const Library *library, const Game *game);

/* After a finished game: up after a win, down after a run of losses, or else to learn from it. */
Button step_after_game(const Session *session);
void say_next_opponent(const Session *session, Text *text);
