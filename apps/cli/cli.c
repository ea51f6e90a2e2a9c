/* Parses a subcommand's options, and prints its help, its result and its errors. */
#include "cli.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "core/player.h"
#include "core/registry.h"
#include "core/unicode.h"

static const OptionInfo option_table[OPTION_COUNT] = {
    [OPTION_LEVEL] = {"level", "L", "the computer's level (default medium)"},
    [OPTION_SIDE] = {"side", "S", "your side, such as blue, o or white (default the first)"},
    [OPTION_FIRST] = {"first", "S", "the side that starts (default red, x or black)"},
    [OPTION_EVEN] = {"even", NULL, "an even start, for Crossways or Gomoku at the usual size"},
    [OPTION_SEED] = {"seed", "N", "the same seed gives the same computer moves"},
    [OPTION_LOAD] = {"load", "FILE", "go on from a game record"},
    [OPTION_PLAIN] = {"plain", NULL, "sentences only, for a screen reader or a pipe"},
    [OPTION_JSON] = {"json", NULL, "print JSON"},
    [OPTION_CSV] = {"csv", NULL, "print CSV"},
    [OPTION_CHANCES] = {"chances", NULL, "add each move's chance in ordinary play"},
    [OPTION_GAMES] = {"games", "N", "how many games to play (default 1000)"},
    [OPTION_STARTER] = {"starter", "WHO", "a, b or alternate (default alternate)"},
    [OPTION_FROM] = {"from", "FILE", "start every game from a record's position"},
    [OPTION_RECORDS] = {"records", "FILE", "write every game's record to a file"},
    [OPTION_JOBS] = {"jobs", "N", "how many threads (default one for each core)"},
    [OPTION_TIMEOUT] = {"timeout", "SECONDS", "how long an engine may take to reply (default 10)"},
    [OPTION_MOVE_TIME] = {"move-time", "MS", "a Gomocup engine's time for a move (default 1000)"},
    [OPTION_PROTOCOL] = {"protocol", "NAME", "gtp or gomocup (default gtp)"},
    [OPTION_PIECES] = {"pieces", "N", "pieces a side, 0 to 3 (default 2); Crossways lines, 1 or 2"},
    [OPTION_HOST] = {"host", "ADDR", "the address to listen on (default 127.0.0.1)"},
    [OPTION_PORT] = {"port", "N", "the port; 0 picks a free one (default 8080)"},
    [OPTION_DATA] = {"data", "FILE", "the live games (default ~/.local/state/crisscross/live.db)"},
    [OPTION_NO_LIVE] = {"no-live", NULL, "serve only the site, and store nothing"},
};

bool every_game(const Game *game) {
    (void)game;
    return true;
}

/* Games of one family share their options. */
static void list_board_options(Arguments *arguments) {
    bool (*wanted)(const Game *) = arguments->subcommand->takes_boards_of;
    for (int i = 0; wanted && game_at(i); i++) {
        const OptionInfo *option = game_at(i)->mechanics->boards->options;
        for (; wanted(game_at(i)) && option->name; option++) {
            int at = 0;
            while (at < arguments->board_count && !same(arguments->boards[at]->name, option->name))
                at++;
            if (at == arguments->board_count && at < MOST_BOARD_OPTIONS)
                arguments->boards[arguments->board_count++] = option;
        }
    }
}

enum { OPTION_SLOTS = MOST_BOARD_OPTIONS + OPTION_COUNT };

/* The board options come first. NULL for a slot that the subcommand does not take. */
static const OptionInfo *option_in_slot(const Arguments *arguments, int slot) {
    int option = slot - MOST_BOARD_OPTIONS;
    if (option < 0)
        return arguments->boards[slot];
    return arguments->subcommand->options >> option & 1 ? &option_table[option] : NULL;
}

static int show_help(const Arguments *arguments) {
    const Subcommand *subcommand = arguments->subcommand;
    Text text = {0};
    text_addf(&text, "Usage: crisscross %s%s%s [OPTIONS]\n\n%s.\n%s\n\nOptions:\n",
              subcommand->name, *subcommand->operands ? " " : "", subcommand->operands,
              subcommand->summary, subcommand->details);
    for (int slot = 0; slot < OPTION_SLOTS; slot++) {
        const OptionInfo *option = option_in_slot(arguments, slot);
        if (option)
            text_addf(&text, "  --%-16s %s\n",
                      short_printf("%s %s", option->name, option->value ? option->value : "").chars,
                      option->help);
    }
    text_addf(&text, "  --%-16s show this help\n", "help");
    if (strstr(subcommand->operands, "GAME")) {
        text_add(&text, "\nGames and their levels:\n");
        for (int i = 0; game_at(i); i++) {
            text_addf(&text, "  %-18s", game_at(i)->id);
            const Players *players = game_at(i)->mechanics->players;
            for (int level = 0; level < players->named_count; level++)
                text_addf(&text, " %s", players->levels[level].id);
            if (players->step_count > 0)
                text_addf(&text, " step-1 to step-%d", players->step_count);
            text_add(&text, "\n");
        }
    }
    text_addf(&text, "\nExample:\n  %s\n", subcommand->example);
    return print_result(&text);
}

