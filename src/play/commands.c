#include "play/commands.h"

#include <string.h>

#include "core/notation.h"
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/commands/actions.h"
#include "play/opening.h"
#include "play/returning.h"

static Action play_again;

/* No name may be a start of "status", or a single letter, which could be a column. */
static const Command commands[] = {
    {"status", NULL, tell_status},
    {"last", NULL, tell_last},
    {"repeat", NULL, tell_again},
    {"threats", NULL, tell_threats},
    {"route", "[SIDE]", tell_route},
    {"moves", NULL, tell_moves},
    {"history", NULL, tell_history},
    {"board", NULL, tell_board},
    {"row", "NUMBER", tell_row},
    {"column", "LETTER", tell_column},
    {"look", "PLACE", tell_look},
    {"score", "[all|reset|restore]", tell_score},
    {"undo", NULL, undo_move},
    {"redo", NULL, redo_move},
    {"new", "[game]", new_game},
    {"resign", NULL, resign_game},
    {"rematch", NULL, play_again},
    {"accept", NULL, refuse_answer},
    {"decline", NULL, refuse_answer},
    {"hint", "[move]", give_hint},
    {"values", "[on|off]", toggle_values},
    {"who", "[wins]", tell_winner},
    {"review", "[all|last]", show_review},
    {"try", "[NUMBER|next]", try_mistake},
    {"goto", "NUMBER", go_to_move},
    {"next", NULL, go_next},
    {"previous", NULL, go_previous},
    {"proof", "[small|duals]", show_proof},
    {"cut", "[LINE]", show_cut},
    {"mend", "[LINE]", show_mend},
    {"trees", "[1|2]", tell_trees},
    {"close", NULL, close_coach},
    {"tutorial", "[PART]", start_tutorial},
    {"ladder", "[next]", use_ladder},
    {"lesson", "[STAGE]", start_lesson},
    {"puzzle", "[GRADE] [SEED]", start_puzzle},
    {"daily", "[DATE|result]", start_daily},
    {"watch", "[LEVEL LEVEL]", start_watching},
    {"pause", NULL, pause_play},
    {"step", NULL, step_once},
    {"play", "[on]", resume_play},
    {"setup", NULL, start_editing},
    {"erase", "MOVE", refuse_outside_editor},
    {"point", "[NAME] [X Y]", refuse_outside_editor},
    {"tidy", NULL, refuse_outside_editor},
    {"clear", NULL, refuse_outside_editor},
    {"back", NULL, go_back},
    {"games", "[all]", tell_games},
    {"open", "NUMBER", open_numbered},
    {"level", "[LEVEL]", choose_level},
    {"side", "SIDE", choose_side},
    {"first", "SIDE", choose_first},
    {"even", "[on|off]", choose_even},
    {"alphabet", "[words|letters]", choose_alphabet},
    {"warnings", "[on|off]", choose_warnings},
    {"rules", NULL, tell_rules},
    {"help", "[TOPIC|COMMAND]", tell_help},
};

static const struct {
    const char *typed;
    const char *meant;
} synonyms[] = {{"go", "play"},      {"run", "play"},       {"resume", "play"},
                {"done", "play"},    {"analyze", "values"}, {"analyse", "values"},
                {"value", "who"},    {"prev", "previous"},  {"col", "column"},
                {"cancel", "pause"}, {"edit", "setup"},     {"threat", "threats"},
                {"root", "route"},   {"retry", "try"},      {"yes", "accept"},
                {"no", "decline"},   {"takeback", "undo"},  {"tree", "trees"},
                {"forest", "trees"}, {"delete", "erase"},   {"remove", "erase"}};

const Command *command_at(int index) {
    return index < COUNT_OF(commands) ? &commands[index] : NULL;
}

bool command_suits(const Command *command, const Game *game) {
    const Solver *solver = game->mechanics->solver;
    if (command->action == start_tutorial)
        return game->tutorial;
    if (command->action == start_lesson)
        return solver && solver->pairing;
    if (is_listed("cut mend trees", command->name))
        return solver && solver->prover;
    return !is_listed(game->mechanics->notation->named_points ? "row column alphabet"
                                                              : "point tidy",
                      command->name);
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
    Action *in_proof = session->state.showing.proof ? action_in_proof(session, name) : NULL;
    if (in_proof)
        return in_proof(session, argument);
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

bool run_line(Session *session, const char *line) {
    const Game *game = open_rules(session)->game;
    char simple[MAX_LINE + 1];
    if (!simplify_line(line, simple, &session->error))
        return false;
    if (same(simple, "?"))
        return tell_help(session, "");

    /* A board may end in dots, so its option is read before any punctuation is dropped. */
    const char *argument = simple;
    if (has_option(game, next_word(&argument).chars) && *argument)
        return run(session, ANY_OPTION, choose_board, simple);
    drop_final_punctuation(simple);
    drop_politeness(simple);
    argument = simple;
    Name word = first_word(&argument);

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

static bool holds_after_every_step(EventKind kind) {
    return kind == EVENT_NEW_GAME || kind == EVENT_BRANCHED || kind == EVENT_UNCOUNTED ||
           kind == EVENT_LEFT_GAME || kind == EVENT_LEFT_OTHER || kind == EVENT_LEFT_SETUP ||
           kind == EVENT_BOARD_CHOSEN;
}

bool run_choices(Session *session, const char *lines) {
    int kept = 0;
    int plies = starts_with(lines, KEEP_POSITION) ? shown_plies(session) : 0;
    for (; *lines; lines = after_line(lines)) {
        if (!run_line(session, name_of("%.*s", (int)strcspn(lines, "\n"), lines).chars))
            return false;
        /* Only the first step can leave anything: the rest change a game that has not begun. */
        int told = kept > 0 ? 0 : session->event_count;
        for (int i = 0; i < told; i++)
            if (holds_after_every_step(session->events[i].kind))
                session->events[kept++] = session->events[i];
        session->event_count = kept;
    }
    if (shown_plies(session) < plies)
        return refuse(session, REFUSED_POSITION_LOST);
    /* Any other question is for a game that has yet to open. */
    if (!session->state.question.then || session->state.question.job.kind == JOB_FORECAST)
        introduce(session);
    return true;
}
