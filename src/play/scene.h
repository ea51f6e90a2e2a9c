/* The board as data: what is at each place and how it is marked. The page and the terminal both
 * draw from this, and know no rule. */
#pragma once

#include "core/notation.h"
#include "core/solver.h"
#include "play/session.h"

typedef enum {
    MARK_OPEN = 1 << 0, /* a legal move */
    MARK_LAST = 1 << 1,
    MARK_WINNING = 1 << 2,
    MARK_HINT = 1 << 3,
    MARK_TREE_1 = 1 << 4,
    MARK_TREE_2 = 1 << 5,
    MARK_CUT = 1 << 6,
    MARK_MEND = 1 << 7,
    MARK_WINS = 1 << 8, /* these three give a move's value */
    MARK_DRAWS = 1 << 9,
    MARK_LOSES = 1 << 10,
    MARK_WAY = 1 << 11,      /* a threat, or part of a shortest way */
    MARK_PLAYED = 1 << 12,   /* the mistake that comes next in a review */
    MARK_START = 1 << 13,    /* it was there before the first move */
    MARK_CLUE = 1 << 14,     /* the hinted move is one of these */
    MARK_DUAL = 1 << 15,     /* both sides' lines are drawn here */
    MARK_TRIED = 1 << 16,    /* a wrong try, which is not played */
    MARK_ANSWER = 1 << 17,   /* the reply that beats it */
    MARK_BEST = 1 << 18,     /* one of the few that lead the ranking */
    MARK_GRANTED = 1 << 19,  /* a proof lets the loser have it */
    MARK_FORESEEN = 1 << 20, /* a move of a line of best play */
    MARK_THREAT = 1 << 21,   /* these three show a Motif: where a side would win, */
    MARK_PART = 1 << 22,     /* the pieces that make it so, */
    MARK_TRAP = 1 << 23,     /* and where the other side must not play */
} Mark;
enum { MARK_COUNT = 24 };

/* What the coach makes of a move. Zeroed, it says nothing. */
typedef struct {
    uint8_t value;  /* a Value, if one is proven */
    uint8_t rank;   /* from 1, for a leader */
    int8_t percent; /* a leader's chance, or NO_CHANCE */
    uint8_t moves;  /* that the winner then needs, if that is known and shown */
} Worth;

typedef struct {
    uint8_t owner;
    uint8_t side;   /* whose piece or line is drawn here, or would be */
    uint8_t beat;   /* when its marks appear, in tenths of a second, so that a way is traced */
    uint16_t order; /* of a foreseen move, from 1 */
    uint32_t marks;
    Worth worth;
    int16_t partner; /* in a lesson; otherwise NO_MOVE */
} Spot;

typedef struct {
    const Rules *rules;
    Frame frame;
    Side viewer;              /* whose coordinates are shown */
    const Position *position; /* in a proof, its own */
    const char *prefix;       /* what a chosen place's name follows, to make a line to run */
    bool editing;
    bool forests;      /* the marks of trees are those of a proof by forests */
    bool duals;        /* both sides' grids are drawn */
    const bool *loose; /* the points of one side that a proof speaks of; or NULL */
    Side loose_side;
    const char *loose_meaning;
    Side solid_goals; /* the side whose goal edges are drawn as if joined; or NOBODY */
    bool has_diagonal;
    Point diagonal[2]; /* of the lesson, in the picture's units */
    Spot spots[MAX_PLACES];
} Scene;

/* The scene keeps `rules` and `position`. `last` may be NO_MOVE. */
void scene_of_position(const Rules *rules, const Position *position, Move last, Side viewer,
                       Scene *scene);

/* With the coach's marks. The scene lasts until the session changes. */
void scene_of_session(const Session *session, Scene *scene);

/* The hint, the threats or the way that has been asked for. */
void mark_answers(const Session *session, Scene *scene);

/* The activity's and the coach's marks on the game's own position. */
void mark_overlay(const Session *session, Scene *scene);

/* A clue to the move, or the move and its reason. */
void mark_hint(Scene *scene, const Hint *hint);

/* Leaves `spared` as it is, which may be NO_MOVE. */
void mark_motif(Scene *scene, const Motif *motif, int beat, Move spared);

/* The best few moves, and the proven results that tell moves apart. A game of few moves has every
 * result, with its distance, unless all are losses and nobody `asked`. */
void scene_mark_values(Scene *scene, const Valuation *valuation, const Ranking *ranking,
                       bool asked);

/* What a mark is called in a proof by forests. */
const char *forest_words(Mark marked, const char *usual);

/* A named point in the picture's own units, as (x, y). */
Point picture_point(const Frame *frame, Side side, Point point);

/* The ends of a side's line at a place, in the picture's units; for a cell, its centre twice. */
void picture_ends(const Scene *scene, Side side, Move place, Point ends[2]);

/* These pass over NO_MOVE. */
static inline void mark(Scene *scene, Move place, Mark added) {
    if (place != NO_MOVE)
        scene->spots[place].marks |= added;
}

/* Marks an open place as one side's move. */
static inline void mark_move(Scene *scene, Side side, Move move, Mark added) {
    mark(scene, move, added);
    if (move != NO_MOVE)
        scene->spots[move].side = (uint8_t)side;
}
