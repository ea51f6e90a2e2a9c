/* The game interface: all that the layers above know about any game.
 *
 * Two sides take turns to claim places, which are squares or crossings. A game is immutable
 * Rules and a Position that is copied, never undone. A game's folder fills in a Game and its
 * Mechanics; the functions in game.c, notation.c and player.c build on them. */
#pragma once

#include "core/error.h"
#include "core/typed.h"

enum { MAX_PLACES = 1201, NO_MOVE = -1, NO_LEVEL = -1 };

/* The place that a move claims, from 0. */
typedef int Move;

/* 0 or 1. Side 0 starts unless told otherwise. */
typedef int Side;
enum { NOBODY = 2 };

/* The winning Side, or one of these. */
typedef int Outcome;
enum { DRAWN = 2, ONGOING = 3 };

/* Seen by the side that moves, so the opponent's view is its negative. */
typedef enum { LOSS = -1, DRAW = 0, WIN = 1 } Value;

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
    int line;   /* how many in a row win, or 0 */
    bool patch; /* whether a 2 by 2 block wins */
    int places;
    uint8_t start[MAX_PLACES]; /* the owner of each place before the first move */
} Rules;

typedef struct {
    int8_t value;  /* a Value */
    uint8_t plies; /* to the end with best play, counting this move; 0 if not known */
} Verdict;

/* Who is listening. Places are named in the listener's own grid. */
typedef struct {
    Side listener;
    bool personal; /* the listener is "you" */
    bool words;    /* "Charlie 3" for "C3" */
} Voice;

/* Where a side's named points lie in the picture: a1 at (x, y), with y upward, two units apart. */
typedef struct {
    int x;
    int y;
    int columns;
    int rows;
} Lattice;

typedef struct {
    Side side;
    Point from;
    Point to;
} Goal;

/* The fixed parts of the picture. A move of one point is drawn as a cell, of two as a line. */
typedef struct {
    int width;
    int height;
    Lattice grids[2];
    Goal goals[4];
    int goal_count;
} Frame;

/* A column, a row, one point or the whole board: EVERY stands for any column or row. */
enum { EVERY = -1 };
typedef Point Area;

/* Working memory that a game keeps between calls. It starts zeroed, belongs to one thread and
 * never changes an answer. */
typedef struct {
    const Game *game;
    void *block;
} Cache;

/* Why `side` wins although the other is to move: two trees of open places, numbered 1 and 2. */
typedef struct {
    Side side;
    uint8_t tree[MAX_PLACES]; /* 0 for a place in neither */
} Proof;

typedef struct {
    /* False if the side that is not to move is not winning. */
    bool (*prove)(const Rules *, const Position *, Proof *);
    /* The place in the other tree that answers the loss of `cut`. */
    Move (*mend)(const Rules *, const Position *, const Proof *, Move cut);
} Prover;

/* A pairing strategy with which side 0 wins from the first move. */
typedef struct {
    Move opening;
    Move (*partner)(const Rules *, Move); /* NO_MOVE for the opening */
    void (*explain)(const Rules *, Voice, Text *);
    const char *stage_options[3]; /* the board for each stage of the lesson */
    const char *closing;
} Pairing;

/* The chances of the side to move. The rest is the chance of a draw. */
typedef struct {
    double win;
    double loss;
} Odds;

typedef struct {
    const char *name;
    const char *board;
} Landmark;

/* For games whose starting layout can be designed. */
typedef struct {
    /* Memory for `odds` of one level, from starts with up to `open` open places. Threads may
     * share it. The caller frees it; NULL if memory ran out. */
    void *(*new_study)(int open);
    /* The exact odds when `level` plays both sides. */
    bool (*odds)(void *study, const Rules *, const Position *, int level, Cache *, Odds *, Error *);
    /* Whether `other` is a turn or a reflection of the start. */
    bool (*is_image)(const Rules *, const uint8_t *other);
    /* True for exactly one of the images of each start. */
    bool (*is_first_image)(const Rules *);
    /* The start as the `board` option. */
    Name (*board)(const Rules *);
    const Landmark *landmarks; /* known layouts, up to one with no name */
} Workshop;

typedef struct {
    const char *id;
    const char *title;
    const char *rule;
} Level;

/* Receives one choice in a menu of boards: `options` holds names and values, such as "size 7". */
typedef void OfferBoard(void *context, const char *menu, const char *label, const char *options,
                        bool current);

