/* crisscross review: the moves that changed the result, or cost most in practice. */
#include "words/review.h"
#include "cli.h"
#include "core/json.h"
#include "core/notation.h"
#include "core/unicode.h"
#include "files.h"
#include "terminal.h"
#include "words/advice.h"

static void write_advice(const Record *record, const Review *review, int ply, Text *json) {
    Side side = mover_after(&record->history, ply);
    json_open_object(json, "advice");
    json_string(json, "move", move_id(&record->rules, side, review->better[ply].move).chars);
    say_why_better(record, review, ply, (Perspective){.listener = side}, json_text(json, "reason"));
    json_close_object(json);
}

static void write_json(const Record *record, const Review *review, Text *json) {
    const Rules *rules = &record->rules;
    const History *history = &record->history;
    json_open_object(json, NULL);
    json_string(json, "result", outcome_id(rules, record_position(record, history->count).outcome));
    json_open_array(json, "moves");
    for (int ply = 0; ply < history->count; ply++) {
        Side side = mover_after(history, ply);
        json_open_object(json, NULL);
        json_integer(json, "ply", ply + 1);
        json_string(json, "side", side_id(rules, side));
        json_string(json, "move", move_id(rules, side, history->moves[ply]).chars);
        json_string(json, "before", value_id(value_of(review->standing[ply])));
        json_string(json, "after", value_id(value_of(left_by(review, ply))));
        if (is_slip(review, ply))
            json_string(json, "better", move_id(rules, side, review->better[ply].move).chars);
        if (is_mistake(review, ply) && !is_slip(review, ply))
            write_advice(record, review, ply, json);
        if (chance_after(review, ply + 1, side) != NO_CHANCE)
            json_rate(json, "chance", chance_after(review, ply + 1, side) / 100.0);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
    text_add(json, "\n");
}

static const char *chart_mark(const Review *review, int plies, Outcome row) {
    if (is_proven(review->standing[plies]))
        return outlook_after(review, plies) == row ? "#" : ".";
    return row != DRAWN && expected_percent(standing_for(review, plies, row)) > 50 ? "?" : ".";
}

/* The first side's, in tens. */
static void write_chances(const Review *review, int from, int to, Text *text) {
    if (chance_after(review, to - 1, 0) == NO_CHANCE)
        return;
    text_addf(text, "%12s ", "Chances");
    for (int plies = from; plies < to; plies++) {
        int chance = chance_after(review, plies, 0);
        text_addf(text, "%c", chance == NO_CHANCE ? ' ' : '0' + (chance < 90 ? chance / 10 : 9));
    }
    text_add(text, "\n");
}

/* A row for each result, and a column for each position, in bands that fit a terminal. */
static void write_chart(const Record *record, const Review *review, Text *text) {
    enum { BAND = 60, TICK = 10 };
    static const Outcome rows[] = {0, DRAWN, 1};
    int positions = record->history.count + 1;
    bool has_draws = false;
    for (int ply = 0; ply < positions; ply++)
        has_draws |= outlook_after(review, ply) == DRAWN;
    for (int from = 0; from < positions; from += BAND) {
        int to = from + BAND < positions ? from + BAND : positions;
        for (int row = 0; row < COUNT_OF(rows); row++) {
            Outcome outcome = rows[row];
            if (outcome == DRAWN && !has_draws)
                continue;
            text_addf(text, "%12s ",
                      outcome == DRAWN
                          ? "Drawn"
                          : outcome_phrase(&record->rules, outcome, (Perspective){0}).chars);
            for (int ply = from; ply < to; ply++)
                text_add(text, chart_mark(review, ply, outcome));
            text_add(text, "\n");
        }
        write_chances(review, from, to, text);
        text_addf(text, "%12s ", "After move");
        for (int ply = from; ply < to; ply += TICK)
            text_addf(text, "%-*d", ply + TICK < to ? TICK : 0, ply);
        text_add(text, "\n\n");
    }
    text_addf(text, "Chances are %s's, as estimated, in tens of percent.\n\n",
              side_name(&record->rules, 0));
    if (!review->exact)
        text_add(text, "A # is proven. A ? is only an estimate of who is ahead.\n\n");
}

static void write_text(const Record *record, const Review *review, Text *text) {
    if (record->history.count > 0)
        write_chart(record, review, text);
    Text sentences = {0};
    say_review_summary(record, review, (Perspective){0}, &sentences);
    for (int ply = 0; ply < record->history.count; ply++) {
        if (!is_mistake(review, ply))
            continue;
        text_add(&sentences, "\n");
        /* As in the record, each move is in its own side's grid. */
        say_mistake(record, review, ply,
                    (Perspective){.listener = mover_after(&record->history, ply)}, &sentences);
    }
    text_add(&sentences, "\n");
    say_curve(record, review, 0, false, (Perspective){0}, &sentences);
    for (Side side = 0; side < 2; side++)
        say_appraisal(record, review, side, (Perspective){.listener = side}, &sentences);
    say_review_ending(record, review, (Perspective){0}, &sentences);
    add_paragraph(text, text_chars(&sentences));
    text->failed |= sentences.failed;
    text_free(&sentences);
}

static void write_players(const Record *record, Text *out) {
    for (Side side = 0; side < 2; side++) {
        ShortString name = record_player_name(record, side);
        if (!name.chars[0])
            continue;
        text_addf(out, "%s: ", side_name(&record->rules, side));
        text_add_printable(out, name.chars);
        text_add(out, "\n");
    }
}

static bool review_next(RecordFile *file, bool json, Text *out, Error *error) {
    const Collection *games = &file->games;
    Record record;
    if (!record_file_next(file, &record, error))
        return false;
    Review review;
    Cache cache = {0};
    Error cause;
    bool reviewed =
        review_game(&record.rules, &record.history, 0, USUAL_WORK, &cache, &review, &cause);
    ShortString title =
        short_printf("Game %d of %d, from line %d", games->number, games->count, games->line);
    if (!reviewed)
        error_set(error, "%s%s", games->count > 1 ? short_printf("%s: ", title.chars).chars : "",
                  cause.message);
    if (reviewed && !json && games->count > 1)
        text_addf(out, "%s%s\n\n", games->number > 1 ? "\n" : "", title.chars);
    if (reviewed && !json)
        write_players(&record, out);
    if (reviewed)
        (json ? write_json : write_text)(&record, &review, out);
    cache_free(&cache);
    record_free(&record);
    return reviewed;
}

/* A bad game is reported, and the rest are still reviewed. */
static int review_all(RecordFile *file, bool json) {
    int status = EXIT_DONE;
    while (file->games.number < file->games.count) {
        Text out = {0};
        Error error;
        if (!review_next(file, json, &out, &error))
            status = report_failure(&error);
        else if (print_result(&out) != EXIT_DONE)
            return EXIT_FAILED;
    }
    return status;
}

static int run(const Arguments *arguments) {
    RecordFile file;
    Error error;
    int status = record_file_open(&file, arguments->operands[0], &error)
                     ? review_all(&file, arguments->options[OPTION_JSON] != NULL)
                     : report_failure(&error);
    record_file_close(&file);
    return status;
}

const Subcommand review_command = {
    .name = "review",
    .summary = "Show the mistakes in a game, and what was better",
    .operands = "FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = TAKES(JSON),
    .details = "FILE is a game record, or - for standard input. JSON has every move.\n"
               "Several games in one file are reviewed in turn; with --json, one to a line.",
    .example = "printf 'game: tic-tac-toe\\nb2 b1 a1 c3\\n' | crisscross review -",
    .run = run,
};
