/* Where one tab or terminal is: the game on its board, the move being looked at, and the games
 * that `back` returns to. It is saved apart from the games, so looking cannot change one. */
#pragma once

#include "play/saved_game.h"

enum { LATEST = -1, MOST_EARLIER = 6 };

typedef struct Mode Mode;

typedef struct {
    SavedGame game;
    bool saved;    /* it is in the library; until it has begun, this is the only copy */
    bool visiting; /* it is, or follows, something opened while the person's own game waits */
    bool detour;   /* it was opened so itself, and the way back is worth showing */
    bool stand_in; /* it only fills the board until a link has opened */
} OpenGame;

typedef struct {
    OpenGame open;
    OpenGame earlier[MOST_EARLIER]; /* the latest last; only outlines of those that are kept */
    int earlier_count;
    int cursor;          /* how many moves are on the board, or LATEST */
    const Mode *mode;    /* the one to turn on again after a reload, or NULL */
    bool taking_turns;   /* the open game's starter follows from the game before */
    uint64_t visit_seed; /* of the latest visit, so that the next one differs */
    GameId last_setup;   /* the one that the editor left for an empty board */
} TabState;

/* `copy` needs freeing, even after a failure. */
bool tab_state_copy(const TabState *tab, TabState *copy, Error *error);
void tab_state_free(TabState *tab);

/* Takes over `game`. The oldest is forgotten if there is no room. */
void tab_state_push(TabState *tab, OpenGame game);
void tab_state_forget(TabState *tab, GameId id);

/* The latest game that was not a visit. Its seats and its seed are the person's habits. */
const SavedGame *own_game(const TabState *tab);

/* Whether the person may well want to go back: from a visit, or from a game not yet begun. */
static inline bool offers_back(const TabState *tab) {
    return tab->earlier_count > 0 && (tab->open.detour || !tab->open.saved);
}
