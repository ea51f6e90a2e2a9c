/* Crisscross: Crossways (Bridg-It), Crossed Corners and their relatives, solved exactly.
 *
 * Everything is named in text: games ("crossways"), sides ("red"), moves ("c3-c4"), levels
 * ("hard") and values ("win", "draw", "loss").
 *
 * Lifetimes. Arguments are read during the call and never kept. A returned string is either
 * "static", and lasts for ever, or "borrowed", and lasts until the next call that is given the
 * same game; a borrowed string may be an argument of that call. The caller frees neither.
 *
 * Errors. A call that fails returns NULL or false, leaves the game as it was, and fills in
 * `error` unless that is NULL. No other pointer may be NULL unless its function says so.
 *
 * Threads. The library has no shared state and does no I/O. Use a game from one thread at a time.
 */
#ifndef CRISSCROSS_H
#define CRISSCROSS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define CRISSCROSS_API __attribute__((visibility("default")))
#else
#define CRISSCROSS_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* One game: its rules and the moves so far. */
typedef struct crisscross_game crisscross_game;

typedef struct crisscross_error {
    int line;          /* the line of a record at fault, from 1; otherwise 0 */
    char message[400]; /* the cause, as UTF-8 sentences */
} crisscross_error;

/* The library's version, such as "1.0.0". Static. */
CRISSCROSS_API const char *crisscross_version(void);

/* Starts the named game on its usual board. Release the result with crisscross_free. */
CRISSCROSS_API crisscross_game *crisscross_new(const char *name, crisscross_error *error);

/* Reads `length` bytes of a game record or a link. Headers alone start a game on another board, as
 * in "game: crossways\nsize: 9\nfirst: blue". Release the result with crisscross_free. */
CRISSCROSS_API crisscross_game *crisscross_read(const char *record, size_t length,
                                                crisscross_error *error);

/* What crisscross_read passed over that may have been meant, such as a move in a header: a line
 * each, or "". Borrowed. */
CRISSCROSS_API const char *crisscross_warnings(const crisscross_game *game);

/* Releases a game and its borrowed strings. NULL is ignored. */
CRISSCROSS_API void crisscross_free(crisscross_game *game);

/* The side to move, or NULL when the game is over. Static. */
CRISSCROSS_API const char *crisscross_to_move(const crisscross_game *game);

/* The winning side, "draw", or NULL while the game goes on. Static. */
CRISSCROSS_API const char *crisscross_result(const crisscross_game *game);

/* The legal move numbered `index`, from 0, or NULL past the last one. Borrowed. */
CRISSCROSS_API const char *crisscross_legal_move(crisscross_game *game, size_t index);

/* Plays a move for the side to move, in any form that a player may type. */
CRISSCROSS_API bool crisscross_play(crisscross_game *game, const char *move,
                                    crisscross_error *error);

/* Takes back the last move or a resignation. False when there is none. */
CRISSCROSS_API bool crisscross_undo(crisscross_game *game);

/* The move that a level would play. The same game, level and seed give the same move on every
 * machine, so one seed can serve for a whole game. Borrowed. */
CRISSCROSS_API const char *crisscross_choose(crisscross_game *game, const char *level,
                                             uint64_t seed, crisscross_error *error);

/* The value of a legal move for the side that makes it. It is never a guess: in a game that is too
 * big to solve it may be "unknown". Static. */
CRISSCROSS_API const char *crisscross_value(crisscross_game *game, const char *move,
                                            crisscross_error *error);

/* The game as a record that crisscross_read accepts. Borrowed. */
CRISSCROSS_API const char *crisscross_write(crisscross_game *game, crisscross_error *error);

#ifdef __cplusplus
}
#endif

#endif
