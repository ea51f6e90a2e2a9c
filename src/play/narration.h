/* Sentences about the table that suit any game: whose turn it is, who plays, who won. */
#pragma once

#include "play/session.h"

/* "Your turn", "Blue's turn", "You win": a few words with no full stop. */
Name turn_phrase(const Table *table, Voice voice);

/* "You", a level's title, or with two people a side's name. */
const char *player_title(const Table *table, Side side);

/* The same for a seat of the score, which outlasts a change of level and so names none. */
const char *score_title(const Table *table, int seat);

/* "You won against Medium, 13 moves" */
Name game_summary(const Table *table, Outcome outcome);

/* The name of a lesson, a puzzle and so on, and what to do there. Both are empty for a game. */
Name activity_title(const Table *table);
void say_instructions(const Table *table, Voice voice, Text *text);

/* These add to the session's reply. */

/* The latest move of each side that the listener needs to catch up. */
void say_last_moves(Session *session);

/* After a move: the result, or whose turn it is. Nothing if the computer is about to answer. */
void say_what_next(Session *session);

/* The game, the players and the turn. */
void say_introduction(Session *session);
void say_players(Session *session);
