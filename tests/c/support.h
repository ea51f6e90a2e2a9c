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
#include "play/session.h"

#define TEST(name) static void name(void **state __attribute__((unused)))
#define RUN(name) cmocka_unit_test(name)
#define MAIN(...)                                                                                  \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        int failures = cmocka_run_group_tests(tests, NULL, NULL);                                  \
        cache_free(&cache);                                                                        \
        return failures;                                                                           \
    }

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

/* A random game that stops at its end or after `plies` moves. */
Record random_record(const Rules *rules, int plies, Random *random);

Session *session_for(const char *game, const char *options, const char *level);

/* Types a line, lets the computer do its jobs, and returns all that was said. */
const char *type(Session *session, const char *line);

/* Lasts until the next call. */
const char *saved_text(const Session *session);

/* The rows of a file in tests/data, after its heading. */
typedef struct {
    FILE *file;
    char line[8192];
    const char *fields[8];
} Rows;

void rows_open(Rows *rows, const char *name);
bool rows_next(Rows *rows);

/* Whether a list separated by spaces has a word. */
bool lists(const char *list, const char *word);
