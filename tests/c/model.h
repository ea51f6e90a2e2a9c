/* What the manual promises about games, as plainly as it can be put. It shares no code with
 * src/play. Puzzles, lessons, watched games and setups are all just "away". */
#pragma once

#include "play/saved_game.h"

enum { MOST_MODELS = 400, AWAY = -1, TWO_HERE = -1, BY_LINK = -2 };

typedef struct {
    GameId id; /* learnt from the session, once the game is open */
    Rules rules;
    History history;
    int undone;
    Side resigned;
    Side own;
    int opponent; /* a level, TWO_HERE or BY_LINK */
    bool saved;
    bool deleted;
    bool counts;
    bool cleared;
    bool helped;
} ModelGame;

typedef struct {
    int game;    /* or AWAY */
    int cursor;  /* how many moves are on the board, if fewer than all; otherwise -1 */
    int back_to; /* the game that `back` must return to; or AWAY if that is not known */
} ModelTab;

typedef struct {
    ModelGame games[MOST_MODELS];
    int count;
} Model;

Outcome model_outcome(const ModelGame *game);

/* Adds a game with no moves and returns its number. */
int model_add(Model *model, const Rules *rules, Side first, Side own, int opponent);
int model_find(const Model *model, GameId id);

/* Puts another game on a tab's board. */
void model_open(const Model *model, ModelTab *tab, int game, bool visit);

void model_move(Model *model, ModelTab *tab, Move move);
void model_resign(Model *model, ModelTab *tab);
void model_undo(Model *model, ModelTab *tab);
void model_redo(Model *model, ModelTab *tab);
void model_look(const Model *model, ModelTab *tab, int plies);

/* Starts a new game from the position on the board, unless that is the latest. */
void model_play_on(Model *model, ModelTab *tab);

void model_new_game(Model *model, ModelTab *tab, const Rules *rules, Side first, Side own);
void model_level(Model *model, ModelTab *tab, int opponent);

/* Whether a person has done anything in it. */
bool model_is_played(const ModelGame *game);

/* Whether it is a board that the dialog lists, among those that the runs can reach. */
bool model_is_ordinary(const Rules *rules);

/* The results against one opponent: six counts, then the wins that were helped. */
void model_score(const Model *model, int opponent, int score[7]);
