/* A puzzle in words: on the screen, as a daily result to share, and on paper. */
#include "words/topics.h"

#include "core/calendar.h"
#include "core/notation.h"
#include "core/speech.h"
#include "play/activities/activities.h"
#include "play/solved.h"
#include "words/advice.h"

ShortString puzzle_title(const SavedGame *game) {
    if (game->attempt.date)
        return short_printf("The puzzle for %s", date_name(game->attempt.date).chars);
    return capitalized(short_printf("%s puzzle", grade_ids[game->stage]));
}

void instruct_puzzle(const Session *session, bool recap, Text *text) {
    (void)recap;
    const SavedGame *game = open_game(session);
    const Rules *rules = open_rules(session);
    if (is_over(session))
        return;
    if (game->attempt.solved)
        say(text, "Solved already.");
    say(text, "You are %s. Goal: %s.", side_name(rules, game->own),
        speech_of(rules)->aim(rules, game->own).chars);
    if (hints_of(session).secret)
        say(text, "Find the one move that %s, then play it out.",
            game->must_win ? "wins" : "saves the draw");
    else if (game->undone > 0)
        say(text, "Play on. Review shows whether the %s still holds.", value_id(goal_of(game)));
    else
        say(text, "Now play it out to a %s.", value_id(goal_of(game)));
}

static ShortString how_solved(const Attempt *attempt) {
    ShortString tries = attempt->misses ? short_printf("on try %d", attempt->misses + 1)
                                        : short_printf("at the first try");
    return short_printf("Solved %s, %s help.", tries.chars, attempt->aided ? "with" : "without");
}

static void say_streak(const Library *library, const Attempt *attempt, Text *text) {
    int days = attempt->timely ? streak_until(library, attempt->date) : 0;
    if (days > 0)
        say(text, "Streak: %d day%s.", days, plural(days));
}

/* Then there is no move to review. */
static bool gave_up(const SavedGame *game) {
    return game->record.history.count == game->base;
}

ShortString conclude_puzzle(const Session *session, Text *text) {
    const SavedGame *game = open_game(session);
    const Attempt *attempt = &game->attempt;
    if (!hints_of(session).done) {
        say(text, gave_up(game) ? "Undo to try again, or ask for another puzzle."
                                : "The puzzle got away. Review shows where.");
        return (ShortString){""};
    }
    if (attempt->date)
        say(text, "%s.", puzzle_title(game).chars);
    if (attempt->solved)
        say(text, "%s", how_solved(attempt).chars);
    say_streak(session_library(session), attempt, text);
    if (attempt->date && !attempt->timely)
        say(text, "Only a puzzle solved on its own day adds to the streak.");
    if ((int)next_grade(session) > game->stage)
        say(text, "The next one is %s.", grade_ids[next_grade(session)]);
    return short_printf("Puzzle solved");
}

Button step_after_puzzle(const Session *session) {
    if (gave_up(open_game(session)))
        return button("Try again", "undo", PRIMARY);
    if (!hints_of(session).done)
        return button("See where it turned", "review last", PRIMARY);
    if (open_game(session)->attempt.date)
        return button("Share your result", "", PRIMARY);
    return button("Next puzzle", "puzzle", PRIMARY);
}

void say_daily_result(const Library *library, const SavedGame *daily, Text *text) {
    text_addf(text, "Crisscross: %s, %s.\n", daily->record.rules.game->title,
              date_name(daily->attempt.date).chars);
    say(text, "%s", how_solved(&daily->attempt).chars);
    say_streak(library, &daily->attempt, text);
}

void say_printed_task(const Rules *rules, const Advice *advice, Text *text) {
    say(text, "%s to move. Goal: %s. Find the one move that %s.", side_name(rules, advice->side),
        speech_of(rules)->aim(rules, advice->side).chars,
        advice->evaluation.least == WIN ? "wins" : "saves the draw");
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
