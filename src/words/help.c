#include "words/help.h"

#include "core/options.h"
#include "core/speech.h"

static const struct {
    const char *command;
    const char *summary;
} summaries[] = {
    {"status", "How the game stands. Any start of the word will do, such as s."},
    {"last", "The last move and its reply."},
    {"moves", "The legal moves."},
    {"history", "The game so far."},
    {"board", "The whole position."},
    {"row", "One row of the position."},
    {"column", "One column of the position."},
    {"look", "One dot or square, as in look c3."},
    {"score", "The results against this opponent, by who started; all gives every opponent."},
    {"undo", "Go back to your previous turn."},
    {"redo", "Replay what undo took back."},
    {"new", "Start a new game, in which the other side starts."},
    {"resign", "Give up this game."},
    {"hint", "One good move, and why."},
    {"values", "Say which moves win, draw and lose; on also marks them."},
    {"who", "Who wins with best play."},
    {"review", "The moves that changed the result, and what was better."},
    {"goto", "Look at the position after that many moves. Playing on from it starts a new game."},
    {"next", "One move forward, or the next stage or puzzle."},
    {"previous", "One move back."},
    {"proof", "Show why the winning side wins."},
    {"cut", "Cut a line of the proof, and see it mended."},
    {"trees", "List the lines of the proof's two trees."},
    {"close", "Put away the hint, review or proof."},
    {"lesson", "Learn a way to win whenever you start."},
    {"puzzle", "Find the one good move: easy, medium or hard."},
    {"daily", "Today's puzzle, the same for everyone."},
    {"watch", "Watch two levels play on from this position."},
    {"pause", "Make the computer wait, or cancel what the coach is working on."},
    {"step", "Let the computer make one move."},
    {"play", "Go on from this position, after a pause, a review or a setup."},
    {"setup", "Edit the position. Name a side to choose its colour."},
    {"erase", "Remove something from the setup."},
    {"clear", "Empty the setup."},
    {"back", "Return to the game that you left."},
    {"games", "List your games, each with a number."},
    {"open", "Open one of your games."},
    {"level",
     "Choose the opponent, in a new game from this position. The level human seats two people."},
    {"side", "Choose your side, in a new game."},
    {"first", "Choose who starts, in a new game or a setup."},
    {"alphabet", "Say columns as Alpha, Bravo, Charlie."},
    {"rules", "The rules of the game."},
    {"help", "How to move; help all lists every command."},
};

Name command_usage(const Command *command) {
    return command->argument ? name_of("%s %s", command->name, command->argument)
                             : name_of("%s", command->name);
}

const char *command_summary(const Command *command) {
    for (int i = 0; i < COUNT_OF(summaries); i++)
        if (same(summaries[i].command, command->name))
            return summaries[i].summary;
    return NULL;
}

static void say_command(const Command *command, Text *text) {
    say(text, "%s: %s", command_usage(command).chars, command_summary(command));
}

void say_help(const Game *game, const char *topic, Text *text) {
    if (find_command(topic)) {
        say_command(find_command(topic), text);
    } else if (same(topic, "all")) {
        for (int i = 0; command_at(i); i++) {
            if (!command_suits(command_at(i), game))
                continue;
            say_command(command_at(i), text);
            text_add(text, "\n");
        }
        for (const OptionInfo *option = game->mechanics->boards->options; option->name; option++)
            say(text, "%s VALUE: Change the %s, in a new game or a setup.%s", option->name,
                option->name, option[1].name ? "\n" : "");
    } else {
        say(text,
            "%s Ask with status, last, moves, board or look. Change things with undo, new or "
            "level. Learn with hint, review, proof or puzzle. Help all lists every command.",
            game->mechanics->speech->controls);
    }
}
