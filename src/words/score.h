/* The score in words. */
#pragma once

#include "play/score.h"

/* What the score of games like this one calls its first or second player. */
Name score_title(const Kept *like, int player);

/* "against Hard", "between two people here". */
Name score_phrase(const Kept *like);

/* What a table of the counts leaves out: wins with help, and the score from format 1. */
void say_score_notes(const Library *library, const Kept *like, Text *text);

/* What a finished game means for the score: "Your first win against Hard.", or nothing; and then
 * "You 1, Hard 3." */
void say_milestone(const Library *library, const Kept *game, Text *text);
void say_totals(const Library *library, const Kept *game, Text *text);

void say_score(const Library *library, const Kept *like, Text *text);

/* A line for each opponent in this kind of game. */
void say_every_score(const Library *library, const Game *game, Text *text);
