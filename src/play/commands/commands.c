#include "play/commands/commands.h"

#include <string.h>

#include "core/notation.h"
#include "core/options.h"
#include "core/solver.h"
#include "core/speech.h"

static Action tell_help;

/* No name may be a start of "status", or a single letter, which could be a column. */
static const Command commands[] = {
    {"status", NULL, "How the game stands. Any start of the word will do, such as s.", tell_status},
    {"last", NULL, "The last move and its reply.", tell_last},
    {"moves", NULL, "The legal moves.", tell_moves},
    {"history", NULL, "The game so far.", tell_history},
    {"board", NULL, "The whole position.", tell_board},
    {"row", "NUMBER", "One row of the position.", tell_row},
    {"column", "LETTER", "One column of the position.", tell_column},
    {"look", "PLACE", "One dot or square, as in look c3.", tell_look},
    {"score", "[reset]", "The results so far, by who started.", tell_score},
    {"undo", NULL, "Go back to your previous turn.", undo_move},
    {"redo", NULL, "Replay what undo took back.", redo_move},
    {"new", "[game]", "Start a new game, in which the other side starts.", new_game},
    {"resign", NULL, "Give up this game.", resign_game},
    {"hint", NULL, "One good move, and why.", give_hint},
    {"values", "[on|off]", "Say which moves win, draw and lose; on also marks them.",
     toggle_values},
    {"who", "[wins]", "Who wins with best play.", tell_winner},
    {"review", "[all]", "The moves that changed the result, and what was better.", show_review},
    {"goto", "NUMBER", "Go to the position after that many moves, to play on from it.", go_to_move},
    {"next", NULL, "One move forward, or the next stage or puzzle.", go_next},
    {"previous", NULL, "One move back.", go_previous},
    {"proof", NULL, "Show why the winning side wins.", show_proof},
    {"cut", "[LINE]", "Cut a line of the proof, and see it mended.", show_cut},
    {"trees", NULL, "List the lines of the proof's two trees.", tell_trees},
    {"close", NULL, "Put away the hint, review or proof.", close_aid},
    {"lesson", "[STAGE]", "Learn a way to win whenever you start.", start_lesson},
    {"puzzle", "[GRADE] [SEED]", "Find the one good move: easy, medium or hard.", start_puzzle},
    {"daily", "[DATE]", "Today's puzzle, the same for everyone.", start_daily},
    {"watch", "[LEVEL LEVEL]", "Watch two levels play each other.", watch_levels},
    {"pause", NULL, "Make the computer wait.", pause_play},
    {"step", NULL, "Let the computer make one move.", step_once},
    {"play", "[on]", "Go on from this position, after a pause, a review or a setup.", resume_play},
    {"setup", NULL, "Edit the position. Name a side to choose its colour.", start_editing},
    {"erase", "MOVE", "Remove something from the setup.", erase_place},
    {"clear", NULL, "Empty the setup.", clear_places},
    {"back", NULL, "Return to your own game.", go_back},
    {"level", "[LEVEL]", "Choose the opponent. The level human seats two people.", choose_level},
    {"side", "SIDE", "Choose your side, in a new game.", choose_side},
    {"first", "SIDE", "Choose who starts, in a new game or a setup.", choose_first},
    {"alphabet", "[words|letters]", "Say columns as Alpha, Bravo, Charlie.", choose_alphabet},
    {"rules", NULL, "The rules of the game.", tell_rules},
    {"help", "[COMMAND]", "How to move; help all lists every command.", tell_help},
};

static const struct {
    const char *typed;
    const char *meant;
} synonyms[] = {{"go", "play"},        {"resume", "play"},    {"done", "play"},
                {"analyze", "values"}, {"analyse", "values"}, {"value", "who"},
                {"prev", "previous"},  {"col", "column"},     {"cancel", "pause"},
                {"edit", "setup"}};

