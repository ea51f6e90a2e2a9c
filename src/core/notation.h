/* Names for moves, sides and values, written and spoken, and reading them back. */
#pragma once

#include "core/game.h"

/* A column, a row, one point or the whole board: EVERY stands for any column or row. */
enum { EVERY = -1 };
typedef Point Area;

static inline bool in_area(Area area, Point point) {
    return (area.column == EVERY || area.column == point.column) &&
           (area.row == EVERY || area.row == point.row);
}

/* The points of one move as typed, before the game has judged them. Where the game can `resolve`
 * a move, its row may be EVERY. */
typedef struct {
    Point points[2];
    int count;
} TypedMove;

/* How points are named and read back: by coordinates, or by names of their own. Text to be read is
 * simplified. `most` is the number of points in a move. */
typedef struct {
    bool has_coordinates;  /* so there are rows, columns and straight runs to speak of */
    bool has_column_moves; /* a column alone is a move, by its letter or its number */
    ShortString (*measure)(const Rules *);
    ShortString (*id)(const Rules *, Point);
    ShortString (*name)(const Rules *, Point, Perspective);
    /* Reads one move, and steps past it. False if there is none. */
    bool (*scan_move)(const Rules *, int most, const char **at, TypedMove *);
    /* Reads all of `simple` as one move. An error may quote `line`, which it came from. */
    bool (*read_move)(const Rules *, int most, const char *simple, const char *line, TypedMove *,
                      Error *);
    /* Reads all of the text as an area. It may name only the parts of the Area that are not EVERY
     * on entry. */
    bool (*read_area)(const Rules *, const char *, Area *, Error *);
} Naming;

/* Points that are named by a column's letter and a row's number. */
extern const Naming by_coordinates;

/* The same, with column moves. */
extern const Naming by_columns;

/* The column that has this number, from 1. For 0 it is one that is off every board. */
int column_numbered(int number);

/* Whether a column's number may have two digits. If not, "44" is two moves. */
static inline bool has_wide_numbers(const Rules *rules) {
    return rules->columns > 9;
}

/* "c3" */
ShortString point_id(Point point);

/* "C" and "C3", or "Charlie" and "Charlie 3". */
ShortString column_name(int column, Perspective pov);
ShortString point_name(Point point, Perspective pov);

static inline bool is_on_grid(const Rules *rules, Point point) {
    return point.column >= 0 && point.column < rules->columns && point.row >= 0 &&
           point.row < rules->rows;
}

/* In steps along rows and columns. */
int grid_distance(Point from, Point to);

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
    const Graph *graph; /* if it is drawn as that network, and not on lattices */
    int width;
    int height;
    Lattice grids[2];
    Goal goals[4];
    int goal_count;
} Frame;

/* How a game's sides and places are named, and where they lie. */
typedef struct Notation {
    const char *side_ids[2];   /* "red" */
    const char *side_names[2]; /* "Red" */
    int points_per_move;       /* 1 or 2 */
    bool own_grids;            /* each side has its own points, and so its own name for a place */
    bool runs_together;        /* people write a game as "h8h7i7" */
    const Naming *naming;
    void (*points_of)(const Rules *, Side, Move, Point points[2]);
    /* The move at `count` points of the listener's grid, all on the board, or why there is none. */
    bool (*locate)(const Rules *, const Point *, int count, Perspective, Move *, Error *);
    Frame (*frame)(const Rules *);
    const char
        *style; /* how the page draws cells: "rack", "stones", or NULL for X and O on tiles */
    /* Both NULL, unless a move is written with less than its place, as a column is enough where
     * pieces fall. The second completes a point on the board, or says why it is no move now. */
    ShortString (*abbreviate)(const Rules *, Move);
    bool (*resolve)(const Rules *, const Position *, Point *, Perspective, Error *);
} Notation;

static inline const Notation *notation_of(const Rules *rules) {
    return rules->game->mechanics->notation;
}

static inline const Naming *naming_of(const Rules *rules) {
    return notation_of(rules)->naming;
}

/* "5 by 5", or "4 points and 5 edges". */
ShortString board_measure(const Rules *rules);

/* The canonical forms in a side's own grid: "c3"; "c3-c4", "b3". A move's is its place's, unless
 * the game abbreviates it. */
ShortString dot_id(const Rules *rules, Point point);
ShortString place_id(const Rules *rules, Side side, Move place);
ShortString move_id(const Rules *rules, Side side, Move move);

/* Whether two sides write a move alike. If not, the one's move blocks the other's line. */
bool named_alike(const Rules *rules, Side one, Side another, Move move);

/* Spoken forms in the listener's grid: "C3", "C3 to C4". */
ShortString dot_name(const Rules *rules, Point point, Perspective pov);
ShortString move_name(const Rules *rules, Move move, Perspective pov);

const char *side_id(const Rules *rules, Side side);
const char *side_name(const Rules *rules, Side side);

/* A side, "draw", or NULL while the game goes on. */
const char *outcome_id(const Rules *rules, Outcome outcome);
const char *value_id(Value value);

bool is_you(Side side, Perspective pov);

/* "You" or "Blue"; then the same with a verb that agrees: "You need", "Blue needs". */
const char *subject(const Rules *rules, Side side, Perspective pov);
ShortString subject_does(const Rules *rules, Side side, Perspective pov, const char *verb);

/* "your" or "Blue's". */
ShortString possessive(const Rules *rules, Side side, Perspective pov);

bool read_side(const Rules *rules, const char *simplified, Side *side, Error *error);

/* Reads as many points as one move takes, and steps past them. False if there is none. */
bool scan_move(const Rules *rules, const char **at, TypedMove *typed);

/* The place that the points name in the listener's grid, whoever owns it. */
bool locate_place(const Rules *rules, const TypedMove *typed, Perspective pov, Move *place,
                  Error *error);

/* The place that the points mean as a move in this position, which may yet be illegal. */
bool resolve_move(const Rules *rules, const Position *position, const TypedMove *typed,
                  Perspective pov, Move *place, Error *error);

/* Whether the place after this one has the same name, as parallel edges do. */
bool has_next_twin(const Rules *rules, Move place);

/* The first open place from `place` on that has the same name; or the last, if none is open. */
Move open_twin(const Rules *rules, const uint8_t *owner, Move place);

/* Adds a legal move near the typed points, if there were any, to an error. */
void offer_alternative(const Rules *rules, const Position *position, const TypedMove *typed,
                       Perspective pov, Error *error);

/* Like resolve_move, for a legal move. The second adds an alternative to a refusal. */
bool locate_legal_move(const Rules *rules, const Position *position, const TypedMove *typed,
                       Perspective pov, Move *move, Error *error);
bool locate_move(const Rules *rules, const Position *position, const TypedMove *typed,
                 Perspective pov, Move *move, Error *error);

/* Reads a whole line, as it was typed, as the points of one move. */
bool read_typed_move(const Rules *rules, const char *line, TypedMove *typed, Error *error);

/* Reads a part of the listener's grid. The text may name only the parts of `area` that are not
 * EVERY on entry. */
bool read_area(const Rules *rules, const char *simplified, Perspective pov, Area *area,
               Error *error);

/* Reads a whole line, as it was typed, as one legal move in the listener's grid. */
bool read_move(const Rules *rules, const Position *position, const char *line, Perspective pov,
               Move *move, Error *error);

/* The legal moves in the order that people look for them: where a column is a move, by columns. */
int listed_moves(const Rules *rules, const Position *position, Move moves[MAX_PLACES]);

/* A legal move near the middle of the board, or NO_MOVE when the game is over. */
Move example_move(const Rules *rules, const Position *position, Side side);
