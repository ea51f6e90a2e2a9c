/* crisscross survey crossways: head starts, played out and ranked. */
#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>

#include "cli.h"
#include "core/json.h"
#include "core/notation.h"
#include "core/player.h"
#include "crossways/board.h"
#include "lab/starts.h"
#include "parallel.h"
#include "record/record.h"

typedef struct {
    Trial trial;
    int lines;
    int count;
    HeadStart *starts; /* `count` head starts, and then the empty board */
    pthread_mutex_t counting;

} Work;

/* Returns how many there are. `starts` may be NULL. */
static int list_starts(const Trial *trial, int lines, HeadStart *starts) {
    int count = 0;
    for (Move line = 0; line < trial->rules.places; line++) {
        Move end = lines == 1 ? 0 : trial->rules.places;
        for (Move reply = lines == 1 ? NO_MOVE : 0; reply < end; reply++) {
            HeadStart start = {.places = {line, reply}};
            if (reply == line || !is_first_reflection(&trial->rules, start.places))
                continue;
            if (starts)
                starts[count] = start;
            count++;
        }
    }
    return count;
}

static bool play_game(void *context, int worker, uint64_t index, Cache *cache, Error *error) {
    (void)worker;
    Work *work = context;
    uint64_t rows = (uint64_t)work->count + 1;
    HeadStart *start = &work->starts[index % rows];
    Tally tally = {0};
    bool played = trial_play(&work->trial, start, index / rows, cache, &tally, error);
    pthread_mutex_lock(&work->counting);
    start->games += tally.games;
    start->first_wins += tally.first_wins;
    pthread_mutex_unlock(&work->counting);
    return played;
}

static double rate_of(const HeadStart *start) {
    return (double)start->first_wins / (double)start->games;
}

/* The line of the side that moves second, or with `which` 1 the starter's, in its own grid. */
static ShortString line_of(const Trial *trial, const HeadStart *start, int which) {
    Side side = which ? trial->first : other_side(trial->first);
    return start->places[which] == NO_MOVE ? short_printf("none")
                                           : move_id(&trial->rules, side, start->places[which]);
}

static void write_start(const Trial *trial, const HeadStart *start, const char *key, Text *json) {
    Rules rules = trial_rules(trial, start);
    Record record = record_empty(&rules, trial->first);
    Interval interval = interval_95(start->first_wins, start->games);
    json_open_object(json, key);
    record_write(&record, json_text(json, "record"));
    json_rate(json, "first_win_rate", rate_of(start));
    json_open_array(json, "interval");
    json_rate(json, NULL, interval.low);
    json_rate(json, NULL, interval.high);
    json_close_array(json);
    json_close_object(json);
}

static void write_json(const Work *work, Text *json) {
    json_open_object(json, NULL);
    json_integer(json, "games", (int64_t)work->starts[0].games);
    json_open_array(json, "starts");
    for (int i = 0; i < work->count; i++)
        write_start(&work->trial, &work->starts[i], NULL, json);
    json_close_array(json);
    write_start(&work->trial, &work->starts[work->count], "empty", json);
    json_close_object(json);
    text_add(json, "\n");
}

static void write_csv(const Work *work, Text *text) {
    const Trial *trial = &work->trial;
    text_add(text, "first,line,first_line,first_win_rate,low,high\n");
    for (const HeadStart *start = work->starts; start < work->starts + work->count; start++) {
        Interval interval = interval_95(start->first_wins, start->games);
        text_addf(text, "%s,%s,%s,%.12f,%.12f,%.12f\n", side_id(&trial->rules, trial->first),
                  line_of(trial, start, 0).chars, line_of(trial, start, 1).chars, rate_of(start),
                  interval.low, interval.high);
    }
}

static void write_row(const Trial *trial, const char *rank, const HeadStart *start, Text *text) {
    Interval interval = interval_95(start->first_wins, start->games);
    text_addf(text, "%4s  %-12s %-12s %8.1f%%  %.1f%% to %.1f%%\n", rank,
              line_of(trial, start, 0).chars, line_of(trial, start, 1).chars, 100 * rate_of(start),
              100 * interval.low, 100 * interval.high);
}

static void write_ranking(const Work *work, Text *text) {
    enum { SHOWN = 20 };
    const Trial *trial = &work->trial;
    const Rules *rules = &trial->rules;
    const char *first = side_name(rules, trial->first);
    const char *second = side_name(rules, other_side(trial->first));
    uint64_t games = work->starts[0].games;
    text_addf(text, "%d head starts on %s, up to reflections: %s has one line, and %s moves.\n",
              work->count, board_measure(rules).chars, work->lines == 1 ? second : "each side",
              first);
    text_addf(
        text, "%s against itself, %" PRIu64 " game%s each, seed %" PRIu64 "; most even first.\n\n",
        players_of(rules)->levels[trial->level].title, games, games == 1 ? "" : "s", trial->seed);
    text_addf(text, "Rank  %-12s %-12s %4s wins  95%% interval\n",
              short_printf("%s's line", second).chars, short_printf("%s's line", first).chars,
              first);
    for (int i = 0; i < work->count && i < SHOWN; i++)
        write_row(trial, short_printf("%d", i + 1).chars, &work->starts[i], text);
    write_row(trial, "-", &work->starts[work->count], text);
    text_add(text, "\nThese rates are sampled. With best play, one side still wins each start.\n"
                   "--json and --csv list every start.\n");
}

static int print_findings(Work *work, const Arguments *arguments, uint64_t games, int jobs) {
    Error error;
    uint64_t total = games * ((uint64_t)work->count + 1);
    if (run_in_parallel(play_game, work, total, jobs, "games", &error) >= 0)
        return report_failure(&error);
    rank_head_starts(work->starts, work->count);
    Text out = {0};
    if (arguments->options[OPTION_JSON])
        write_json(work, &out);
    else if (arguments->options[OPTION_CSV])
        write_csv(work, &out);
    else
        write_ranking(work, &out);
    return print_result(&out);
}

int survey_starts(const Arguments *arguments, const Rules *rules, int level, int jobs) {
    const uint64_t most_games = 1000000000;
    /* A single line goes to the side with the longer way, which is the one that needs it. */
    Work work = {.trial = {*rules, favoured_side(rules) == BLUE ? BLUE : RED, level, .seed = 1},
                 .counting = PTHREAD_MUTEX_INITIALIZER};
    uint64_t games = 1000;
    uint64_t lines = 1;
    Error error;
    if (!read_number_option(arguments, OPTION_PIECES, 1, 2, &lines, &error) ||
        !read_number_option(arguments, OPTION_GAMES, 1, most_games, &games, &error) ||
        !read_number_option(arguments, OPTION_SEED, 0, UINT64_MAX, &work.trial.seed, &error))
        return report_usage(arguments, &error);
    work.lines = (int)lines;
    work.count = list_starts(&work.trial, work.lines, NULL);
    work.starts = calloc((size_t)work.count + 1, sizeof *work.starts);
    if (!work.starts)
        return report_failure(&(Error){.message = OUT_OF_MEMORY});
    list_starts(&work.trial, work.lines, work.starts);
    work.starts[work.count] = (HeadStart){.places = {NO_MOVE, NO_MOVE}};
    int status = print_findings(&work, arguments, games, jobs);
    free(work.starts);
    return status;
}
