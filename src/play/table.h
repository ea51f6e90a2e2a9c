/* One game at a table: its record, who sits where, and what the game is for. */
#pragma once

#include "play/record/record.h"

typedef enum { PLAYING, WATCHING, LEARNING, SOLVING, EDITING, ACTIVITY_COUNT } Activity;

/* In place of a level: a person plays this side. */
enum { HUMAN = NO_LEVEL };

enum { LESSON_STAGES = 3 };

typedef struct {
    Record record;
    int ply;           /* how many moves are on the board; the rest can be redone */
    Position position; /* after `ply` moves; set by table_seek */
    Activity activity;
    Side person;    /* the person's side; when editing, the colour being drawn */
    int opponent;   /* the other side's level, or HUMAN */
    int stand_in;   /* when watching, the level that plays the person's side */
    uint64_t seed;  /* of this game's computer moves */
    int stage;      /* a lesson's stage, or a puzzle's Grade */
    int base;       /* the moves that lead up to a puzzle, which cannot be undone */
    Value goal;     /* what a puzzle's solver can achieve */
    bool paused;    /* the computer waits */
    bool scored;    /* this game's first result has been counted */
    bool unshelved; /* it has moves or edits that have not been handed over to keep */
    /* Games by who started, then by who won: 0 for the person, 1 for the other, or DRAWN. */
    int score[2][3];
} Table;

/* A table for a record, which it takes over, with all its moves on the board. */
Table table_for(Record record, Side person, int opponent, uint64_t seed);

/* Clears the moves for another game with the next seed. */
void table_restart(Table *table, const Rules *rules, Side first);

void table_seek(Table *table, int ply);

/* Plays a legal move in place of any that could have been redone. */
void table_play(Table *table, Move move);
void table_resign(Table *table, Side side);

/* A level, or HUMAN. */
int table_player(const Table *table, Side side);
bool computer_is_to_move(const Table *table);
bool has_two_people(const Table *table);

/* Whether a person has moved or resigned since the game or puzzle began. */
bool table_is_touched(const Table *table);

Voice table_voice(const Table *table, bool words);

/* The move that a lesson calls for now. */
Move lesson_move(const Table *table);

/* "human" stands for HUMAN. */
const char *player_id(const Game *game, int player);
bool read_player(const Game *game, const char *simplified, int *player, Error *error);