/* Unless it says otherwise, a function that takes a Position accepts a finished one too. */
typedef struct {
    const char *side_ids[2];   /* "red" */
    const char *side_names[2]; /* "Red" */
    const char *submit;        /* the name of the button that plays a typed move */
    const char *controls;      /* how to make a move */
    const char *setup_title;   /* the name of the position editor */

    /* Boards. */
    const char *const *options; /* names, in the order that they apply, up to a NULL */
    bool (*configure)(Rules *, const char *option, const char *value, Error *);
    /* Whether the options fit together. May be NULL. */
    bool (*check)(const Rules *, Error *);
    /* Adds a record header for each option that a reader needs. */
    void (*write_options)(const Rules *, Text *);
    void (*offer_boards)(const Rules *, bool editing, OfferBoard *, void *context);
    Frame (*frame)(const Rules *);

    /* Rules. */
    /* Whether an open place may be claimed now. NULL if every one may. */
    bool (*allows)(const Rules *, const Position *, Move);
    /* If `winning` is not NULL, sets it for the places that make the win. */
    bool (*has_won)(const Rules *, const Position *, Side, bool *winning);
    /* How many moves would win at once for a side. */
    int (*count_threats)(const Rules *, const Position *, Side);

    /* Notation. */
    int points_per_move; /* 1 or 2 */
    void (*points_of)(const Rules *, Side, Move, Point points[2]);
    /* The move at `count` points of the listener's grid, all on the board, or why there is none. */
    bool (*locate)(const Rules *, const Point *, int count, Voice, Move *, Error *);

    /* Speech. */
    Name (*aim)(const Rules *, Side); /* "bottom to top" */
    /* Completes "C3 is ...": "open", "blocked by Blue". */
    Name (*state)(const Rules *, const Position *, Move, Voice);
    void (*describe_move)(const Rules *, Side mover, Move, Voice, Text *);
    void (*describe_area)(const Rules *, const Position *, Area, Voice, Text *);
    void (*describe_status)(const Rules *, const Position *, Voice, Text *);

    /* Players. These take an ongoing position, and fill in only its legal moves. */
    const Level *levels;
    int level_count;
    int usual_level;
    int shallow_level; /* a fair rule of thumb, which hard puzzles defeat */
    int exact_level;   /* never lets a win or a draw go */
    /* A level plays each move with a chance in proportion to its weight. */
    bool (*weigh_moves)(const Rules *, const Position *, int level, Cache *, uint32_t *weights,
                        Error *);
    bool (*value_moves)(const Rules *, const Position *, Cache *, Verdict *, Error *);

    /* Puzzles. */
    const char *puzzle_options[3]; /* the board for each grade, such as "size 4"; may be NULL */
    bool simple_tactics;           /* a lone good move is rarely deep, so the grades start lower */

    /* Extras, each of which may be NULL. */
    const Prover *prover;
    const Pairing *pairing;
    const Workshop *workshop;
} Mechanics;

struct Game {
    const char *id;
    const char *title;
    const char *tagline;
    bool featured; /* leads the first screen */
    const Mechanics *mechanics;
    const char *preset; /* the usual options, as names and values: "size 5" */
    const char *rules;  /* paragraphs of the help page, a line each */
    const char *origins;
};

static inline const Mechanics *mechanics_of(const Rules *rules) {
    return rules->game->mechanics;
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

/* Gives the rules `places` places, all open. */
void rules_clear_start(Rules *rules, int places);

bool rules_equal(const Rules *one, const Rules *another);

Position position_start(const Rules *rules, Side first);
bool is_legal(const Rules *rules, const Position *position, Move move);

/* Fills `moves` in rising order and returns how many there are. */
int legal_moves(const Rules *rules, const Position *position, Move moves[MAX_PLACES]);

/* The move must be legal. */
void position_play(const Rules *rules, Position *position, Move move);

int count_owned(const Rules *rules, const Position *position, Side owner);

/* What a finished game is worth to a side, and the reverse. */
Value value_of_outcome(Outcome outcome, Side side);
Outcome outcome_of_value(Value value, Side side);

/* The cache's block for this game: zeroed when new, NULL if memory ran out. */
void *cache_block(Cache *cache, const Game *game, size_t size);
void cache_free(Cache *cache);