static int refuse_option(const Arguments *arguments, const char *given, bool lacks_value) {
    Error error;
    error_set(&error, lacks_value ? "The option %s needs a value." : "There is no option %s here.",
              quoted(given).chars);
    error_add(&error, "The options are");
    for (int slot = 0; slot < OPTION_SLOTS; slot++)
        if (option_in_slot(arguments, slot))
            error_add(&error, "--%s,", option_in_slot(arguments, slot)->name);
    error_add(&error, "--help.");
    return report_usage(arguments, &error);
}

int run_subcommand(const Subcommand *subcommand, int argc, char **argv) {
    enum { FIRST_CODE = 256 };
    Arguments arguments = {.subcommand = subcommand};
    list_board_options(&arguments);
    struct option known[OPTION_SLOTS + 2] = {{"help", no_argument, NULL, 'h'}};
    for (int slot = 0, count = 1; slot < OPTION_SLOTS; slot++) {
        const OptionInfo *option = option_in_slot(&arguments, slot);
        if (option)
            known[count++] =
                (struct option){option->name, option->value ? required_argument : no_argument, NULL,
                                FIRST_CODE + slot};
    }

    for (int code; (code = getopt_long(argc, argv, ":h", known, NULL)) != -1;) {
        if (code == 'h')
            return show_help(&arguments);
        bool short_option = optopt > 0 && optopt < FIRST_CODE;
        if (code < FIRST_CODE)
            return refuse_option(
                &arguments, short_option ? short_printf("-%c", optopt).chars : argv[optind - 1],
                code == ':');
        int slot = code - FIRST_CODE;
        const char **value = slot < MOST_BOARD_OPTIONS
                                 ? &arguments.board_values[slot]
                                 : &arguments.options[slot - MOST_BOARD_OPTIONS];
        *value = optarg ? optarg : "";
    }
    arguments.operands = argv + optind;
    arguments.operand_count = argc - optind;
    Error error;
    if (arguments.operand_count < subcommand->fewest_operands)
        error_set(&error, "This needs %s, as in: %s", subcommand->operands, subcommand->example);
    else if (arguments.operand_count > subcommand->most_operands)
        error_set(&error, "Did not expect %s.",
                  quoted(arguments.operands[subcommand->most_operands]).chars);
    else
        return subcommand->run(&arguments);
    return report_usage(&arguments, &error);
}

int report_failure(const Error *error) {
    fprintf(stderr, "crisscross: %s\n", error->message);
    return EXIT_FAILED;
}

int report_usage(const Arguments *arguments, const Error *error) {
    report_failure(error);
    fprintf(stderr, "See: crisscross %s --help\n", arguments->subcommand->name);
    return EXIT_USAGE;
}

int print_result(Text *text) {
    Error error;
    bool printed = text_is_whole(text, &error) &&
                   ((fputs(text_chars(text), stdout) != EOF && fflush(stdout) == 0) ||
                    fail(&error, "Cannot write the output: %s.", strerror(errno)));
    text_free(text);
    return printed ? EXIT_DONE : report_failure(&error);
}

ShortString simple_word(const char *word) {
    ShortString simple = short_printf("%s", word);
    simplify(simple.chars);
    return simple;
}

bool read_number_option(const Arguments *arguments, Option option, uint64_t least, uint64_t most,
                        uint64_t *number, Error *error) {
    const char *value = arguments->options[option];
    return !value || (read_number(value, most, number) && *number >= least) ||
           fail(error, "--%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not %s.",
                option_table[option].name, least, most, quoted(value).chars);
}

static bool set_board_option(Rules *rules, const char *name, const char *value, Error *error) {
    char simple[MAX_LINE + 1];
    if (!takes_list(rules->game, name))
        return simplify_line(value, simple, error) && rules_set(rules, name, simple, error);
    Text list = {0};
    text_add_list(&list, value);
    bool set = text_is_whole(&list, error) && rules_set(rules, name, text_chars(&list), error);
    text_free(&list);
    /* A file's name such as "my-roads" would pass for an edge. */
    if (access(value, F_OK) == 0 || (!set && strchr(value, '.') && !strpbrk(value, " ,\t\n")))
        return fail(error,
                    "--%s takes the list itself, and %s looks like a file's name. Write --%s "
                    "\"$(cat FILE)\".",
                    name, quoted(value).chars, name);
    return set;
}

bool read_rules(const Arguments *arguments, const char *game, Rules *rules, Error *error) {
    const Game *found;
    if (!find_game(simple_word(game).chars, &found, error))
        return false;
    *rules = rules_preset(found);
    for (int i = 0; i < arguments->board_count; i++)
        if (arguments->board_values[i] &&
            !set_board_option(rules, arguments->boards[i]->name, arguments->board_values[i], error))
            return false;
    return rules_check(rules, error);
}
