#include "play/commands.h"

#include <string.h>

#include "core/notation.h"
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/commands/actions.h"
#include "play/new_game.h"
#include "play/opening.h"
#include "play/returning.h"

static Action play_again;

static bool has_tutorial(const Game *game) {
    return game->tutorial;
}

static bool has_pairing(const Game *game) {
    return game->mechanics->solver->pairing;
}

static bool has_prover(const Game *game) {
    return game->mechanics->solver->prover;
}

static bool has_coordinates(const Game *game) {
    return game->mechanics->notation->naming->has_coordinates;
}

static bool is_drawn(const Game *game) {
    return game->mechanics->boards->is_drawn;
}

#define ANY_GAME NULL

/* No name may be a start of "status", or a single letter, which could be a column. */
static const Command commands[] = {
    {"status", NULL, tell_status, ANY_GAME},
    {"last", NULL, tell_last, ANY_GAME},
    {"repeat", NULL, tell_again, ANY_GAME},
    {"threats", NULL, tell_threats, ANY_GAME},
    {"route", "[SIDE]", tell_route, ANY_GAME},
    {"moves", NULL, tell_moves, ANY_GAME},
    {"history", NULL, tell_history, ANY_GAME},
    {"board", NULL, tell_board, ANY_GAME},
    {"row", "NUMBER", tell_row, has_coordinates},
    {"column", "LETTER", tell_column, has_coordinates},
    {"look", "PLACE", tell_look, ANY_GAME},
    {"score", "[all|reset|restore]", tell_score, ANY_GAME},
    {"undo", NULL, undo_move, ANY_GAME},
    {"redo", NULL, redo_move, ANY_GAME},
    {"new", "[game]", new_game, ANY_GAME},
    {"resign", NULL, resign_game, ANY_GAME},
    {"rematch", NULL, play_again, ANY_GAME},
    {"accept", NULL, refuse_answer, ANY_GAME},
    {"decline", NULL, refuse_answer, ANY_GAME},
    {"withdraw", NULL, refuse_withdrawal, ANY_GAME},
    {"hint", "[move]", give_hint, ANY_GAME},
    {"values", "[on|off]", toggle_values, ANY_GAME},
    {"who", "[wins]", tell_winner, ANY_GAME},
    {"review", "[all|last]", show_review, ANY_GAME},
    {"try", "[NUMBER|next]", try_mistake, ANY_GAME},
    {"goto", "NUMBER", go_to_move, ANY_GAME},
    {"next", NULL, go_next, ANY_GAME},
    {"previous", NULL, go_previous, ANY_GAME},
    {"proof", "[small|duals]", show_proof, ANY_GAME},
    {"cut", "[LINE]", show_cut, has_prover},
    {"mend", "[LINE]", show_mend, has_prover},
    {"trees", "[1|2]", tell_trees, has_prover},
    {"close", NULL, close_coach, ANY_GAME},
    {"tutorial", "[PART]", start_tutorial, has_tutorial},
    {"ladder", "[next|LEVEL]", use_ladder, ANY_GAME},
    {"lesson", "[STAGE]", start_lesson, has_pairing},
    {"puzzle", "[GRADE] [SEED]", start_puzzle, ANY_GAME},
    {"daily", "[DATE|result]", start_daily, ANY_GAME},
    {"watch", "[LEVEL LEVEL|new]", start_watching, ANY_GAME},
    {"pause", NULL, pause_play, ANY_GAME},
    {"step", NULL, step_once, ANY_GAME},
    {"play", "[on|by links|here]", resume_play, ANY_GAME},
    {"setup", "[new]", start_editing, ANY_GAME},
    {"erase", "MOVE", refuse_outside_editor, ANY_GAME},
    {"point", "[NAME] [X Y]", refuse_outside_editor, is_drawn},
    {"tidy", NULL, refuse_outside_editor, is_drawn},
    {"clear", NULL, refuse_outside_editor, ANY_GAME},
    {"back", NULL, go_back, ANY_GAME},
    {"games", "[all]", tell_games, ANY_GAME},
    {"open", "NUMBER", open_numbered, ANY_GAME},
    {"level", "[LEVEL]", choose_level, ANY_GAME},
    {"side", "SIDE", choose_side, ANY_GAME},
    {"first", "SIDE", choose_first, ANY_GAME},
    {"even", "[on|off]", choose_even, ANY_GAME},
    {"alphabet", "[words|letters]", choose_alphabet, has_coordinates},
    {"warnings", "[on|off]", choose_warnings, ANY_GAME},
    {"rules", NULL, tell_rules, ANY_GAME},
    {"help", "[TOPIC|COMMAND]", tell_help, ANY_GAME},
};

static const struct {
    const char *typed;
    const char *meant;
} synonyms[] = {
    {"go", "play"},        {"run", "play"},       {"resume", "play"},  {"done", "play"},
    {"analyze", "values"}, {"analyse", "values"}, {"value", "who"},    {"prev", "previous"},
    {"col", "column"},     {"cancel", "pause"},   {"edit", "setup"},   {"threat", "threats"},
    {"root", "route"},     {"retry", "try"},      {"yes", "accept"},   {"no", "decline"},
    {"takeback", "undo"},  {"tree", "trees"},     {"forest", "trees"}, {"forests", "trees"},
    {"secure", "cut"},     {"delete", "erase"},   {"remove", "erase"}};

