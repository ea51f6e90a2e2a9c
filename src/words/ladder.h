/* The ladder in words. */
#pragma once

#include "play/ladder.h"
#include "play/mode.h"
#include "words/narration.h"

/* What a person has done against one rung: "Beaten starting. Beaten moving second, with help." */
void say_feats(const Game *game, const Feats *feats, int rung, Text *text);

/* Which games count, and what can be done against the top. */
void say_ladder_rules(const Game *game, Text *text);

/* What can be done against the best level, if the person is playing it on a usual board. */
void say_summit(const SavedGame *game, Text *text);

/* "Take on Frog", in a game that counts on the ladder. */
Button take_on(const Level *level);

/* Whom to play after the open game or the tutorial, which is over; NULL if there is nobody new. */
const Level *waiting_opponent(const Session *session);
void say_waiting(const Level *level, Text *text);

/* After a finished game: up after a win, and after a loss, to learn from it. */
Button step_after_game(const Session *session);

Report report_next_opponent;
