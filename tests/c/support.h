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
#include "play/session_private.h"
#include "record/read.h"
#include "words/controller.h"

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

/* For tests that run over every game: its usual board, unless that is slow to search. */
const char *quick_options(const Game *game);
Rules quick_rules(const Game *game);

Record record_from(const char *text);
int level_named(const Rules *rules, const char *name);
Move move_named(const Rules *rules, const Position *position, const char *name);
Move random_move(const Rules *rules, const Position *position, Random *random);
Valuation valuation_of(const Rules *rules, const Position *position);

/* By trying every move. */
bool can_win_at_once(const Rules *rules, Position position, Side side);

/* A random game that stops at its end or after `plies` moves. */
Record random_record(const Rules *rules, int plies, Random *random);

Controller *controller_for(const char *game, const char *options, const char *level);
Controller *controller_for_rules(const Rules *rules, const char *level);

static inline Session *session_of(const Controller *controller) {
    return controller->session;
}

static inline Host *host_of(const Controller *controller) {
    return &session_of(controller)->host;
}

static inline Library *library_of(const Controller *controller) {
    return &session_of(controller)->library;
}

static inline const SavedGame *game_of(const Controller *controller) {
    return open_game(session_of(controller));
}

static inline const Rules *rules_of(const Controller *controller) {
    return &game_of(controller)->record.rules;
}

static inline const History *history_of(const Controller *controller) {
    return &game_of(controller)->record.history;
}

static inline const Position *position_of(const Controller *controller) {
    return &session_of(controller)->state.position;
}

static inline int plies_of(const Controller *controller) {
    return shown_plies(session_of(controller));
}

static inline const Overlay *overlay_of(const Controller *controller) {
    return &session_of(controller)->state.overlay;
}

static inline const Demonstration *proof_of(const Controller *controller) {
    return &session_of(controller)->state.proof.trees;
}

static inline bool is_retrying(const Controller *controller) {
    return session_of(controller)->state.tab.mode == &retry_mode;
}

/* The latest that was worked out. */
static inline const Forecast *forecast_of(const Controller *controller) {
    return &session_of(controller)->answers[JOB_FORECAST].forecast;
}

/* These make one change, do the jobs that follow, and return all that was said. */
const char *type(Controller *controller, const char *line);
const char *follow_link(Controller *controller, const char *fragment);
const char *load(Controller *controller, const char *text);   /* as the terminal does */
const char *import(Controller *controller, const char *text); /* as the page does */

/* Types each of some lines that are parted by "; ", none of which may be refused. */
const char *play(Controller *controller, const char *lines);

/* Hears a change that was made on the controller itself, and does no job. */
const char *hear(const Controller *controller);

/* These are about the events of the latest change that was heard, and of its jobs. A refusal is
 * its change's one event. Each assertion returns the event that matched its last kind. */

/* These kinds came in this order, perhaps among others. */
#define assert_events(...) CHECK_EVENTS(false, #__VA_ARGS__, __VA_ARGS__)
#define assert_only_events(...) CHECK_EVENTS(true, #__VA_ARGS__, __VA_ARGS__)
#define assert_no_event(kind) assert_null(find_event(kind))

/* Plays some lines, and checks the events of the last. */
#define expect(controller, lines, ...) (play(controller, lines), assert_events(__VA_ARGS__))
#define expect_only(controller, lines, ...)                                                        \
    (play(controller, lines), assert_only_events(__VA_ARGS__))
#define expect_refusal(controller, line, kind) (type(controller, line), assert_events(kind))

/* The first of a kind, or NULL. */
const Event *find_event(EventKind kind);

#define CHECK_EVENTS(only, names, ...)                                                             \
    check_events((const EventKind[]){__VA_ARGS__, EVENT_KINDS}, only, names, __FILE__, __LINE__)
const Event *check_events(const EventKind *kinds, bool only, const char *names, const char *file,
                          int line);

/* An event's side and move, as in "red c3-c4". */
#define assert_move(controller, event, move) assert_string_equal(move_in(controller, event), move)
const char *move_in(const Controller *controller, const Event *event);

/* The latest change told of the game's end: a win for a side, such as "red", or a "draw". */
#define assert_ended(controller, result)                                                           \
    (assert_events(EVENT_ENDED), assert_string_equal(result_of(controller), result))
#define assert_won(controller)                                                                     \
    assert_ended(controller, side_id(rules_of(controller), game_of(controller)->own))
const char *result_of(const Controller *controller);

/* Who plays each side of the open game: "you", "friend" or a level, or else "human human". */
#define assert_seats(controller, seats) assert_string_equal(seats_of(game_of(controller)), seats)
const char *seats_of(const SavedGame *game);

/* The first player's wins, losses and draws when starting and then when moving second, as in
 * "1-0-0 0-2-0". That is the person, or with two people the first side. */
#define assert_score(controller, score) assert_string_equal(score_line(controller), score)
#define NO_SCORE "0-0-0 0-0-0"
const char *score_line(const Controller *controller);

/* The local date and hour, in a zone so many hours ahead of UTC. */
void set_clock(Controller *controller, int date, int hour, int zone);
int streak(const Controller *controller);

/* How many games are in a score, against any opponent. */
int count_scored(const Controller *controller);

/* How many opponents of the open game's ladder have been beaten. */
int rungs_beaten(const Controller *controller);

/* The latest change told who wins a setup: its value for each side, if that side starts. */
#define assert_forecast(controller, first, second)                                                 \
    (assert_events(EVENT_FORECAST), assert_int_equal(forecast_of(controller)->value[0], first),    \
     assert_int_equal(forecast_of(controller)->value[1], second))

/* It told that a puzzle was solved, or a stage passed. */
#define assert_task_done(controller)                                                               \
    (assert_events(EVENT_TASK_ENDED), assert_true(hints_of(session_of(controller)).done))

#define assert_network(controller, point_total, edge_total)                                        \
    (assert_int_equal(rules_of(controller)->graph.point_count, point_total),                       \
     assert_int_equal(rules_of(controller)->places, edge_total))

/* Types a move for the side to move. */
const char *type_place(Controller *controller, Move move);

/* Plays the best moves until the game ends, without asking for help. Returns the last reply. */
const char *play_best(Controller *controller);

/* Plays as a level until the game ends. */
void play_as_level(Controller *controller, const char *level, uint64_t seed);

/* Answers the computer's job with a move of the test's choosing. */
bool answer_with(Controller *controller, Job job, const char *move);

/* How many places of the board have a Mark. */
int count_marked(const Controller *controller, unsigned mark);

/* Does the next job. False if there is none. */
bool do_job(Controller *controller);

/* The texts below last until the next call of the same function. */

/* All that a session holds, stored or not, so that any change to it shows. */
const char *whole_state(const Controller *controller);

/* The open game as it would be saved, and as it would be shared. */
const char *exported(const Controller *controller);
const char *offered_link(Controller *controller);

/* A game's moves, parted by spaces. */
const char *moves_of(const SavedGame *game);

static inline const SavedGame *game_numbered(const Controller *controller, int number) {
    return library_numbered(library_of(controller), number);
}

static inline int count_games(const Controller *controller) {
    return library_size(library_of(controller));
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
