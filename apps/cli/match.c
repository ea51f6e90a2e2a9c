/* crisscross match: many games between two players, with error bars. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli.h"
#include "core/json.h"
#include "core/notation.h"
#include "core/player.h"
#include "core/unicode.h"
#include "files.h"
#include "lab/match.h"
#include "match_player.h"
#include "parallel.h"
#include "record/record.h"

/* One thread's players, and its share of the results. */
typedef struct {
    const Match *match;
    Text *records; /* by game, and shared by the threads; NULL if they are not wanted */
    MatchPlayer players[2];
    Cache *cache;
    Tally tally;
    uint64_t game;
    History history;
} Runner;

static bool choose(void *context, const Position *position, const History *history, uint64_t seed,
                   Move *move, Error *error) {
    Runner *runner = context;
    int player = match_player(runner->match, runner->game, position->to_move);
    return choose_player_move(&runner->players[player], runner->match->rules, position, history,
                              seed, runner->cache, move, error);
}

static const char *player_name(const Runner *runner, int player) {
    const MatchPlayer *named = &runner->players[player];
    return named->command ? "engine" : players_of(runner->match->rules)->levels[named->level].id;
}

static bool write_game(Runner *runner, Text *text, Error *error) {
    const Rules *rules = runner->match->rules;
    Record record = record_empty(rules, 0);
    record.history = runner->history;
    Position last = record_position(&record, record.history.count);
    if (last.outcome == ONGOING)
        record.resigned = last.to_move;
    ShortString names[2];
    for (Side side = 0; side < 2; side++) {
        int player = match_player(runner->match, runner->game, side);
        names[side] = short_printf("%s: %c (%s)\n", side_name(rules, side), 'A' + player,
                                   player_name(runner, player));
    }
    record_write_with(&record, short_printf("%s%s", names[0].chars, names[1].chars).chars, text);
    return text_is_whole(text, error);
}

static bool play_game(void *runners, int worker, uint64_t index, Cache *cache, Error *error) {
    Runner *runner = (Runner *)runners + worker;
    runner->game = index;
    runner->cache = cache;
    runner->players[0].in_game = runner->players[1].in_game = false;
    return match_play(runner->match, index, choose, runner, &runner->history, &runner->tally,
                      error) &&
           (!runner->records || write_game(runner, &runner->records[index], error));
}

static int report_broken_game(const Runner *runner, const Error *error) {
    Record record = record_empty(runner->match->rules, 0);
    record.history = runner->history;
    Text text = {0};
    record_write(&record, &text);
    fprintf(stderr, "crisscross: Game %" PRIu64 " stopped. %s\nThe game so far:\n%s",
            runner->game + 1, error->message, text_chars(&text));
    text_free(&text);
    return EXIT_FAILED;
}

typedef struct {
    const char *key;
    ShortString label;
    uint64_t count;
} Figure;

enum { FIGURES = 5 };

static double mean_length(const Tally *tally) {
    return (double)tally->moves / (double)tally->games;
}

static void write_json(const Figure *figures, const Tally *tally, Text *json) {
    uint64_t games = tally->games;
    json_open_object(json, NULL);
    json_integer(json, "games", (int64_t)games);
    for (int i = 0; i < FIGURES; i++)
        json_integer(json, figures[i].key, (int64_t)figures[i].count);
    json_open_object(json, "intervals");
    for (int i = 0; i < FIGURES; i++) {
        Interval interval = interval_95(figures[i].count, games);
        json_open_array(json, figures[i].key);
        json_rate(json, NULL, interval.low);
        json_rate(json, NULL, interval.high);
        json_close_array(json);
    }
    json_close_object(json);
    text_addf(json, ",\"mean_length\":%.6f", mean_length(tally));
    json_close_object(json);
    text_add(json, "\n");
}

static void write_table(const Figure *figures, const Tally *tally, Text *text) {
    uint64_t games = tally->games;
    text_addf(text, "%-32s %10s %7s  %s\n", "", "Games", "Rate", "95% interval");
    for (int i = 0; i < FIGURES; i++) {
        Interval interval = interval_95(figures[i].count, games);
        text_addf(text, "%-32s %10" PRIu64 " %6.1f%%  %.1f%% to %.1f%%\n", figures[i].label.chars,
                  figures[i].count, 100 * (double)figures[i].count / (double)games,
                  100 * interval.low, 100 * interval.high);
    }
    text_addf(text, "\nMean length: %.1f moves\n", mean_length(tally));
}

