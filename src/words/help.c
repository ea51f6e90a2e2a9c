#include "words/help.h"

#include "core/options.h"
#include "core/speech.h"
#include "core/unicode.h"

typedef enum { ASKING, PLAYING, COACHING, LEARNING, EDITING, SPEECH } HelpTopic;

/* None may be a command's name. */
static const char *const topic_ids[HELP_TOPICS] = {"asking",   "playing", "coaching",
                                                   "learning", "editing", "speech"};

static const struct {
    const char *command;
    HelpTopic topic;
    const char *summary;
} summaries[] = {
    {"status", ASKING, "How the game stands. Any start of the word will do, such as s."},
    {"last", ASKING, "The last move and its reply."},
    {"repeat", ASKING, "The last reply again."},
    {"threats", ASKING, "Who could win in one move, and where."},
    {"route", ASKING, "Your shortest way to win, or the side's that you name."},
    {"moves", ASKING, "The legal moves."},
    {"history", ASKING, "The game so far."},
    {"board", ASKING, "The whole position."},
    {"row", ASKING, "One row of the position."},
    {"column", ASKING, "One column of the position."},
    {"look", ASKING, "One dot, square or point, as in look c3."},
    {"score", ASKING,
     "The results against this opponent, by who started; all gives every opponent."},
    {"undo", PLAYING, "Go back to your previous turn. A live friend is asked first."},
    {"redo", PLAYING, "Replay what undo took back."},
    {"new", PLAYING, "Start a new game, in which the other side starts."},
    {"resign", PLAYING, "Give up this game."},
    {"rematch", PLAYING, "Play the same opponent again. A live friend is asked first."},
    {"withdraw", PLAYING, "Take back your live invitation, or what you have asked a friend."},
    {"accept", PLAYING, "Say yes to a live friend's invitation, take-back or rematch."},
    {"decline", PLAYING, "Say no to a take-back or a rematch, or withdraw your own."},
    {"claim", PLAYING, "Win a live game that your friend has left for three days."},
    {"say", PLAYING, "Tell a live friend Hello, Good luck, Nice move, Good game or Thanks."},
    {"time", ASKING, "What each side has left on the clock."},
    {"hint", COACHING, "Where to look; asked again, one good move and why."},
    {"values", COACHING,
     "Say which moves win, draw and lose, and which are best; on also marks them."},
    {"who", COACHING, "Who wins with best play."},
    {"review", COACHING,
     "How the game went; last goes to what mattered most, and next to the next tip."},
    {"try", COACHING, "Replay each of your mistakes as a puzzle, or the move that you name."},
    {"explore", COACHING,
     "Try moves for both sides, with the best ranked, and leave the game as it is. Undo goes "
     "back."},
    {"goto", COACHING,
     "Look at the position after that many moves. Playing on from it starts a new game."},
    {"next", COACHING, "One move forward, or the next step, stage, puzzle or mistake."},
    {"previous", COACHING, "One move back, or one step of a proof."},
    {"proof", COACHING,
     "Show why the winning side wins, step by step; small and new do so on boards of their own, "
     "and duals shows both grids."},
    {"cut", COACHING, "Cut a line of the proof, and see its tree fall in two."},
    {"mend", COACHING, "Name the line that mends the cut, or be told it."},
    {"trees", COACHING, "List the lines of the proof's two trees, or show one."},
    {"close", COACHING, "Put away the hint, review or proof."},
    {"tutorial", LEARNING, "Learn the game in a minute, by playing."},
    {"ladder", LEARNING, "Your opponents, streak and mistakes. Add next or a name to take one on."},
    {"lesson", LEARNING, "Learn a way to win whenever you start."},
    {"puzzle", LEARNING,
     "Find the one good move: easy, medium or hard. They get harder as you solve them."},
    {"daily", LEARNING,
     "Today's puzzle, or another day's. The calendar lists them, and result gives yours."},
    {"watch", LEARNING, "Watch two levels play on from this position, or a new game."},
    {"pause", LEARNING, "Make the computer wait, or cancel what the coach is working on."},
    {"step", LEARNING, "Let the computer make one move."},
    {"play", LEARNING,
     "Go on from this position, after a pause, a review or a setup. The other two are for a live "
     "game whose server is down, or has moved here."},
    {"setup", EDITING, "Edit the position or the network, or a new one. There, help says how."},
    {"erase", EDITING, "Remove something from the setup."},
    {"point", EDITING, "Add a point to the network, or move one. X and Y run from 0 to 100."},
    {"tidy", EDITING, "Lay the network out afresh."},
    {"clear", EDITING, "Empty the setup."},
    {"back", PLAYING, "Return to the game that you left."},
    {"games", PLAYING, "List your games, each with a number."},
    {"open", PLAYING, "Open one of your games."},
    {"level", PLAYING,
     "Choose the opponent, in a new game from this position. The level human seats two people."},
    {"side", PLAYING, "Choose your side, in a new game."},
    {"first", PLAYING, "Choose who starts, in a new game or a setup."},
    {"even", PLAYING, "Begin games from a start that is even in practice, where there is one."},
    {"alphabet", SPEECH, "Say columns as Alpha, Bravo, Charlie."},
    {"warnings", SPEECH, "Say when your opponent could win next turn."},
    {"rules", ASKING, "The rules of the game."},
    {"help", ASKING, "How to move, and the commands by topic; help all lists every one."},
};

