/* What the C tests share. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>
#undef fail

#include "core/notation.h"
#include "core/options.h"
#include "core/random.h"
#include "core/registry.h"
#include "core/solver.h"
#include "play/asking.h"
#include "record/intake.h"
#include "words/conversation.h"

#define TEST(name) static void name(void **state __attribute__((unused)))
#define RUN(name) cmocka_unit_test(name)
#define MAIN(...)                                                                                  \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        int failures = cmocka_run_group_tests(tests, NULL, NULL);                                  \
        cache_free(&cache);                                                                        \
        return failures;                                                                           \
    }

#define assert_lacks(text, part) assert_null(strstr(text, part))
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

extern Cache cache;
extern Error error;

Rules rules_for(const char *game, const char *options);
Record record_from(const char *text);
int level_named(const Rules *rules, const char *name);
Move move_named(const Rules *rules, const Position *position, const char *name);
Move random_move(const Rules *rules, const Position *position, Random *random);
Valuation valuation_of(const Rules *rules, const Position *position);

/* By trying every move. */
bool can_win_at_once(const Rules *rules, Position position, Side side);

/* A random game that stops at its end or after `plies` moves. */
Record random_record(const Rules *rules, int plies, Random *random);

Conversation *talk_for(const char *game, const char *options, const char *level);
Conversation *talk_about(const Rules *rules, const char *level);

/* These make one change, do the jobs that follow, and return all that was said. */
const char *type(Conversation *talk, const char *line);
const char *follow_link(Conversation *talk, const char *fragment);
const char *load(Conversation *talk, const char *text);   /* as the terminal does */
const char *import(Conversation *talk, const char *text); /* as the page does */

/* Types each of some lines that are parted by "; ", none of which may be refused. */
const char *play(Conversation *talk, const char *lines);

/* Types a move for the side to move. */
const char *type_place(Conversation *talk, Move move);

/* Plays the best moves until the game ends, without asking for help. Returns the last reply. */
const char *play_best(Conversation *talk);

/* How many places of the board have a Mark. */
int count_marked(const Conversation *talk, unsigned mark);

/* Does the next job. False if there is none. */
bool do_job(Conversation *talk);

/* The texts below last until the next call of the same function. */

/* All that a session holds, stored or not, so that any change to it shows. */
const char *whole_state(const Conversation *talk);

/* The open game as it would be saved, and as it would be shared. */
const char *exported(const Conversation *talk);
const char *offered_link(Conversation *talk);

/* A game's moves, parted by spaces. */
const char *moves_of(const Kept *game);

static inline const Kept *game_numbered(const Conversation *talk, int number) {
    return library_numbered(&talk->session.library, number);
}

static inline int count_games(const Conversation *talk) {
    return library_size(&talk->session.library);
}

/* The rows of a file in tests/data, after its heading. */
typedef struct {
    FILE *file;
    char line[8192];
    const char *fields[8];
} Rows;

void rows_open(Rows *rows, const char *name);
bool rows_next(Rows *rows);

/* A copy of a field, to be freed, with a line end for each "\n" and a tab for each "\t". */
char *unescaped(const char *field);
