/* A game's own reasons, for a game in which the length of a way says little. The game finds them on
 * the board, with no solver, and words them; the coach chooses among them and shows them. Its
 * functions are given only ongoing positions and legal moves. */
#pragma once

#include "core/solver.h"

enum { MOST_IN_MOTIF = 12, NO_MOTIF = 0, NO_GRADE = -1 };

typedef struct {
    int count;
    Move of[MOST_IN_MOTIF];
} Places;

/* Something that a player can see. Zeroed, it is nothing. */
typedef struct {
    int kind;       /* the game's own number */
    Side side;      /* whose threats it is about */
    Places threats; /* where that side would win */
    Places pieces;  /* that make them threats */
    Places traps;   /* where a move by the other side loses */
    Places line;    /* moves in turn that lead to the threats, ending with one of that side's */
    int goal;       /* how many in a row win, where that varies */
} Motif;

/* The sentences for one kind, each of which may be NULL. These are filled in:
 *
 *     {owner} {owner's} {other}      its side and the other: "you" or a name, so "must" and "can"
 *     {threats} {pieces} {traps}     lists of places
 *     {first} {second} {row} {odd}   two threats; the first's row, as "3" and as "odd"
 *     {line} {choices}               "Red C1, Yellow C2", and a clue's moves, as "C, D or E"
 *     {five} {four} {three}          its goal, and one and two less
 */
typedef struct {
    /* For the log. */
    const char *reason; /* why "it", the move, is good; or a fact about the board */
    const char *clue;   /* follows "Hint:" */
    const char *fault;  /* why the move before was bad */
    /* Captions. */
    const char *clue_caption;
    const char *hint_caption;
    const char *better_caption; /* of "the glowing move" in a review */
    const char *fault_caption;
    const char *warning; /* of an opponent's threat that must be answered now */
} Wording;

typedef struct Coaching {
    const Wording *wordings; /* by kind; that of NO_MOTIF is a clue to a move with no reason */
    int last_reason;         /* the kinds from 1 to this are reasons, the most telling first */
    bool (*find_reason)(const Rules *, const Position *, Move, int kind, Motif *);
    /* What the reply does that makes the move a bad one. */
    bool (*find_fault)(const Rules *, const Position *, Move, Move reply, Motif *);
    /* Each threat on the board, counted from 0, the opponent's first. One that wins at once needs
     * no words. */
    bool (*find_threat)(const Rules *, const Position *, int index, Motif *);
    /* A few legal moves, this one among them. */
    Places (*find_clue)(const Rules *, const Position *, Move);
    /* In how many of its own moves the mover then wins by threats that must be answered; or 0. */
    int (*forced_win)(const Rules *, const Position *, Move);
    /* The grade of puzzle, from 0, if this proves to be the one good move; or NO_GRADE. */
    int (*grade)(const Rules *, const Position *, Move);
    bool few_moves; /* so that each one's value is marked and told */
} Coaching;

/* NULL if the game has none. */
static inline const Coaching *coaching_of(const Rules *rules) {
    return solver_of(rules)->coaching;
}

static inline bool has_few_moves(const Rules *rules) {
    return coaching_of(rules) && coaching_of(rules)->few_moves;
}

static inline void add_place(Places *places, Move place) {
    places->of[places->count++] = place;
}

static inline Side mover_in_line(const Motif *motif, int index) {
    return (motif->line.count - index) % 2 ? motif->side : other_side(motif->side);
}
