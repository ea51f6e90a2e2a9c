/* What a game can say about itself. Each function accepts a finished position too. */
#pragma once

#include "core/notation.h"

typedef struct Speech {
    const char *submit;                      /* the name of the button that plays a typed move */
    const char *controls;                    /* how to type a move */
    const char *pointing;                    /* how to make one by touch or mouse */
    const char *dragging;                    /* any other ways to do that; may be NULL */
    const char *keys[6][2];                  /* the board's keys, and what each does */
    const char *setup_title;                 /* the name of the position editor */
    const char *piece;                       /* what a move gains: "line" */
    const char *verb;                        /* and how: "draw" */
    const char *point;                       /* what moves are named by: "dot" */
    ShortString (*aim)(const Rules *, Side); /* "bottom to top" */
    /* The same as a plain sentence to that side's player; or for NOBODY, about both sides. */
    ShortString (*goal)(const Rules *, Side);
    /* Completes "C3 is ...": "open", "blocked by Blue". */
    ShortString (*state)(const Rules *, const Position *, Move, Perspective);
    void (*describe_move)(const Rules *, Side mover, Move, Perspective, Text *);
    /* What the move just made threatens, which an eye would see at once. May be NULL. It returns a
     * caption for what an eye would mistake, or an empty one. */
    ShortString (*describe_threats)(const Rules *, const Position *, Move, Perspective, Text *);
    void (*describe_area)(const Rules *, const Position *, Area, Perspective, Text *);
    void (*describe_status)(const Rules *, const Position *, Perspective, Text *);
    /* What the winner has made. The position must have been won on the board. */
    void (*describe_win)(const Rules *, const Position *, Perspective, Text *);
    /* The rules on a board other than the preset. NULL if the help page's hold for every board. */
    void (*describe_custom_rules)(const Rules *, Text *);
    /* Only where a board can be unplayable: a clause that says why, and a sentence of advice. */
    struct {
        const char *cause;
        const char *remedy;
    } unplayable;
} Speech;

static inline const Speech *speech_of(const Rules *rules) {
    return rules->game->mechanics->speech;
}

/* Whether both sides aim at one shape, such as "4 in a row". */
static inline bool shares_aim(const Rules *rules) {
    return same(speech_of(rules)->aim(rules, 0).chars, speech_of(rules)->aim(rules, 1).chars);
}
