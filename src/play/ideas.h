/* The ideas that have been tried while exploring one game. Each is a whole line of moves from the
 * game's start. They are numbered from 1, and 0 is the game itself. */
#pragma once

#include "play/saved_game.h"

enum { THE_GAME = 0, MOST_IDEAS = 9 };

typedef struct {
    GameId game;
    int count;
    int current; /* the one on the board */
    int plies;   /* how many of its moves are */
    History lines[MOST_IDEAS];
} Ideas;

static inline const History *line_of(const Ideas *ideas, const SavedGame *game, int idea) {
    return idea == THE_GAME ? &game->record.history : &ideas->lines[idea - 1];
}

/* Whether they can be played in this game, which another tab may have changed. */
bool ideas_fit(const Ideas *ideas, const SavedGame *game);

/* Plays a legal move: along a line that has it, or else at the end of the current idea, or else as
 * a new one. If there is no room, the oldest is forgotten. */
void ideas_play(Ideas *ideas, const SavedGame *game, Move move);
