/* The game interface: all that the layers above know about any game.
 *
 * Two sides take turns to claim places, which are squares or crossings. A game is immutable
 * Rules and a Position that is copied, never undone. A game's folder fills in a Game and its
 * Mechanics; the other files of this folder build on them. */
#pragma once

#include "core/error.h"
#include "core/graph.h"

enum { MAX_PLACES = 1201, MOST_DOTS_OF_A_SIDE = 650, NO_MOVE = -1, NO_LEVEL = -1 };

/* The place that a move claims, from 0. */
typedef int Move;

/* 0 or 1. Side 0 starts unless told otherwise. */
typedef int Side;
enum { NOBODY = 2 };

/* The winning Side, or one of these. */
typedef int Outcome;
enum { DRAWN = 2, ONGOING = 3 };

/* The result of best play for one side. */
typedef enum { UNKNOWN, LOSS, DRAW, WIN } Value;

typedef struct {
    Side to_move;
    Outcome outcome;
    uint8_t owner[MAX_PLACES];
} Position;

/* The moves of a game, in order. Sides alternate. */
typedef struct {
    Side first;
    int count;
    uint16_t moves[MAX_PLACES];
} History;

typedef struct Game Game;

typedef struct {
    const Game *game;
    int columns;
    int rows;
    int variant[3]; /* whatever else the game's options set; only the game reads it */
    int places;
    uint8_t start[MAX_PLACES]; /* the owner of each place before the first move */
    bool unplayable;           /* as a half-drawn board may be; it counts as won by side 1 */
    Graph graph;
} Rules;

/* Who is listening. Places are named in the listener's own grid. */
typedef struct {
    Side listener;
    bool personal; /* the listener is "you" */
    bool words;    /* "Charlie 3" for "C3" */
} Perspective;

/* The most that one search may do. Work is counted, never timed, so that every machine gets the
 * same answer. 0 is no limit. */
typedef struct {
    uint64_t nodes;
} Limits;

/* Working memory that a game keeps between calls, such as a table of positions. It starts zeroed
 * and belongs to one thread. It may let a search under Limits see further, but changes no proof. */
typedef struct {
    const Game *game;
    void *block;
} Cache;

/* The rules of play. Each function accepts a finished position too. */
typedef struct {
    /* Whether an open place may be claimed now. NULL if every one may. */
    bool (*allows)(const Rules *, const Position *, Move);
    /* If `winning` is not NULL, sets it for the places that make the win. */
    bool (*has_won)(const Rules *, const Position *, Side, bool *winning);
    /* How many moves would win at once for a side. Lists them in `threats`, unless it is NULL. */
    int (*find_threats)(const Rules *, const Position *, Side, Move *threats);
    /* Lists the fewest open places that would win for a side, and returns how many: 0 if it has
     * won, or no longer can. */
    int (*find_route)(const Rules *, const Position *, Side, Move *route);
} Referee;

/* What a family of games shares, in parts. The header named beside each one documents it. */
typedef struct {
    const Referee *referee;
    const struct Boards *boards;     /* options.h */
    const struct Notation *notation; /* notation.h */
    const struct Speech *speech;     /* speech.h */
    const struct Players *players;   /* player.h */
    const struct Solver *solver;     /* solver.h */
} Mechanics;

struct Game {
    const char *id;
    const char *title;
    const char *tagline;
    bool featured;   /* leads the first screen */
    bool specialist; /* is listed only for teachers */
    const Mechanics *mechanics;
    const char *preset; /* the usual options, as names and values: "size 5" */
    const char *rules;  /* paragraphs of the help page, a line each */
    const char *origins;
    const char *sample;              /* the moves of a game, for its picture */
    const struct Tutorial *tutorial; /* tutorial.h; may be NULL */
    const char *data;                /* data.h: a file under src, "folder/name.bin"; may be NULL */
};

static inline const Referee *referee_of(const Rules *rules) {
    return rules->game->mechanics->referee;
}

static inline Side other_side(Side side) {
    return 1 - side;
}

/* The side that makes the move after `plies` moves. */
static inline Side mover_after(const History *history, int plies) {
    return (history->first + plies) % 2;
}

/* The latest of the first `plies` moves, or NO_MOVE. */
static inline Move last_move(const History *history, int plies) {
    return plies > 0 ? history->moves[plies - 1] : NO_MOVE;
}

/* Whether `history` begins with all of `start`. */
bool history_begins_with(const History *history, const History *start);

/* Gives the rules `places` places, all open. */
void rules_clear_start(Rules *rules, int places);

bool rules_equal(const Rules *one, const Rules *another);

Position position_start(const Rules *rules, Side first);

/* The position after the first `plies` moves. */
Position position_after(const Rules *rules, const History *history, int plies);

/* The same, but quicker, for a position from which the game went on. */
Position position_before(const Rules *rules, const History *history, int ply);

bool is_legal(const Rules *rules, const Position *position, Move move);

/* Fills `moves` in rising order and returns how many there are. */
int legal_moves(const Rules *rules, const Position *position, Move moves[MAX_PLACES]);

/* The move must be legal. */
void position_play(const Rules *rules, Position *position, Move move);

int count_owned(const Rules *rules, const Position *position, Side owner);

/* What an outcome is worth to a side, and the reverse. ONGOING corresponds to UNKNOWN. */
Value value_of_outcome(Outcome outcome, Side side);
Outcome outcome_of_value(Value value, Side side);

/* The cache's block for this game: zeroed when new, NULL if memory ran out. */
void *cache_block(Cache *cache, const Game *game, size_t size);
void cache_free(Cache *cache);
