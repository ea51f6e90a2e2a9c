/* Which levels the person has beaten, and whom to play next. Like the score, it is counted from
 * saved games. In a game with no steps between its levels, the levels are the rungs. */
#pragma once

#include "core/player.h"
#include "play/library.h"

/* So many losses in a row to one opponent suggest the one below. */
enum { LOSSES_TO_STEP_DOWN = 3 };

int rung_count(const Players *players);
int rung_level(const Players *players, int rung);
int rung_of(const Players *players, int level);

typedef enum { UNBEATEN, BEATEN_WITH_HELP, BEATEN } Feat;

/* By rung, and then 0 for starting and 1 for moving second. Against a level that cannot lose, a
 * draw counts. */
typedef struct {
    Feat of[MOST_STEPS][2];
    int highest; /* the person's place: the top rung with any feat, or -1 */
} Feats;

Feats feats_of(const Library *library, const Game *game);

static inline bool has_feat(const Feats *feats, int rung) {
    return feats->of[rung][0] != UNBEATEN || feats->of[rung][1] != UNBEATEN;
}

/* Whether games on this board count. The usual one does, and where that is square and there is a
 * ladder, so does a larger empty square. */
bool is_ladder_board(const Rules *rules);
bool ladder_takes_larger_boards(const Rules *usual);

/* The index of the latest scored game of a kind against the computer that ended before the one at
 * `index`, which may be the library's count; or -1. */
int result_before(const Library *library, const Game *game, int index);

/* The level to suggest after a finished game against the computer. It may be the same one. After a
 * win it is above the person's place, and if they were never blocked, it is one that blocks. */
int next_opponent(const Library *library, const SavedGame *game);

/* Whether a game is a tutorial's last part, and won; and whether the library has such a game. */
bool finishes_tutorial(const SavedGame *game);
bool has_finished_tutorial(const Library *library, const Game *game);
int opponent_after_tutorial(const Library *library, const Game *game);

/* The level to suggest to someone who comes back to climb. */
int next_on_ladder(const Library *library, const Game *game);

/* Whether a draw is the most that can be had against a level on the usual board. One with limits is
 * there to be beaten: either it can err, or the game is one that the starter wins. */
static inline bool is_unbeatable(const Players *players, int level) {
    return level == players->best_level && !players->drawless && !has_limits(players, level);
}
