/* What a game can say about itself. Each function accepts a finished position too. */
#pragma once

#include "core/game.h"

/* A column, a row, one point or the whole board: EVERY stands for any column or row. */
enum { EVERY = -1 };
typedef Point Area;

static inline bool in_area(Area area, Point point) {
    return (area.column == EVERY || area.column == point.column) &&
           (area.row == EVERY || area.row == point.row);
}

typedef struct Speech {
    const char *submit;               /* the name of the button that plays a typed move */
    const char *controls;             /* how to type a move */
    const char *pointing;             /* how to make one by touch or mouse */
    const char *setup_title;          /* the name of the position editor */
    const char *piece;                /* what a move gains: "line" */
    const char *verb;                 /* and how: "draw" */
    Name (*aim)(const Rules *, Side); /* "bottom to top" */
    /* Completes "C3 is ...": "open", "blocked by Blue". */
    Name (*state)(const Rules *, const Position *, Move, Voice);
    void (*describe_move)(const Rules *, Side mover, Move, Voice, Text *);
    void (*describe_area)(const Rules *, const Position *, Area, Voice, Text *);
    void (*describe_status)(const Rules *, const Position *, Voice, Text *);
    /* What the winner has made. The position must have been won on the board. */
    void (*describe_win)(const Rules *, const Position *, Voice, Text *);
    /* The rules on a board other than the preset. NULL if the help page's hold for every board. */
    void (*describe_custom_rules)(const Rules *, Text *);
} Speech;

static inline const Speech *speech_of(const Rules *rules) {
    return rules->game->mechanics->speech;
}
