/* The ladder in words. */
#pragma once

#include "play/ladder.h"
#include "play/mode.h"
#include "words/narration.h"

/* What a person has done against one rung: "Beaten starting. Beaten moving second, with help." */
void say_feats(const Game *game, const Feats *feats, int rung, Text *text);

/* Which games count, and what can be done against the top. */
void say_ladder_rules(const Game *game, Text *text);

/* "3 of 15 steps beaten." */
ShortString ladder_standing(const Game *game, const Feats *feats);

/* What can be done against the best level, if the person is playing it on a usual board. */
void say_summit(const SavedGame *game, Text *text);

/* "Take on Step 4", for `ladder next`. */
Button step_onto_ladder(const Library *library, const Game *game);

/* After a finished game: up after a win, down after a run of losses, or else to learn from it. */
Button step_after_game(const Session *session);

Report report_ladder, report_next_opponent;
