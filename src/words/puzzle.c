/* A puzzle in words, on the screen and on paper. */
#include "words/topics.h"

#include "core/notation.h"
#include "core/speech.h"
#include "play/activities/activities.h"
#include "play/solved.h"
#include "words/advice.h"
#include "words/daily.h"

ShortString puzzle_title(const SavedGame *game) {
    if (game->attempt.date)
        return daily_title(game->attempt.date);
    return capitalized(short_printf("%s puzzle", grade_ids[game->stage]));
}

static const char *task_of(bool must_win) {
    return must_win ? "Find the one move that leads to a win."
                    : "Find the one move that does not lose.";
}

void instruct_puzzle(const Session *session, bool for_eye, Text *text) {
    const SavedGame *game = open_game(session);
    const Rules *rules = open_rules(session);
    int date = game->attempt.date;
    if (is_over(session))
        return;
    if (game->attempt.solved)
        say(text, "Solved already.");
    else if (daily_number(date) && date != today_of(session_host(session)))
        say(text, "This one is for %s.", day_name(date).chars);
    say(text, "You are %s. Goal: %s.", side_name(rules, game->own),
        speech_of(rules)->aim(rules, game->own).chars);
    if (!hints_of(session).secret) {
        say(text, "Now try %s. Undo if you go wrong.", game->must_win ? "to win" : "not to lose");
        return;
    }
    say(text, "%s", task_of(game->must_win));
    /* The panel will change to say this, but a listener hears the task only once. */
    if (!for_eye)
        say(text, "Then play the game to its end.");
}

/* Then there is no move to review. */
static bool gave_up(const SavedGame *game) {
    return game->record.history.count == game->base;
}

ShortString conclude_puzzle(const Session *session, Text *text) {
    const SavedGame *game = open_game(session);
    if (!hints_of(session).done) {
        say(text, gave_up(game) ? "Not this time. You can undo and try again."
                                : "That one got away. A review shows where.");
        return (ShortString){""};
    }
    if (game->attempt.date)
        say(text, "%s.", puzzle_title(game).chars);
    if (game->attempt.solved)
        say_how_solved(session, &game->attempt, text);
    if (!game->attempt.date && (int)next_grade(session) > game->stage)
        say(text, "The next one is harder.");
    return short_printf("Puzzle solved");
}

/* From another day's puzzle, which may have been today's when the page was left. */
static bool is_today_waiting(const Session *session) {
    const Host *host = session_host(session);
    return !host->embedded && open_game(session)->attempt.date != today_of(host) &&
           state_of_day(session_library(session), open_rules(session)->game, today_of(host)) !=
               DAY_SOLVED;
}

Button step_after_puzzle(const Session *session) {
    if (gave_up(open_game(session)))
        return button("Try again", "undo", PRIMARY);
    if (!hints_of(session).done)
        return button("See what went wrong", "review last", PRIMARY);
    if (!open_game(session)->attempt.date)
        return button("Next puzzle", "puzzle", PRIMARY);
    return is_today_waiting(session) ? button("Today's puzzle", "daily", PRIMARY)
                                     : button("Share your result", "", PRIMARY);
}

void say_printed_task(const Rules *rules, const Advice *advice, Text *text) {
    say(text, "%s to move. Goal: %s.", side_name(rules, advice->side),
        speech_of(rules)->aim(rules, advice->side).chars);
    say(text, "%s", task_of(advice->evaluation.least == WIN));
}

void say_printed_answer(const Rules *rules, const Position *position, const Advice *advice,
                        Text *text) {
    Perspective pov = {.listener = advice->side};
    Reason reason;
    find_reason(rules, position, advice->move, NO_MOVE, &reason);
    say(text, "%s plays %s.", side_name(rules, advice->side),
        move_name(rules, advice->move, pov).chars);
    say_reason(rules, &reason, pov, text);
}

void say_printed_aims(const Rules *rules, Text *text) {
    for (Side side = 0; side < 2; side++)
        say(text, "%s's goal: %s.", side_name(rules, side),
            speech_of(rules)->aim(rules, side).chars);
}
