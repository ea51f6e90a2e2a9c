/* crisscross tournament: a round robin, with a crosstable and ratings. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "contest.h"
#include "core/json.h"
#include "core/unicode.h"
#include "parallel.h"

typedef struct {
    Crosstable table;
    Rating ratings[MOST_PLAYERS];
    double points[MOST_PLAYERS];
    int order[MOST_PLAYERS]; /* the most points first; a tie stays as it was named */
} Standings;

static void rank_players(const Results *results, int count, Standings *standings) {
    *standings = (Standings){.table.count = count};
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
            const Tally *tally = i < j ? &results->pairs[i][j] : &results->pairs[j][i];
            standings->table.points[i][j] = (double)tally->wins[i > j] + (double)tally->draws / 2;
            standings->points[i] += standings->table.points[i][j];
        }
        int at = i;
        for (; at > 0 && standings->points[standings->order[at - 1]] < standings->points[i]; at--)
            standings->order[at] = standings->order[at - 1];
        standings->order[at] = i;
    }
    rate_players(&standings->table, standings->ratings);
}

static void write_json(const Contest *contest, const Results *results, const Standings *standings,
                       Text *json) {
    json_open_object(json, NULL);
    json_integer(json, "games", (int64_t)count_games(contest));
    json_integer(json, "openings", contest->openings->count);
    json_open_array(json, "standings");
    for (int rank = 0; rank < contest->player_count; rank++) {
        int player = standings->order[rank];
        const Rating *rating = &standings->ratings[player];
        json_open_object(json, NULL);
        json_string(json, "player", contest->players[player].name);
        json_string(json, "letter", short_printf("%c", 'A' + player).chars);
        text_addf(json, ",\"points\":%.16g", standings->points[player]);
        json_integer(json, "forfeits", (int64_t)results->forfeits[player]);
        json_integer(json, "elo", lround(rating->elo));
        json_open_array(json, "interval");
        json_integer(json, NULL, (int64_t)floor(rating->interval.low));
        json_integer(json, NULL, (int64_t)ceil(rating->interval.high));
        json_close_array(json);
        json_open_array(json, "against");
        for (int i = 0; i < contest->player_count; i++)
            text_addf(json, "%s%.16g", i ? "," : "",
                      standings->table.points[player][standings->order[i]]);
        json_close_array(json);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
    text_add(json, "\n");
}

/* A name comes last in its row, since a command may be of any length. */
static void write_table(const Contest *contest, const Results *results, const Standings *standings,
                        Text *text) {
    int width = snprintf(NULL, 0, "  %" PRIu64 ".5", contest->games);
    write_contest_title(contest, text);
    text_add(text, " ");
    for (int i = 0; i < contest->player_count; i++)
        text_addf(text, "%*c", width, 'A' + standings->order[i]);
    text_addf(text, " %9s %9s %6s  %14s  Player\n", "Points", "Forfeits", "Elo", "95% interval");
    for (int rank = 0; rank < contest->player_count; rank++) {
        int player = standings->order[rank];
        const Rating *rating = &standings->ratings[player];
        text_addf(text, "%c", 'A' + player);
        for (int i = 0; i < contest->player_count; i++) {
            double points = standings->table.points[player][standings->order[i]];
            text_addf(text, "%*s", width, i == rank ? "-" : short_printf("%.16g", points).chars);
        }
        text_addf(text, " %9.16g %9" PRIu64 " %+6ld  %+5d to %+5d  ", standings->points[player],
                  results->forfeits[player], lround(rating->elo), (int)floor(rating->interval.low),
                  (int)ceil(rating->interval.high));
        text_add_printable(text, contest->players[player].name);
        text_add(text, "\n");
    }
}

static uint64_t openings_needed(const Contest *contest) {
    return (contest->games - 1) / games_per_opening(contest) + 1;
}

static void describe_openings(const Contest *contest, Text *text) {
    const Openings *openings = contest->openings;
    text_addf(text, "\nOpenings: %d.", openings->count);
    if (openings->uneven)
        say(text, "No even one was found.");
    if ((uint64_t)openings->count < openings_needed(contest))
        say(text, "Deterministic players repeat games, so their intervals are too narrow.");
    text_add(text, "\n");
}

static void write_standings(const Contest *contest, const Results *results, Text *out) {
    Standings standings;
    rank_players(results, contest->player_count, &standings);
    (contest->json ? write_json : write_table)(contest, results, &standings, out);
    if (!contest->json)
        describe_openings(contest, out);
}

static bool find_opening(void *openings, int worker, uint64_t index, Cache *cache, Error *error) {
    (void)worker;
    (void)index;
    return openings_grow(openings, cache, error);
}

static int run(const Arguments *arguments) {
    Contest contest;
    int status = read_contest(arguments, &contest);
    if (status != EXIT_DONE)
        return status;
    Openings openings = {&contest.rules, contest.from, .random = {contest.match.seed}};
    uint64_t needed = openings_needed(&contest);
    Error error;
    /* One job, since each must differ from those before it. */
    if (run_in_parallel(find_opening, &openings, needed < MOST_OPENINGS ? needed : MOST_OPENINGS, 1,
                        "openings", &error) >= 0)
        return report_failure(&error);
    contest.openings = &openings;
    return play_contest(&contest, write_standings);
}

const Subcommand tournament_command = {
    .name = "tournament",
    .summary = "Play a round robin of levels and engines, and rate them",
    .operands = "GAME A B C...",
    .fewest_operands = 3,
    .most_operands = 1 + MOST_PLAYERS,
    .options = CONTEST_OPTIONS,
    .takes_boards_of = every_game,
    .details = "2 to 26 players: levels, or gtp:COMMAND or gomocup:COMMAND for outside engines.\n"
               "Each pair plays --games games, from seeded openings, taking each side in turn.\n"
               "A crash, an illegal move or a time-out forfeits that game only.",
    .example = "crisscross tournament crossways easy medium hard expert --games 200",
    .run = run,
};
