/* Every saved game, by id, in the order that they came. Changes are provisional until
 * library_commit, and library_roll_back undoes them without needing memory. */
#pragma once

#include "play/saved_game.h"

enum { MOST_GAME_KINDS = 16 };

/* Games by who started, then by who won: 0 for the first of two players, 1 for the other, or DRAWN.
 */
typedef struct {
    int games[2][3];
    int helped; /* wins of the first player over the computer that used hints or take-backs */
} Score;

/* The score that format 1 stored for one kind of game. It names no opponent. */
typedef struct {
    const Game *game; /* NULL for a slot that is not in use */
    Score score;
    bool cleared;
    uint64_t source; /* a hash of the stored value that it was last read from */
    bool unsaved;
} OldScore;

typedef struct Entry {
    SavedGame game;
    bool unsaved; /* the front end has yet to store this version */
    bool provisional;
    struct Entry *replaced; /* while provisional */
} Entry;

/* Starts zeroed. A deleted game keeps its entry. */
typedef struct {
    Entry **entries;
    int count;
    int capacity;
    int *slots; /* a hash table by family, of twice the capacity: each an index plus 1, or 0 */
    int unsaved_from; /* no entry before this one is unsaved or provisional */
    OldScore old_scores[MOST_GAME_KINDS];
    OldScore committed_scores[MOST_GAME_KINDS];
} Library;

void library_free(Library *library);

/* These pointers last until that game is next put. */
static inline const SavedGame *library_at(const Library *library, int index) {
    return &library->entries[index]->game;
}

/* NULL if there is none. It may be a deleted one. */
const SavedGame *library_find(const Library *library, GameId id);

/* Gives each game of a family in turn, deleted ones too, and then NULL. `cursor` starts at 0. */
const SavedGame *library_next_copy(const Library *library, uint64_t family, int *cursor);

/* Copies a game in, in place of the earlier version of it. */
bool library_put(Library *library, const SavedGame *game, Error *error);

/* Between changes: the same for a version that was read from storage. */
bool library_load(Library *library, const SavedGame *game, Error *error);

/* Leaves only the game's remains. */
bool library_delete(Library *library, GameId id, Error *error);

/* Leaves nothing of it, not even a result. */
bool library_erase(Library *library, GameId id, Error *error);

/* How many are not deleted. */
int library_size(const Library *library);

/* The game with this number, counting from 1 and passing over deleted ones; or NULL. */
const SavedGame *library_numbered(const Library *library, int number);

/* Oldest first. Only between changes. */
void library_sort(Library *library);

/* Zeroed if there has been none. */
OldScore *library_old_score(Library *library, const Game *game);

void library_commit(Library *library);
void library_roll_back(Library *library);