const Command *command_at(int index) {
    return index < COUNT_OF(commands) ? &commands[index] : NULL;
}

bool command_suits(const Command *command, const Game *game) {
    return !command->needs || command->needs(game);
}

const Command *find_command(const char *name) {
    for (int i = 0; i < COUNT_OF(synonyms); i++)
        if (same(name, synonyms[i].typed))
            name = synonyms[i].meant;
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (same(name, commands[i].name))
            return &commands[i];
    return NULL;
}

static bool run(Session *session, const char *name, Action *usual, const char *argument) {
    const Mode *mode;
    for (int depth = 0; (mode = mode_at(session, depth)); depth++) {
        Action *action = mode->action_for(session, name);
        if (action)
            return action(session, argument);
    }
    for (const Override *own = open_game(session)->activity->overrides; own && own->command; own++)
        if (same(own->command, name))
            return own->action(session, argument);
    return usual(session, argument);
}

/* Each activity has its own idea of what comes again. */
static bool play_again(Session *session, const char *argument) {
    return run(session, "new", new_game, argument);
}

static bool run_command(Session *session, const Command *command, const char *argument) {
    if (!command_suits(command, open_rules(session)->game))
        return refuse_word(session, REFUSED_NO_SUCH_PART, command->name);
    if (*argument && !command->argument)
        return refuse_word(session, REFUSED_EXTRA_WORDS, command->name);
    if (!*argument && command->argument && command->argument[0] != '[')
        return refuse_word(session, REFUSED_NEEDS_MORE, command->name);
    return run(session, command->name, command->action, argument);
}

static void drop_politeness(char *simple) {
    char *last = strrchr(simple, ' ');
    if (last && same(last, " please"))
        *last = '\0';
    drop_final_punctuation(simple);
}

/* A table's columns, or a dash as in "a-b" and "a - 1", but not as in "step-3". */
static bool has_list_marks(const char *words) {
    for (const char *dash = words; (dash = strchr(dash, '-')); dash++)
        if (!is_digit(dash[1]))
            return true;
    return strpbrk(words, ",;|");
}

/* "Back Lane,Harbour" is no command. But some commands take points, on one line, and dictation
 * puts a comma between a command and its argument. */
static bool is_list(const Game *game, const char *line) {
    char words[MAX_LINE + 1];
    size_t length = 0;
    for (line += strspn(line, " \t"); *line; line++)
        words[length++] = (char)(*line == '\t' ? '|' : *line);
    while (length > 0 && strchr(" |", words[length - 1]))
        length--;
    words[length] = '\0';
    simplify(words);
    drop_final_punctuation(words);
    drop_politeness(words);
    const char *argument = words;
    ShortString word = first_word(&argument);
    const Command *command = find_command(word.chars);
    bool takes_points = has_option(game, word.chars) ||
                        (command && is_listed("erase point look cut mend", command->name));
    if (same(word.chars, "edges") || (takes_points && *argument != '-' && !strstr(words, "; ")))
        return false;
    return has_list_marks(command && command->argument ? argument : words);
}

static bool refuse_long_line(const Game *game, Error *error) {
    if (is_drawn(game))
        error_add(error,
                  "Paste a longer list of edges into the editor in parts, or open it as a file "
                  "that starts with the two lines \"game: %s\" and \"edges:\".",
                  game->id);
    return false;
}

bool run_line(Session *session, const char *line) {
    const Game *game = open_rules(session)->game;
    char simple[MAX_LINE + 1];
    if (!simplify_line(line, simple, &session->error))
        return refuse_long_line(game, &session->error);
    session->line = short_printf("%s", simple);
    if (same(simple, "?"))
        return tell_help(session, "");
    if (open_game(session)->activity->takes_lists && is_list(game, line))
        return run(session, ANY_MOVE, play_typed_move, line);

    /* A board may end in dots, so its option is read before any punctuation is dropped. */
    const char *argument = simple;
    if (has_option(game, next_word(&argument).chars) && *argument)
        return run(session, ANY_OPTION, choose_board, simple);
    drop_final_punctuation(simple);
    drop_politeness(simple);
    argument = simple;
    ShortString word = first_word(&argument);

    if (*simple && strncmp(simple, "status", strlen(simple)) == 0)
        return run(session, "status", tell_status, "");
    const Command *command = find_command(word.chars);
    if (command)
        return run_command(session, command, argument);
    if (is_listed("share send link invite friend", word.chars))
        return refuse(session, REFUSED_ONLY_A_BUTTON);
    if (has_option(game, word.chars))
        return run(session, ANY_OPTION, choose_board, simple);
    return run(session, ANY_MOVE, play_typed_move, line);
}

bool run_choices(Session *session, const char *lines) {
    /* A dialog with no board in it chooses a stage, a grade or an example, by one command. */
    if (!(hints_of(session).offers & MENU_BOARD))
        return run_line(session, lines);
    session->line = short_from(lines, strcspn(lines, "\n"));
    return run(session, ANY_CHOICES, choose_game, lines);
}
