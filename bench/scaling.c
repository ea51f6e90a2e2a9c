/* Ten times the input, against the smaller input as the baseline. */
#include "bench.h"
#include "core/notation.h"
#include "record/link.h"

static Text repeated(const char *head, const char *unit, size_t bytes, const char *tail) {
    Text text = {0};
    text_add(&text, head);
    while (text.length < bytes && !text.failed)
        text_add(&text, unit);
    text_add(&text, tail);
    return text;
}

static void read_record(void *context) {
    const Text *text = context;
    Record record;
    Error error;
    require(record_read(text->chars, text->length, &record, &error), error.message);
    record_free(&record);
}

static void read_link(void *context) {
    Record record;
    LinkExtras extras;
    Error error;
    require(link_read(text_chars(context), &record, &extras, &error), error.message);
}

static void read_line(void *context) {
    Rules rules = rules_named("crossways", "");
    TypedMove typed;
    Error error;
    require(read_typed_move(&rules, text_chars(context), &typed, &error), error.message);
}

static void run_engine(void *context) {
    cost_of_program((const char *[]){"crisscross", "engine", NULL}, context, 1);
}

static void compare(const char *work, Work *read, const char *head, const char *unit, size_t bytes,
                    const char *tail) {
    Text small = repeated(head, unit, bytes / 10, tail);
    Text large = repeated(head, unit, bytes, tail);
    double baseline = seconds_for(read, &small);
    double seconds = seconds_for(read, &large);
    report(work, seconds, baseline, times_as_long(seconds, baseline).chars);
    text_free(&small);
    text_free(&large);
}

static Cost cost_of_match(const char *games) {
    return cost_of_program((const char *[]){"crisscross", "match", "crossways", "hard", "hard",
                                            "--games", games, NULL},
                           &(Text){0}, 2);
}

void bench_scaling(void) {
    const char *game = "game: crossways\n";
    compare("A record of 1 MB of headers", read_record, game, "note: x\n", 1000000, "");
    compare("A record of 1 MB on one line", read_record, game, "1. ", 1000000, "c3-c4");
    compare("A link of 16 kB", read_link, "crossways?moves=", "1,", 16000, "c3-c4&v=1");
    compare("A typed line of 4 kB", read_line, "c3", " -", 4000, "c4");
    compare("1 MB of GTP", run_engine, "", "genmove red\nundo\n", 1000000, "");
    Cost small = cost_of_match("5000");
    Cost large = cost_of_match("50000");
    report("`match` of 50,000 games", large.seconds, small.seconds,
           short_printf("%s, in %.2f times the memory",
                        times_as_long(large.seconds, small.seconds).chars,
                        large.mebibytes / small.mebibytes)
               .chars);
}