const Command *command_at(int index) {
    return index < COUNT_OF(commands) ? &commands[index] : NULL;
}

bool command_suits(const Command *command, const Game *game) {
    if (command->action == start_lesson)
        return game->mechanics->solver->pairing != NULL;
    return game->mechanics->solver->prover ||
           (command->action != show_cut && command->action != tell_trees);
}

static const Command *find_command(const char *name) {
    for (int i = 0; i < COUNT_OF(synonyms); i++)
        if (same(name, synonyms[i].typed))
            name = synonyms[i].meant;
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (same(name, commands[i].name))
            return &commands[i];
    return NULL;
}

Name command_usage(const Command *command) {
    return command->argument ? name_of("%s %s", command->name, command->argument)
                             : name_of("%s", command->name);
}

static void say_command(const Command *command, Text *text) {
    say(text, "%s: %s", command_usage(command).chars, command->summary);
}

static bool tell_help(Session *session, const char *argument, Error *error) {
    (void)error;
    const Game *game = session_rules(session)->game;
    Text *reply = &session->reply;
    const Command *asked = find_command(argument);
    if (asked) {
        say_command(asked, reply);
    } else if (same(argument, "all")) {
        for (int i = 0; i < COUNT_OF(commands); i++) {
            if (!command_suits(&commands[i], game))
                continue;
            say_command(&commands[i], reply);
            text_add(reply, "\n");
        }
        for (const OptionInfo *option = game->mechanics->boards->options; option->name; option++)
            say(reply, "%s VALUE: Change the %s, in a new game or a setup.%s", option->name,
                option->name, option[1].name ? "\n" : "");
    } else {
        say(reply,
            "%s Ask with status, last, moves, board or look. Change things with undo, new or "
            "level. "
            "Learn with hint, review, proof or puzzle. Help all lists every command.",
            game->mechanics->speech->controls);
    }
    return true;
}

/* Dictation ends a line with punctuation. */
static void drop_final_punctuation(char *line) {
    size_t length = strlen(line);
    while (length > 0 && strchr(".,;:!? ", line[length - 1]))
        line[--length] = '\0';
}

static bool run_command(Session *session, const Command *command, const char *argument,
                        Error *error) {
    const Game *game = session_rules(session)->game;
    if (!command_suits(command, game))
        return fail(error, "%s has no %s. Try hint, review or puzzle.", game->title, command->name);
    if (*argument && !command->argument)
        return fail(error, "The command %s takes nothing after it.", command->name);
    if (!*argument && command->argument && command->argument[0] != '[')
        return fail(error, "The command %s needs more: %s. %s", command->name,
                    command_usage(command).chars, command->summary);
    return command->action(session, argument, error);
}

bool run_line(Session *session, const char *line, Error *error) {
    const Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    char simple[MAX_LINE + 1];
    if (!simplify_line(line, simple, error))
        return false;
    if (same(simple, "?"))
        return tell_help(session, "", error);

    const char *argument = simple;
    Name word = next_word(&argument);
    if (*argument && has_option(rules->game, word.chars))
        return choose_board(session, simple, error);
    drop_final_punctuation(simple);
    drop_final_punctuation(word.chars);
    argument = simple;
    next_word(&argument);

    if (*simple && strncmp(simple, "status", strlen(simple)) == 0)
        return tell_status(session, "", error);
    const Command *command = find_command(word.chars);
    if (command)
        return run_command(session, command, argument, error);
    if (has_option(rules->game, word.chars))
        return choose_board(session, simple, error);

    Side side;
    bool names_side = read_side(rules, word.chars, &side, error);
    if (table->activity == EDITING)
        return names_side ? edit_place(session, side, argument, error)
                          : edit_place(session, table->person, line, error);
    if (!names_side)
        return play_typed_move(session, line, error);
    error_set(error, "Leave out the side: it follows from the turn.");
    offer_alternative(rules, &table->position, &(TypedMove){0}, session_voice(session), error);
    return false;
}
