/* crisscross survey: every starting layout, valued and ranked. */
#include "inarow/survey.h"
#include "cli.h"
#include "core/json.h"
#include "core/notation.h"
#include "core/player.h"
#include "core/registry.h"
#include "core/speech.h"
#include "inarow/inarow.h"
#include "parallel.h"

static bool forecast_layout(void *survey, int worker, uint64_t index, Cache *cache, Error *error) {
    (void)worker;
    return survey_forecast(survey, (int)index, cache, error);
}

static ShortString board_of(const Survey *survey, const Layout *layout) {
    Rules rules = layout_rules(survey, layout);
    return inarow_board(&rules);
}

static void write_json(const Survey *survey, Text *json) {
    json_open_object(json, NULL);
    json_open_array(json, "layouts");
    for (int i = 0; i < survey->count; i++) {
        const Forecast *forecast = &survey->layouts[i].forecast;
        json_open_object(json, NULL);
        json_string(json, "board", board_of(survey, &survey->layouts[i]).chars);
        json_string(json, "value_x_first", value_id(forecast->value[0]));
        json_string(json, "value_o_first", value_id(forecast->value[1]));
        json_rate(json, "draw_rate", draw_rate(forecast));
        json_rate(json, "x_win_rate", forecast->win_rate[0]);
        json_rate(json, "o_win_rate", forecast->win_rate[1]);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
    text_add(json, "\n");
}

static void write_csv(const Survey *survey, Text *text) {
    text_add(text, "board,value_x_first,value_o_first,draw_rate,x_win_rate,o_win_rate\n");
    for (int i = 0; i < survey->count; i++) {
        const Forecast *forecast = &survey->layouts[i].forecast;
        text_addf(text, "%s,%s,%s,%.12f,%.12f,%.12f\n", board_of(survey, &survey->layouts[i]).chars,
                  value_id(forecast->value[0]), value_id(forecast->value[1]), draw_rate(forecast),
                  forecast->win_rate[0], forecast->win_rate[1]);
    }
}

/* A small board, with the figures beside its top row and notes beside the next. */
static void write_layout(const Survey *survey, int index, int ties, Text *text) {
    const Layout *layout = &survey->layouts[index];
    const Forecast *forecast = &layout->forecast;
    ShortString board = board_of(survey, layout);
    ShortString rank = is_promising(layout) ? short_printf("%d", layout->rank) : short_printf("-");
    const char *flaw = !is_drawn(layout) ? "not drawn" : !is_fair(layout) ? "not fair" : "";
    const char *row = board.chars;
    for (int number = 0; number < survey->rules.rows; number++) {
        text_addf(text, "%4s ", number == 0 ? rank.chars : "");
        for (; *row && *row != '/'; row++)
            text_addf(text, " %c", *row);
        row += *row == '/';
        if (number == 0)
            text_addf(text, "%*s %6.1f%% %6.1f%% %6.1f%%  %s  %s%s%s",
                      9 - 2 * survey->rules.columns, "", 100 * draw_rate(forecast),
                      100 * forecast->win_rate[0], 100 * forecast->win_rate[1], board.chars,
                      layout->name ? layout->name : "", layout->name && *flaw ? ", " : "", flaw);
        if (number == 1 && ties > 0)
            text_addf(text, "%*s and %d more with these rates", 11 - 2 * survey->rules.columns, "",
                      ties);
        while (!text->failed && text->chars[text->length - 1] == ' ')
            text->length--;
        text_add(text, "\n");
    }
    text_add(text, "\n");
}

static void write_ranking(const Survey *survey, Text *text) {
    enum { SHOWN = 5 };
    const Rules *rules = &survey->rules;
    int drawn = 0;
    int promising = 0;
    for (int i = 0; i < survey->count; i++) {
        drawn += is_drawn(&survey->layouts[i]);
        promising += is_promising(&survey->layouts[i]);
    }
    text_addf(text, "%d layout%s on %d by %d, playing for %s, up to turns and reflections.\n",
              survey->count, plural(survey->count), rules->columns, rules->rows,
              speech_of(rules)->aim(rules, 0).chars);
    text_addf(text, "Drawn with best play: %d. Also fair, with win rates within 5 points: %d.\n",
              drawn, promising);
    text_addf(text,
              "Exact rates for %s against itself, starts alternating; fewest draws first.\n\n",
              players_of(rules)->levels[survey->level].title);
    text_addf(text, "Rank  Layout     Draws  X wins  O wins  --board\n");
    for (int i = 0, shown = 0; i < survey->count; i++) {
        const Layout *layout = &survey->layouts[i];
        int ties = 0;
        while (layout->rank == i + 1 && i + ties + 1 < survey->count &&
               layout[ties + 1].rank == layout->rank)
            ties++;
        bool leads = layout->rank == i + 1 && (i < promising || promising == 0);
        if ((leads && shown++ < SHOWN) || layout->name)
            write_layout(survey, i, ties, text);
    }
    text_add(text, "--json and --csv list every layout.\n");
}

static int print_survey(Survey *survey, const Arguments *arguments, int jobs) {
    Error error;
    if (run_in_parallel(forecast_layout, survey, (uint64_t)survey->count, jobs, "layouts",
                        &error) >= 0)
        return report_failure(&error);
    survey_rank(survey);
    Text out = {0};
    if (arguments->options[OPTION_JSON])
        write_json(survey, &out);
    else if (arguments->options[OPTION_CSV])
        write_csv(survey, &out);
    else
        write_ranking(survey, &out);
    return print_result(&out);
}

static bool is_square_game(const Game *game) {
    return game->mechanics == &inarow_mechanics;
}

static const char *default_game(void) {
    int index = 0;
    while (!is_square_game(game_at(index)))
        index++;
    return game_at(index)->id;
}

static bool has_head_starts(const Game *game) {
    return same(game->id, "crossways");
}

static bool can_survey(const Game *game) {
    return is_square_game(game) || has_head_starts(game);
}

static bool check_request(const Arguments *arguments, const Game *game, Error *error) {
    const char *const *given = arguments->options;
    if (given[OPTION_JSON] && given[OPTION_CSV])
        return fail(error, "Choose --json or --csv, not both.");
    if (has_head_starts(game))
        return true;
    if (!is_square_game(game))
        return fail(error,
                    "%s has no starts to survey. Choose crossways, or a square game such as %s.",
                    game->title, default_game());
    return !(given[OPTION_GAMES] || given[OPTION_SEED]) ||
           fail(error, "--games and --seed are for crossways. The rates of %s are exact.",
                game->title);
}

static int run(const Arguments *arguments) {
    const char *level_name = arguments->options[OPTION_LEVEL];
    Rules rules;
    uint64_t pieces = 2;
    int jobs;
    Error error;
    if (!read_rules(arguments, arguments->operand_count ? arguments->operands[0] : default_game(),
                    &rules, &error))
        return report_usage(arguments, &error);
    int level = players_of(&rules)->usual_level;
    if ((level_name &&
         !read_level(rules.game, simple_word(level_name).chars, NULL, &level, &error)) ||
        !read_jobs(arguments, &jobs, &error) || !check_request(arguments, rules.game, &error))
        return report_usage(arguments, &error);
    if (has_head_starts(rules.game))
        return survey_starts(arguments, &rules, level, jobs);
    if (!read_number_option(arguments, OPTION_PIECES, 0, MOST_PIECES, &pieces, &error))
        return report_usage(arguments, &error);
    Survey survey;
    int status = survey_open(&survey, &rules, (int)pieces, level, &error)
                     ? print_survey(&survey, arguments, jobs)
                     : report_failure(&error);
    survey_close(&survey);
    return status;
}

const Subcommand survey_command = {
    .name = "survey",
    .summary = "Rank a square game's starting layouts, or Crossways' head starts",
    .operands = "[GAME]",
    .most_operands = 1,
    .options = TAKES(PIECES) | TAKES(LEVEL) | TAKES(GAMES) | TAKES(SEED) | TAKES(JOBS) |
               TAKES(JSON) | TAKES(CSV),
    .takes_boards_of = can_survey,
    .details =
        "GAME is crossed-corners unless given. It and --board give the size and the winning\n"
        "shapes; their own pieces are left out. Rates are calculated, not sampled.\n"
        "For crossways, the level plays itself from each head start of one line, --games times.\n"
        "With --pieces 2 the starter has a line too. The seed is 1 unless given, and the result "
        "is\n"
        "the same at any --jobs.",
    .example = "crisscross survey --pieces 1",
    .run = run,
};
