/* crisscross match: many games between two players, with error bars. */
#include <inttypes.h>

#include "contest.h"
#include "core/json.h"
#include "core/notation.h"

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

static ShortString player_label(const Contest *contest, int player) {
    ShortString side = short_printf(", as %s", side_name(&contest->rules, player));
    return short_printf("%c wins (%s%s)", 'A' + player, contest->players[player].kind,
                        contest->match.opening ? "" : side.chars);
}

static void write_tally(const Contest *contest, const Results *results, Text *out) {
    const Tally *tally = &results->pairs[0][1];
    const Figure figures[FIGURES] = {
        {"a_wins", player_label(contest, 0), tally->wins[0]},
        {"b_wins", player_label(contest, 1), tally->wins[1]},
        {"draws", {"Draws"}, tally->draws},
        {"first_wins", {"First player wins"}, tally->first_wins},
        {"second_wins", {"Second player wins"}, tally->second_wins},
    };
    if (!contest->json)
        write_contest_title(contest, out);
    if (!contest->json && contest->match.opening)
        text_addf(out, "From the given position. The starter plays %s, who is to move.\n\n",
                  side_name(&contest->rules, mover_after(&contest->from, contest->from.count)));
    (contest->json ? write_json : write_table)(figures, tally, out);
}

static int run(const Arguments *arguments) {
    Contest contest;
    int status = read_contest(arguments, &contest);
    return status == EXIT_DONE ? play_contest(&contest, write_tally) : status;
}

const Subcommand match_command = {
    .name = "match",
    .summary = "Play two levels or engines against each other",
    .operands = "GAME A B",
    .fewest_operands = 3,
    .most_operands = 3,
    .options = CONTEST_OPTIONS,
    .takes_boards_of = every_game,
    .details = "A and B are levels, or gtp:COMMAND or gomocup:COMMAND for an outside engine.\n"
               "A plays Red, X or Black; but with --from, the starter takes the side to move.\n"
               "The seed is 1 unless given, and the result is the same at any --jobs.",
    .example = "crisscross match crossways expert hard --games 2000",
    .run = run,
};
