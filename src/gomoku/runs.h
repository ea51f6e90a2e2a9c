/* The stones behind a line, for showing and naming it. */
#pragma once

#include "core/coaching.h"
#include "gomoku/pattern.h"

typedef struct {
    Line line;
    Places stones;  /* in order along the line, with the point itself */
    Places sequels; /* where a four becomes five, or an open three an open four */
} Run;

/* What a side's stone at a point makes in one direction, whoever has the point now. */
Run run_through(const Rules *rules, const Position *position, Side side, Move point, int direction);
