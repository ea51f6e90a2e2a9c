/* What the subcommands share: their table, their options and how they end. */
#pragma once

#include "core/options.h"

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

/* Every option of every subcommand, except the board options, which each game declares. */
typedef enum {
    OPTION_LEVEL,
    OPTION_SIDE,
    OPTION_FIRST,
    OPTION_EVEN,
    OPTION_SEED,
    OPTION_LOAD,
    OPTION_PLAIN,
    OPTION_JSON,
    OPTION_CSV,
    OPTION_CHANCES,
    OPTION_GAMES,
    OPTION_STARTER,
    OPTION_FROM,
    OPTION_RECORDS,
    OPTION_JOBS,
    OPTION_TIMEOUT,
    OPTION_MOVE_TIME,
    OPTION_PROTOCOL,
    OPTION_PIECES,
    OPTION_HOST,
    OPTION_PORT,
    OPTION_DATA,
    OPTION_NO_LIVE,
    OPTION_COUNT
} Option;

#define TAKES(option) (1U << (OPTION_##option))

enum { MOST_BOARD_OPTIONS = 16 };

typedef struct Subcommand Subcommand;

typedef struct {
    const Subcommand *subcommand;
    const char *options[OPTION_COUNT];            /* NULL if absent; "" for a flag */
    const OptionInfo *boards[MOST_BOARD_OPTIONS]; /* those that the subcommand takes */
    const char *board_values[MOST_BOARD_OPTIONS];
    int board_count;
    char **operands;
    int operand_count;
} Arguments;

struct Subcommand {
    const char *name;
    const char *summary;
    const char *operands; /* as help shows them */
    int fewest_operands;
    int most_operands;
    unsigned options;
    bool (*takes_boards_of)(const Game *); /* NULL if it takes no board option */
    const char *details;
    const char *example;
    int (*run)(const Arguments *);
};

extern const Subcommand play_command, serve_command, analyze_command, review_command, match_command,
    tournament_command, survey_command, engine_command, backup_command, restore_command;

bool every_game(const Game *game);

/* Reads the command line after the subcommand's name, and runs it or shows its help. */
int run_subcommand(const Subcommand *subcommand, int argc, char **argv);

/* These print an error on stderr, and return the exit status for it. */
int report_failure(const Error *error);
int report_usage(const Arguments *arguments, const Error *error);

/* Prints and frees a result. Returns the exit status. */
int print_result(Text *text);

/* A word of the command line, simplified for the library's parsers. */
ShortString simple_word(const char *word);

/* Leaves `number` as it is when the option is absent. */
bool read_number_option(const Arguments *arguments, Option option, uint64_t least, uint64_t most,
                        uint64_t *number, Error *error);

/* A game's rules with the board options applied. */
bool read_rules(const Arguments *arguments, const char *game, Rules *rules, Error *error);

/* survey_starts.c: the part of `survey` that is for Crossways. It returns the exit status. */
int survey_starts(const Arguments *arguments, const Rules *rules, int level, int jobs);
