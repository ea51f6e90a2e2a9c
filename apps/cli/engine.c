/* crisscross engine: GTP on stdin and stdout. */
#include "cli.h"
#include "core/player.h"
#include "core/registry.h"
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

static int run(const Arguments *arguments) {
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

const Subcommand engine_command = {
    .name = "engine",
    .summary = "Speak GTP version 2 on standard input and output",
    .operands = "",
    .options = TAKES(LEVEL) | TAKES(SEED),
    .details = "It starts with Crossways at size 5. list_commands names what it knows.",
    .example = "printf 'play red c3-c4\\ngenmove blue\\nshowboard\\n' | crisscross engine",
    .run = run,
};