ShortString command_usage(const Command *command) {
    return command->argument ? short_printf("%s %s", command->name, command->argument)
                             : short_printf("%s", command->name);
}

/* The count, if a command has been added without a summary. */
static int summary_index(const Command *command) {
    int index = 0;
    while (index < COUNT_OF(summaries) && !same(summaries[index].command, command->name))
        index++;
    return index;
}

const char *command_summary(const Command *command) {
    int index = summary_index(command);
    return index < COUNT_OF(summaries) ? summaries[index].summary : NULL;
}

const char *help_topic_id(int topic) {
    return topic_ids[topic];
}

bool is_in_topic(const Command *command, const Game *game, int topic) {
    return command_suits(command, game) && (int)summaries[summary_index(command)].topic == topic;
}

static void say_topic(const Game *game, int topic, Text *text) {
    const char *before = ":";
    say(text, "%s", capitalized(short_printf("%s", topic_ids[topic])).chars);
    for (int i = 0; command_at(i); i++) {
        if (is_in_topic(command_at(i), game, topic)) {
            text_addf(text, "%s %s", before, command_at(i)->name);
            before = ",";
        }
    }
    for (const OptionInfo *option = game->mechanics->boards->options;
         topic == (game->mechanics->boards->is_drawn ? EDITING : PLAYING) && option->name; option++)
        text_addf(text, ", %s", option->name);
    text_add(text, ". For more on one, type help and its name.");
}

static void say_option(const Game *game, const OptionInfo *option, Text *text) {
    if (takes_list(game, option->name))
        say(text, "%s LIST: Set %s.", option->name, option->help);
    else
        say(text, "%s VALUE: Change the %s, in a new game or a setup.", option->name, option->name);
}

static void say_command(const Command *command, Text *text) {
    say(text, "%s: %s", command_usage(command).chars, command_summary(command));
}

void say_help(const Game *game, const char *topic, Text *text) {
    const OptionInfo *options = game->mechanics->boards->options;
    for (int i = 0; i < HELP_TOPICS; i++) {
        if (same(topic, topic_ids[i])) {
            say_topic(game, i, text);
            return;
        }
    }
    if (find_command(topic)) {
        say_command(find_command(topic), text);
    } else if (same(topic, "all")) {
        for (int i = 0; command_at(i); i++) {
            if (!command_suits(command_at(i), game))
                continue;
            say_command(command_at(i), text);
            text_add(text, "\n");
        }
        for (; options->name; options++) {
            say_option(game, options, text);
            text_add(text, options[1].name ? "\n" : "");
        }
    } else if (has_option(game, topic)) {
        say_option(game, find_option(game, topic), text);
    } else {
        if (*topic)
            say(text, "There is no help on %s.", quoted(topic).chars);
        say(text,
            "%s\nAsk status, rules, threats or route, or for a hint.%s\nFor more, type help and a "
            "topic: "
            "asking, playing, coaching, learning, editing, speech, or all.",
            game->mechanics->speech->controls, game->tutorial ? " Or take the tutorial." : "");
    }
}
