/* The parts of the page that grow with the board and the game: its places, and the list of moves.
 * Only their changes are sent, so that a move costs the same at any size. */
#pragma once

#include "view/board.h"

/* What the page has been sent. Zeroed, it is nothing. */
typedef struct {
    Rules rules; /* with another board or voice, all starts afresh */
    Perspective pov;
    Drawing drawings[2]; /* by the side that is looking */
    History listed;
    Side grids[2]; /* in which each side's moves are listed */
} Drawn;

void write_changes_to_draw(const Session *session, Drawn *drawn, Text *json);
