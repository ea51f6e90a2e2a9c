/* How the points of a board are named and read back: by coordinates, or by names of their own. */
#pragma once

#include "core/game.h"

/* A column, a row, one point or the whole board: EVERY stands for any column or row. */
enum { EVERY = -1 };
typedef Point Area;

static inline bool in_area(Area area, Point point) {
    return (area.column == EVERY || area.column == point.column) &&
           (area.row == EVERY || area.row == point.row);
}

/* The points of one move as typed, before the game has judged them. */
typedef struct {
    Point points[2];
    int count;
} TypedMove;

/* Text to be read is simplified. `most` is the number of points in a move. */
typedef struct {
    bool has_coordinates; /* so there are rows, columns and straight runs to speak of */
    ShortString (*measure)(const Rules *);
    ShortString (*id)(const Rules *, Point);
    ShortString (*name)(const Rules *, Point, Perspective);
    /* Reads one move, and steps past it. False if there is none. */
    bool (*scan_move)(const Rules *, int most, const char **at, TypedMove *);
    /* Reads all of `simple` as one move. An error may quote `line`, which it came from. */
    bool (*read_move)(const Rules *, int most, const char *simple, const char *line, TypedMove *,
                      Error *);
    /* Reads all of the text as an area, in place of the parts that are not EVERY already. */
    bool (*read_area)(const Rules *, const char *, Area *, Error *);
} Naming;
