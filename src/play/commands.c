#include "play/commands.h"

#include <string.h>

#include "core/options.h"
#include "play/activities/activities.h"
#include "play/commands/actions.h"
#include "play/new_game.h"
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

/* No name may be a start of "status", or a single letter, which could be a column. */
static const Command commands[] = {
    {"status", .answer = EVENT_STATUS},
    {"last", .answer = EVENT_LAST_MOVES},
    {"repeat", .answer = EVENT_REPEAT},
    {"threats", .action = tell_threats},
    {"route", "[SIDE]", .action = tell_route},
    {"moves", .answer = EVENT_LEGAL_MOVES},
    {"history", .answer = EVENT_HISTORY},
    {"board", .action = tell_board},
    {"row", "NUMBER", .action = tell_row, .needs = has_coordinates},
    {"column", "LETTER", .action = tell_column, .needs = has_coordinates},
    {"look", "PLACE", .action = tell_look},
    {"score", "[all|reset|restore]", .action = tell_score},
    {"undo", .action = undo_move},
    {"redo", .action = redo_move},
    {"new", "[game]", .action = new_game},
    {"resign", .action = resign_game},
    {"rematch", .action = play_again},
    {"accept", .answer = REFUSED_NOTHING_TO_ANSWER},
    {"decline", .answer = REFUSED_NOTHING_TO_ANSWER},
    {"withdraw", .answer = REFUSED_NOTHING_TO_WITHDRAW},
    {"claim", .answer = REFUSED_NOT_LIVE},
    {"say", "PHRASE", .answer = REFUSED_NOT_LIVE},
    {"time", .answer = EVENT_TIME},
    {"hint", "[move]", .action = give_hint},
    {"values", "[on|off]", .action = toggle_values},
    {"who", "[wins]", .action = tell_winner},
    {"review", "[all|last|next]", .action = show_review},
    {"try", "[NUMBER|next]", .action = try_mistake},
    {"explore", "[MOVE|next|idea NUMBER]", .action = explore},
    {"goto", "NUMBER", .action = go_to_move},
    {"next", .action = go_next},
    {"previous", .action = go_previous},
    {"proof", "[small|new|duals]", .action = show_proof},
    {"cut", "[LINE]", .action = show_cut, .needs = has_prover},
    {"mend", "[LINE]", .action = show_mend, .needs = has_prover},
    {"trees", "[1|2]", .action = tell_trees, .needs = has_prover},
    {"close", .action = close_coach},
    {"tutorial", "[PART]", .action = start_tutorial, .needs = has_tutorial},
    {"ladder", "[next|LEVEL]", .action = use_ladder},
    {"lesson", "[STAGE]", .action = start_lesson, .needs = has_pairing},
    {"puzzle", "[GRADE] [SEED]", .action = start_puzzle},
    {"daily", "[NUMBER|DATE|calendar|result]", .action = start_daily},
    {"watch", "[LEVEL LEVEL|new]", .action = start_watching},
    {"pause", .action = pause_play},
    {"step", .action = step_once},
    {"play", "[on|by links|here]", .action = resume_play},
    {"setup", "[new]", .action = start_editing},
    {"erase", "MOVE", .answer = REFUSED_NOT_EDITING},
    {"point", "[NAME] [X Y]", .answer = REFUSED_NOT_EDITING, .needs = is_drawn},
    {"tidy", .answer = REFUSED_NOT_EDITING, .needs = is_drawn},
    {"clear", .answer = REFUSED_NOT_EDITING},
    {"back", .action = go_back},
    {"games", "[all]", .action = tell_games},
    {"open", "NUMBER", .action = open_numbered},
    {"level", "[LEVEL]", .action = choose_level},
    {"side", "SIDE", .action = choose_side},
    {"first", "SIDE", .action = choose_first},
    {"even", "[on|off]", .action = choose_even},
    {"alphabet", "[words|letters]", .action = choose_alphabet, .needs = has_coordinates},
    {"warnings", "[on|off]", .action = choose_warnings},
    {"rules", .answer = EVENT_RULES},
    {"help", "[TOPIC|COMMAND]", .answer = EVENT_HELP},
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
    {"secure", "cut"},     {"delete", "erase"},   {"remove", "erase"}, {"clock", "time"}};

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

/* A mode's meaning for a command comes first, then the activity's, then the usual one. */
static Action *action_for(const Session *session, const char *name, Action *usual) {
    const Activity *activity = open_game(session)->activity;
    Action *action = NULL;
    for (int depth = 0; !action && mode_at(session, depth); depth++)
        action = mode_at(session, depth)->action_for(session, name);
    for (int i = 0; !action && i < COUNT_OF(activity->overrides); i++)
        action = find_override(activity->overrides[i], name);
    return action ? action : usual;
}

static bool run(Session *session, const char *name, Action *usual, const char *argument) {
    return action_for(session, name, usual)(session, argument);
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
    Action *action = action_for(session, command->name, command->action);
    if (action)
        return action(session, argument);
    if (command->answer >= REFUSED_WITH_ERROR)
        return refuse(session, command->answer);
    emit(session, (Event){command->answer, .word = short_printf("%s", argument)});
    return true;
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
                        (command && is_listed("erase point look cut mend explore", command->name));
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
        return run_command(session, find_command("help"), "");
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
        return run_command(session, find_command("status"), "");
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
