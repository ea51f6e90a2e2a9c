/* Plays a contest's games on threads, pair after pair. */
#include "contest.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/notation.h"
#include "core/unicode.h"
#include "game_log.h"
#include "parallel.h"

/* What the threads share. */
typedef struct {
    const Contest *contest;
    GameLog log;
    pthread_mutex_t lock; /* of the results */
    Results results;
} Shared;

/* One thread's game. It runs the engines of one pair at a time. */
typedef struct {
    Shared *shared;
    int pair[2];
    MatchPlayer players[2];
    Tally tally; /* of this pair's games, until the thread goes on to another */
    uint64_t game;
    Match match;
    History opening;
    History history;
    Cache *cache;
    Error fault; /* that forfeited the game; otherwise empty */
} Runner;

/* 0 or 1, for one of the pair. */
static int seat_of(const Runner *runner, Side side) {
    return match_player(&runner->match, runner->game % runner->shared->contest->games, side);
}

/* Every engine is told first, so that their grace periods overlap. */
static void finish_pairs(Runner *runners, int count) {
    for (int i = 0; i < 2 * count; i++)
        child_send_quit(&runners[i / 2].players[i % 2].child);
    for (Runner *runner = runners; runner < runners + count; runner++) {
        child_stop(&runner->players[0].child);
        child_stop(&runner->players[1].child);
        pthread_mutex_lock(&runner->shared->lock);
        tally_add(&runner->shared->results.pairs[runner->pair[0]][runner->pair[1]], &runner->tally);
        pthread_mutex_unlock(&runner->shared->lock);
        runner->tally = (Tally){0};
    }
}

/* The pairs go AB, AC, BC, AD…, so one more player changes none of the earlier games. */
static void seat_pair(Runner *runner, int number) {
    int later = 1;
    while (number >= later)
        number -= later++;
    if (runner->pair[0] == number && runner->pair[1] == later)
        return;
    finish_pairs(runner, 1);
    runner->pair[0] = number;
    runner->pair[1] = later;
    for (int seat = 0; seat < 2; seat++)
        runner->players[seat] = runner->shared->contest->players[runner->pair[seat]];
}

/* A player's first is told at once, since an engine that cannot start would forfeit them all. */
static void forfeit(Runner *runner, int seat, const Error *fault) {
    runner->fault = *fault;
    stop_player(&runner->players[seat]);
    pthread_mutex_lock(&runner->shared->lock);
    if (runner->shared->results.forfeits[runner->pair[seat]]++ == 0)
        fprintf(stderr, "%scrisscross: %c forfeited game %" PRIu64 ". %s\n",
                isatty(STDERR_FILENO) ? "\r" : "", 'A' + runner->pair[seat], runner->game + 1,
                fault->message);
    pthread_mutex_unlock(&runner->shared->lock);
}

static bool choose(void *context, const Position *position, const History *history, uint64_t seed,
                   Move *move, Error *error) {
    Runner *runner = context;
    int seat = seat_of(runner, position->to_move);
    if (choose_player_move(&runner->players[seat], runner->match.rules, position, history, seed,
                           runner->cache, move, error))
        return true;
    /* With no process, the failure is this machine's and not an engine's. */
    if (!runner->shared->contest->openings || !runner->players[seat].child.pid)
        return false;
    forfeit(runner, seat, error);
    *move = NO_MOVE;
    return true;
}

/* A command or a cause goes in a comment, where no word of it can pass for a move or a rule. */
static void write_header(const char *header, const char *comment, Text *text) {
    text_add(text, header);
    if (comment) {
        text_add(text, " # ");
        text_add_printable(text, comment);
    }
    text_add(text, "\n");
}

static void write_headers(const Runner *runner, Side to_move, Text *text) {
    const Contest *contest = runner->shared->contest;
    for (Side side = 0; side < 2; side++) {
        int seat = seat_of(runner, side);
        const MatchPlayer *player = &runner->players[seat];
        write_header(short_printf("%s: %c (%s)", side_name(&contest->rules, side),
                                  'A' + runner->pair[seat], player->kind)
                         .chars,
                     contest->openings && player->command ? player->name : NULL, text);
    }
    if (contest->openings)
        text_addf(text, "Opening: %d moves\n", runner->opening.count);
    if (*runner->fault.message)
        write_header(short_printf("Fault: %s", side_name(&contest->rules, to_move)).chars,
                     runner->fault.message, text);
}

static bool log_game(const Runner *runner, Error *error) {
    Record record = record_empty(runner->match.rules, 0);
    record.history = runner->history;
    Position last = record_position(&record, record.history.count);
    if (last.outcome == ONGOING)
        record.resigned = last.to_move;
    record.forfeit = *runner->fault.message ? FORFEIT_BY_FAULT : NO_FORFEIT;
    write_headers(runner, last.to_move, &record.notes);
    bool logged = text_is_whole(&record.notes, error) &&
                  game_log_add(&runner->shared->log, runner->game, &record, error);
    record_free(&record);
    return logged;
}

static bool play_game(void *runners, int worker, uint64_t game, Cache *cache, Error *error) {
    Runner *runner = (Runner *)runners + worker;
    const Contest *contest = runner->shared->contest;
    uint64_t pair = game / contest->games;
    uint64_t index = game % contest->games;
    seat_pair(runner, (int)pair);
    runner->game = game;
    runner->cache = cache;
    runner->players[0].in_game = runner->players[1].in_game = false;
    *runner->fault.message = '\0';
    runner->match = contest->match;
    runner->match.seed += pair;
    if (contest->openings) {
        runner->opening = opening_at(contest->openings, index / games_per_opening(contest));
        runner->match.opening = &runner->opening;
    }
    return match_play(&runner->match, index, choose, runner, &runner->history, &runner->tally,
                      error) &&
           (!contest->records || log_game(runner, error));
}

static int report_broken_game(const Runner *runner, const Error *error) {
    Record record = record_empty(runner->match.rules, 0);
    record.history = runner->history;
    Text text = {0};
    record_write(&record, &text);
    fprintf(stderr, "crisscross: Game %" PRIu64 " stopped. %s\nThe game so far:\n%s",
            runner->game + 1, error->message, text_chars(&text));
    text_free(&text);
    return EXIT_FAILED;
}

static int play_games(Shared *shared, WriteResults *write) {
    const Contest *contest = shared->contest;
    Runner *runners = calloc((size_t)contest->jobs, sizeof *runners);
    if (!runners)
        return report_failure(&(Error){.message = OUT_OF_MEMORY});
    for (int i = 0; i < contest->jobs; i++)
        runners[i].shared = shared;
    Error error;
    int broken =
        run_in_parallel(play_game, runners, count_games(contest), contest->jobs, "games", &error);
    finish_pairs(runners, contest->jobs);
    Text out = {0};
    if (broken < 0)
        write(contest, &shared->results, &out);
    int status = broken < 0 ? print_result(&out) : report_broken_game(&runners[broken], &error);
    free(runners);
    return status;
}

int play_contest(const Contest *contest, WriteResults *write) {
    Shared shared = {contest, .lock = PTHREAD_MUTEX_INITIALIZER};
    Error error;
    bool has_engine = false;
    for (int i = 0; i < contest->player_count; i++)
        has_engine |= contest->players[i].command != NULL;
    if ((has_engine && !prepare_for_engines(&error)) ||
        (contest->records &&
         !game_log_open(&shared.log, contest->records, count_games(contest), &error)))
        return report_failure(&error);
    int status = play_games(&shared, write);
    return !contest->records || game_log_close(&shared.log, &error) ? status
                                                                    : report_failure(&error);
}