static ShortString player_label(const Runner *runner, int player) {
    ShortString side = short_printf(", as %s", side_name(runner->match->rules, player));
    return short_printf("%c wins (%s%s)", 'A' + player, player_name(runner, player),
                        runner->match->opening ? "" : side.chars);
}

static int print_tally(const Runner *runner, const Tally *tally, bool json) {
    static const char *const starts[] = {"A starting", "B starting", "starts alternating"};
    const Match *match = runner->match;
    const Figure figures[FIGURES] = {
        {"a_wins", player_label(runner, 0), tally->wins[0]},
        {"b_wins", player_label(runner, 1), tally->wins[1]},
        {"draws", {"Draws"}, tally->draws},
        {"first_wins", {"First player wins"}, tally->first_wins},
        {"second_wins", {"Second player wins"}, tally->second_wins},
    };
    Text out = {0};
    if (!json)
        text_addf(&out, "%s, %s: %" PRIu64 " game%s, %s, seed %" PRIu64 "\n\n",
                  match->rules->game->title, board_measure(match->rules).chars, tally->games,
                  tally->games == 1 ? "" : "s", starts[match->starter], match->seed);
    if (!json && match->opening)
        text_addf(&out, "From the given position. The starter plays %s, who is to move.\n\n",
                  side_name(match->rules, mover_after(match->opening, match->opening->count)));
    (json ? write_json : write_table)(figures, tally, &out);
    return print_result(&out);
}

static bool save_records(const char *path, const Text *records, uint64_t games, Error *error) {
    Text all = {0};
    for (uint64_t game = 0; game < games; game++)
        text_addf(&all, "%s%s", game ? "\n" : "", text_chars(&records[game]));
    bool saved = text_is_whole(&all, error) && write_file_atomically(path, &all, error);
    text_free(&all);
    return saved;
}

static int play_match(const Runner *model, uint64_t games, int jobs, const Arguments *arguments) {
    Error error;
    bool has_engine = model->players[0].command || model->players[1].command;
    if (has_engine && !continue_under_reaper(&error))
        return report_failure(&error);
    Runner *runners = calloc((size_t)jobs, sizeof *runners);
    const char *path = arguments->options[OPTION_RECORDS];
    Text *records = path ? calloc(games, sizeof *records) : NULL;
    if (!runners || (path && !records)) {
        free(runners);
        free(records);
        return report_failure(&(Error){.message = OUT_OF_MEMORY});
    }
    for (int i = 0; i < jobs; i++) {
        runners[i] = *model;
        runners[i].records = records;
    }
    int broken = run_in_parallel(play_game, runners, games, jobs, "games", &error);
    for (int i = 0; i < jobs; i++) {
        child_send_quit(&runners[i].players[0].child);
        child_send_quit(&runners[i].players[1].child);
    }
    Tally tally = {0};
    for (int i = 0; i < jobs; i++) {
        tally_add(&tally, &runners[i].tally);
        child_stop(&runners[i].players[0].child);
        child_stop(&runners[i].players[1].child);
    }
    int status = broken >= 0 ? report_broken_game(&runners[broken], &error)
                             : print_tally(model, &tally, arguments->options[OPTION_JSON] != NULL);
    if (records && broken < 0 && !save_records(path, records, games, &error))
        status = report_failure(&error);
    for (uint64_t game = 0; records && game < games; game++)
        text_free(&records[game]);
    free(records);
    free(runners);
    return status;
}

static bool read_starter(const char *given, Starter *starter, Error *error) {
    static const char *const names[] = {"a", "b", "alternate"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (same(simple_word(given).chars, names[i])) {
            *starter = (Starter)i;
            return true;
        }
    }
    return fail(error, "--starter must be a, b or alternate, not %s.", quoted(given).chars);
}

