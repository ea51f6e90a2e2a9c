/* Reads the command line of `match` and `tournament`. */
#include <inttypes.h>

#include "contest.h"
#include "core/notation.h"
#include "core/unicode.h"
#include "files.h"
#include "parallel.h"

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

static bool read_players(const Arguments *arguments, Contest *contest, Error *error) {
    for (int i = 0; i < contest->player_count; i++)
        if (!read_match_player(contest->rules.game, arguments->operands[i + 1],
                               &contest->players[i], error) ||
            !read_player_time(arguments, &contest->players[i], error))
            return false;
    return true;
}

int read_contest(const Arguments *arguments, Contest *contest) {
    const uint64_t most_games = 1000000000000;
    const char *starter = arguments->options[OPTION_STARTER];
    const char *from = arguments->options[OPTION_FROM];
    Rules *rules = &contest->rules;
    Match *match = &contest->match;
    *contest = (Contest){.match = {rules, STARTS_ALTERNATE, 1, from ? &contest->from : NULL},
                         .player_count = arguments->operand_count - 1,
                         .games = 1000,
                         .records = arguments->options[OPTION_RECORDS],
                         .json = arguments->options[OPTION_JSON] != NULL};
    Error error;
    if (!read_rules(arguments, arguments->operands[0], rules, &error) ||
        !check_playable(rules, &error) || !read_players(arguments, contest, &error) ||
        (starter && !read_starter(starter, &match->starter, &error)) ||
        !read_number_option(arguments, OPTION_GAMES, 1, most_games, &contest->games, &error) ||
        !read_number_option(arguments, OPTION_SEED, 0, UINT64_MAX, &match->seed, &error) ||
        !read_jobs(arguments, &contest->jobs, &error) ||
        !check_files(arguments, count_games(contest), &error))
        return report_usage(arguments, &error);
    if (from && !read_opening(from, rules, &contest->from, &error))
        return report_failure(&error);
    for (int i = 0; i < contest->player_count; i++)
        if (!check_player_setup(&contest->players[i], rules, contest->from.first, &error))
            return report_failure(&error);
    return EXIT_DONE;
}

void write_contest_title(const Contest *contest, Text *text) {
    static const char *const starts[] = {"A starting", "B starting", "starts alternating"};
    static const char *const in_pairs[] = {"the earlier letter starting",
                                           "the later letter starting", "starts alternating"};
    bool many = contest->player_count > 2;
    text_addf(text, "%s, %s: %" PRIu64 " game%s%s, %s, seed %" PRIu64 "\n\n",
              contest->rules.game->title, board_measure(&contest->rules).chars, contest->games,
              contest->games == 1 ? "" : "s", many ? " a pair" : "",
              (many ? in_pairs : starts)[contest->match.starter], contest->match.seed);
}
