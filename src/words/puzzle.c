#include "words/puzzle.h"

#include "core/calendar.h"
#include "core/notation.h"
#include "core/speech.h"
#include "play/activities/activities.h"
#include "play/solved.h"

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

NextStep step_after_puzzle(const Session *session) {
    if (gave_up(open_game(session)))
        return (NextStep){{"Try again"}, {"undo"}};
    if (!hints_of(session).done)
        return (NextStep){{"See where it turned"}, {"review last"}};
    if (open_game(session)->attempt.date)
        return (NextStep){{"Share your result"}, {""}};
    return (NextStep){{"Next puzzle"}, {"puzzle"}};
}

void say_daily_result(const Library *library, const SavedGame *daily, Text *text) {
    text_addf(text, "Crisscross: %s, %s.\n", daily->record.rules.game->title,
              date_name(daily->attempt.date).chars);
    say(text, "%s", how_solved(&daily->attempt).chars);
    say_streak(library, &daily->attempt, text);
}
