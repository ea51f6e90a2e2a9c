/* A scene as JSON, with y growing downward as on a screen. The page keeps a drawing of the board
 * for each side that has looked at it, and is told only how that drawing differs from the scene. */
#pragma once

#include "play/scene.h"

/* What the page has drawn for one side. Zeroed, it is nothing. */
typedef struct {
    bool begun;
    Spot spots[MAX_PLACES];
} Drawing;

/* Writes what differs, and brings `drawing` up to date. The first time, that is all of it, with its
 * `frame`. */
void write_board(const Scene *scene, Perspective pov, Drawing *drawing, Text *json);

/* A whole position with no marks, for a picture. `last` may be NO_MOVE. */
void write_picture(const char *key, const Rules *rules, const Position *position, Move last,
                   Side viewer, Text *json);

/* What the page has been sent. Zeroed, it is nothing. */
typedef struct {
    Rules rules; /* with another board or perspective, all starts afresh */
    Perspective pov;
    Drawing drawings[2]; /* by the side that is looking */
    History listed;
    Side grids[2]; /* in which each side's moves are listed */
} Drawn;

void write_changes_to_draw(const Session *session, Drawn *drawn, Text *json);
