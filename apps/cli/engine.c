/* crisscross engine: GTP or the Gomocup protocol on stdin and stdout. */
#include "cli.h"
#include "core/player.h"
#include "core/registry.h"
#include "core/unicode.h"
#include "gomocup.h"
#include "gtp.h"
#include "input.h"

/* The game is chosen later, so any game's level will do. */
static bool check_level(const char *name, Error *error) {
    int count = 0;
    while (game_at(count))
        count++;
    int level;
    while (count-- > 0)
        if (read_level(game_at(count), name, NULL, &level, error))
            return true;
    return false;
}

static int speak_gomocup(const Arguments *arguments) {
    if (arguments->options[OPTION_LEVEL] || arguments->options[OPTION_SEED])
        return report_usage(arguments,
                            &(Error){.message = "A Gomocup engine plays at Master, by "
                                                "the clock. Leave out --level and --seed."});
    Brain brain = new_brain();
    int status = EXIT_DONE;
    for (Line line;
         status == EXIT_DONE && !brain.ended && read_plain_line(line.chars, sizeof line);) {
        Text answer = {0};
        brain_answer(&brain, line.chars, &answer);
        status = print_result(&answer);
    }
    cache_free(&brain.cache);
    return status;
}

static int speak_gtp(const Arguments *arguments) {
    const char *given = arguments->options[OPTION_LEVEL];
    ShortString level = simple_word(given ? given : "");
    uint64_t seed = 1;
    Error error;
    if ((given && !check_level(level.chars, &error)) ||
        !read_number_option(arguments, OPTION_SEED, 0, UINT64_MAX, &seed, &error))
        return report_usage(arguments, &error);
    Engine engine = engine_new(level.chars, seed);
    int status = EXIT_DONE;
    char line[MAX_OPTIONS + 2]; /* one byte over the limit shows that a line is too long */
    while (status == EXIT_DONE && !engine.quit && read_plain_line(line, sizeof line)) {
        Text response = {0};
        engine_answer(&engine, line, &response);
        status = print_result(&response);
    }
    engine_free(&engine);
    return status;
}

static int run(const Arguments *arguments) {
    const char *given = arguments->options[OPTION_PROTOCOL];
    ShortString protocol = simple_word(given ? given : "gtp");
    if (same(protocol.chars, "gtp"))
        return speak_gtp(arguments);
    if (same(protocol.chars, "gomocup"))
        return speak_gomocup(arguments);
    Error error;
    error_set(&error, "--protocol must be gtp or gomocup, not %s.", quoted(given).chars);
    return report_usage(arguments, &error);
}

const Subcommand engine_command = {
    .name = "engine",
    .summary = "Speak GTP or Gomocup on standard input and output",
    .operands = "",
    .options = TAKES(PROTOCOL) | TAKES(LEVEL) | TAKES(SEED),
    .details = "GTP starts with Crossways at size 5, and list_commands names what it knows.\n"
               "Gomocup plays Gomoku at Master, within the time that it is given.",
    .example = "printf 'play red c3-c4\\ngenmove blue\\nshowboard\\n' | crisscross engine",
    .run = run,
};
