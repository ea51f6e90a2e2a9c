/* What one browser tab or terminal has open: the game on its board, the move being looked at, and
 * the games that `back` returns to. It is stored apart from the games, so that looking through a
 * game never writes to it.
 *
 * A visit is anything opened while the person's own game waits: a puzzle, an editor, a link. */
#pragma once

#include "play/ideas.h"

enum { LATEST = -1, MOST_EARLIER = 6 };

typedef struct Mode Mode;

typedef struct {
    SavedGame game;
    bool saved;    /* it is in the library; until it has begun, this is the only copy */
    bool visiting; /* it is a visit, or a new game that was started from one */
    bool detour;   /* it is the visit itself, so `back` is worth offering */
    bool stand_in; /* it only fills the board until a link has opened, and `back` skips it */
} OpenGame;

typedef struct {
    OpenGame open;
    OpenGame earlier[MOST_EARLIER]; /* oldest first; saved games are only outlines here */
    int earlier_count;
    int cursor;          /* how many moves are on the board, or LATEST */
    const Mode *mode;    /* the one to turn on again after a reload, or NULL */
    bool taking_turns;   /* of the open game's Choices */
    uint64_t visit_seed; /* of the latest visit, so that the next one differs */
    GameId last_setup;   /* the setup before the latest `clear`, for `undo` after a reload */
    Ideas ideas;         /* from the latest exploring */
} TabState;

/* `copy` needs freeing, even after a failure. */
bool tab_state_copy(const TabState *tab, TabState *copy, Error *error);
void tab_state_free(TabState *tab);

/* Takes over `game`. If there is no room, forgets the oldest but for the person's own game. */
void tab_state_push(TabState *tab, OpenGame game);
void tab_state_forget(TabState *tab, GameId id);

/* The latest game that was not a visit. Visits take their opponent and their seed from it. */
const SavedGame *own_game(const TabState *tab);

/* Whether the person may well want to go back: from a visit, or from a game not yet begun. */
static inline bool offers_back(const TabState *tab) {
    return tab->earlier_count > 0 && (tab->open.detour || !tab->open.saved);
}
