/* The modes, their data, and the commands that turn them on. */
#pragma once

#include "play/mode.h"

/* review.c */
Action go_to_move, go_next, go_previous, close_review;

/* Reviews the position after so many moves, and says nothing. */
void review_at(Session *session, int plies);

/* retry.c */
extern const Mode retry_mode;
Action try_mistake;

typedef struct {
    Move found; /* a move that mends the mistake, or NO_MOVE while it is still sought */
} RetryData;

/* explore.c */
extern const Mode explore_mode;
Action explore;

/* What is on the board. The ideas themselves are in the tab state. */
typedef struct {
    History moves;
    Position position;
} ExploreData;

/* proof.c and duals.c */
extern const Mode trees_mode, duals_mode;
Action show_cut, show_mend, tell_trees;

typedef struct {
    const Mode *mode; /* whichever of the two was turned on last */
    Demonstration trees;
    Move crossing; /* the pair of duals on show */
} ProofData;

#define OPENING_OF_PROOF "proof"
#define OPENING_OF_DUALS "proof,duals"
