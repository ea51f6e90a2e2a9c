/* An outside engine as the opponent in `play`, where it may be asked about any game next. */
#pragma once

#include "coach/job.h"
#include "match_player.h"

typedef struct {
    MatchPlayer player;
    Job known; /* the last that it answered, with its move added */
} Opponent;

/* Answers a JOB_MOVE, with NO_MOVE for a resignation. An engine that fails is stopped, and the next
 * job starts it again. */
void opponent_move(Opponent *opponent, const Job *job, Answer *answer);
