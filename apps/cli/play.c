/* crisscross play: sets up a session from the command line. */
#include <time.h>
#include <unistd.h>

#include "cli.h"
#include "console.h"
#include "core/notation.h"
#include "core/player.h"
#include "core/registry.h"
#include "files.h"
#include "input.h"
#include "play/activities/activities.h"
#include "play/choices.h"
#include "store/exchange.h"
#include "store/saved_game_text.h"

static bool read_choice_of_game(const char *simplified, const Game **game, Error *error) {
    uint64_t number;
    bool numbered = read_number(simplified, INT16_MAX, &number) && number > 0;
    *game = numbered ? game_at((int)number - 1) : NULL;
    return *game || find_game(simplified, game, error);
}

/* Returns the exit status so far. `game` stays NULL if the person leaves instead. */
static int ask_for_game(const Game **game) {
    Text prompt = {0};
    for (int i = 0; game_at(i); i++)
        text_addf(&prompt, "%d. %s: %s\n", i + 1, game_at(i)->id, game_at(i)->tagline);
    for (Line line;;) {
        text_add(&prompt, "Which game? Type its number or its name.\n");
        int status = print_result(&prompt);
        if (status != EXIT_DONE || !read_plain_line(line.chars, sizeof line.chars))
            return status;
        simplify(line.chars);
        Error error;
        if (same(line.chars, "quit") || read_choice_of_game(line.chars, game, &error))
            return EXIT_DONE;
        text_addf(&prompt, "%s\n", error.message);
    }
}

static bool read_side_option(const Arguments *arguments, Option option, const Rules *rules,
                             Side *side, Error *error) {
    const char *value = arguments->options[option];
    return !value || read_side(rules, simple_word(value).chars, side, error);
}

static bool read_level_option(const Game *game, const char *level, int *opponent,
                              MatchPlayer *engine, Error *error) {
    if (!names_engine(level))
        return read_opponent(game, simple_word(level).chars, opponent, error);
    *opponent = ENGINE_LEVEL;
    return read_match_player(game, level, engine, error);
}

/* A record that names its seats keeps them, unless the command line asks for others. */
static bool read_players(const Arguments *arguments, SavedGame *game, MatchPlayer *engine,
                         Error *error) {
    const Rules *rules = &game->record.rules;
    const char *level = arguments->options[OPTION_LEVEL];
    bool named = game->id.family;
    int opponent = named ? opponent_of(game)->level : players_of(rules)->usual_level;
    Side own = game->own;
    if ((level && !read_level_option(rules->game, level, &opponent, engine, error)) ||
        !read_side_option(arguments, OPTION_SIDE, rules, &own, error))
        return false;
    bool chosen = level || arguments->options[OPTION_SIDE];
    if (named && (!chosen || (game->activity->is_game && own == game->own &&
                              opponent == opponent_of(game)->level)))
        return true;
    if (named) {
        *game = saved_game_new(&game_activity, game->record, game->seed);
        game->uncounted |= game->record.history.count > 0;
    }
    saved_game_seat(game, own, opponent);
    return true;
}

static bool start_evenly(SavedGame *game, Error *error) {
    Choices choices = choices_of(game);
    bool known = set_even(&choices, true, error);
    *game = make_game(&game_activity, &choices, game->seed);
    return known;
}

/* Takes over the game. One from a file is kept from the start. */
static int play_game(const Arguments *arguments, SavedGame game) {
    uint64_t id_seed = (uint64_t)time(NULL) << 24 ^ (uint64_t)getpid();
    Error error;
    Opponent engine = {0};
    bool seeded = arguments->options[OPTION_SEED] || !game.id.family;
    if (!read_players(arguments, &game, &engine.player, &error) ||
        !read_player_time(arguments, &engine.player, &error) ||
        !read_side_option(arguments, OPTION_FIRST, &game.record.rules, &game.record.history.first,
                          &error) ||
        (arguments->options[OPTION_EVEN] && !start_evenly(&game, &error)) ||
        !read_number_option(arguments, OPTION_SEED, 0, UINT64_MAX, &id_seed, &error) ||
        !check_player_setup(&engine.player, &game.record.rules, game.record.history.first,
                            &error)) {
        saved_game_free(&game);
        return report_usage(arguments, &error);
    }
    if (seeded)
        game.seed = id_seed;
    bool ready = !engine.player.command || prepare_for_engines(&error);
    Controller *controller = ready ? controller_new(id_seed) : NULL;
    if (!controller) {
        saved_game_free(&game);
        return report_failure(ready ? &(Error){.message = OUT_OF_MEMORY} : &error);
    }
    if (arguments->options[OPTION_LOAD]) {
        bool begun = controller_begin(controller);
        controller_end(controller, open_imported(controller->session, game, false) && begun);
    } else {
        controller_open(controller, game);
    }
    int status = controller->refused
                     ? report_failure(&controller->refusal)
                     : run_console(controller, &engine, arguments->options[OPTION_PLAIN] != NULL);
    stop_player(&engine.player);
    controller_free(controller);
    return status;
}

static int play_file(const Arguments *arguments, const char *path) {
    Record record;
    Error error;
    const Game *named;
    bool describes_game = arguments->options[OPTION_FIRST] || arguments->options[OPTION_EVEN];
    for (int i = 0; i < arguments->board_count; i++)
        describes_game |= arguments->board_values[i] != NULL;
    if (describes_game) {
        error_set(&error, "With --load, the record gives the board and who starts.");
        return report_usage(arguments, &error);
    }
    SavedGame game;
    if (!read_record_file(path, &record, &error) || !saved_game_from_record(record, &game, &error))
        return report_failure(&error);
    if (arguments->operand_count == 0 ||
        (find_game(simple_word(arguments->operands[0]).chars, &named, &error) &&
         (named == record.rules.game ||
          fail(&error, "That record is a game of %s, not %s.", record.rules.game->id, named->id))))
        return play_game(arguments, game);
    saved_game_free(&game);
    return report_usage(arguments, &error);
}

static int run(const Arguments *arguments) {
    if (arguments->options[OPTION_LOAD])
        return play_file(arguments, arguments->options[OPTION_LOAD]);
    const Game *chosen = NULL;
    if (arguments->operand_count == 0) {
        int status = ask_for_game(&chosen);
        if (!chosen)
            return status;
    }
    Rules rules;
    Error error;
    if (!read_rules(arguments, chosen ? chosen->id : arguments->operands[0], &rules, &error))
        return report_usage(arguments, &error);
    return play_game(arguments, saved_game_new(&game_activity, record_empty(&rules, 0), 0));
}

const Subcommand play_command = {
    .name = "play",
    .summary = "Play in the terminal",
    .operands = "[GAME]",
    .most_operands = 1,
    .options = TAKES(LEVEL) | TAKES(SIDE) | TAKES(FIRST) | TAKES(EVEN) | TAKES(SEED) | TAKES(LOAD) |
               TAKES(PLAIN) | TAKES(TIMEOUT) | TAKES(MOVE_TIME),
    .takes_boards_of = every_game,
    .details = "With no GAME, it asks. --level human seats two people. In a game, type help.\n"
               "--level gtp:COMMAND or gomocup:COMMAND plays an outside engine.",
    .example = "crisscross play crossways --size 7 --level hard",
    .run = run,
};
