/* The score in words. */
#pragma once

#include "play/score.h"
#include "words/narration.h"

/* What the score of games like this one calls its first or second player. */
ShortString score_title(const SavedGame *like, int player);

/* "against Hard", "between two people here". */
ShortString score_phrase(const SavedGame *like);

/* What a table of the counts leaves out: wins with help, and the score from format 1. */
void say_score_notes(const Library *library, const SavedGame *like, Text *text);

/* What a finished game means for the score: "Your first win against Hard.", or nothing; and then
 * "You 1, Hard 3." */
void say_milestone(const Library *library, const SavedGame *game, Text *text);
void say_totals(const Library *library, const SavedGame *game, Text *text);

/* Against the open game's opponent, and with a line for each opponent in this kind of game. */
Report report_score, report_every_score;