static bool check_files(const Arguments *arguments, uint64_t games, Error *error) {
    enum { MOST_RECORDS = 100000 }; /* they are held in memory, to be written in order */
    for (int i = 0; arguments->options[OPTION_FROM] && i < arguments->board_count; i++)
        if (arguments->board_values[i])
            return fail(error, "With --from, the record gives the board. Leave out --%s.",
                        arguments->boards[i]->name);
    const char *from = arguments->options[OPTION_FROM];
    const char *records = arguments->options[OPTION_RECORDS];
    if (from && records && is_same_file(from, records))
        return fail(error, "--records would replace %s, which --from reads. Choose another name.",
                    shown_path(records).chars);
    return !records || games <= MOST_RECORDS ||
           fail(error, "--records writes at most %d games.", MOST_RECORDS);
}

/* Replaces the rules of the named game with the record's. */
static bool read_opening(const char *path, Rules *rules, History *opening, Error *error) {
    Record record;
    if (!read_record_file(path, &record, error))
        return false;
    record_free(&record);
    if (record.rules.game != rules->game)
        return fail(error, "That record is a game of %s, not %s.", record.rules.game->id,
                    rules->game->id);
    *rules = record.rules;
    *opening = record.history;
    return record_position(&record, opening->count).outcome == ONGOING ||
           fail(error, "That game is over, so no match can start from it.");
}

static int run(const Arguments *arguments) {
    enum { MOST_SECONDS = 86400 };
    const uint64_t most_games = 1000000000000;
    const char *starter = arguments->options[OPTION_STARTER];
    Rules rules;
    Match match = {&rules, STARTS_ALTERNATE, .seed = 1};
    Runner runner = {.match = &match};
    uint64_t games = 1000;
    uint64_t timeout = 10;
    uint64_t move_ms = 1000;
    int jobs;
    Error error;
    if (!read_rules(arguments, arguments->operands[0], &rules, &error) ||
        !check_playable(&rules, &error) ||
        !read_match_player(rules.game, arguments->operands[1], &runner.players[0], &error) ||
        !read_match_player(rules.game, arguments->operands[2], &runner.players[1], &error) ||
        (starter && !read_starter(starter, &match.starter, &error)) ||
        !read_number_option(arguments, OPTION_GAMES, 1, most_games, &games, &error) ||
        !read_number_option(arguments, OPTION_SEED, 0, UINT64_MAX, &match.seed, &error) ||
        !read_number_option(arguments, OPTION_TIMEOUT, 1, MOST_SECONDS, &timeout, &error) ||
        !read_number_option(arguments, OPTION_MOVE_TIME, 0, MOST_SECONDS * 1000, &move_ms,
                            &error) ||
        !read_jobs(arguments, &jobs, &error) || !check_files(arguments, games, &error))
        return report_usage(arguments, &error);
    runner.players[0].timeout_seconds = runner.players[1].timeout_seconds = (int)timeout;
    runner.players[0].move_ms = runner.players[1].move_ms = (int)move_ms;
    const char *from = arguments->options[OPTION_FROM];
    History opening = {0};
    if ((from && !read_opening(from, &rules, &opening, &error)) ||
        !check_player_setup(&runner.players[0], &rules, opening.first, &error) ||
        !check_player_setup(&runner.players[1], &rules, opening.first, &error))
        return report_failure(&error);
    match.opening = from ? &opening : NULL;
    return play_match(&runner, games, jobs, arguments);
}

const Subcommand match_command = {
    .name = "match",
    .summary = "Play two levels or engines against each other",
    .operands = "GAME A B",
    .fewest_operands = 3,
    .most_operands = 3,
    .options = TAKES(GAMES) | TAKES(STARTER) | TAKES(FROM) | TAKES(RECORDS) | TAKES(SEED) |
               TAKES(JOBS) | TAKES(TIMEOUT) | TAKES(MOVE_TIME) | TAKES(JSON),
    .takes_boards_of = every_game,
    .details = "A and B are levels, or gtp:COMMAND or gomocup:COMMAND for an outside engine.\n"
               "A plays Red, X or Black; but with --from, the starter takes the side to move.\n"
               "The seed is 1 unless given, and the result is the same at any --jobs.",
    .example = "crisscross match crossways expert hard --games 2000",
    .run = run,
};
