#include "words/daily.h"

#include "core/calendar.h"
#include "play/days.h"
#include "play/solved.h"

static const char *month_of(int date) {
    static const char *const months[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    /* Stored data may hold any number. */
    return months[(date / 100 % 100 + 11) % 12];
}

ShortString day_name(int date) {
    return short_printf("%d %s", date % 100, month_of(date));
}

ShortString month_name(int date) {
    return short_printf("%s %d", month_of(date), date / 10000);
}

ShortString daily_title(int date) {
    return daily_number(date)
               ? short_printf("Daily puzzle #%d", daily_number(date))
               : short_printf("Daily puzzle of %d %s", date % 100, month_name(date).chars);
}

void say_streak(int days, Text *text) {
    if (days > 0)
        say(text, "Streak: %d day%s.", days, plural(days));
}

static void say_tries(const Attempt *attempt, Text *text) {
    if (attempt->misses == 0)
        say(text, attempt->aided ? "Solved at the first try, with help."
                                 : "Solved at the first try, without help.");
    else
        say(text,
            attempt->aided ? "Solved on try %d, with help." : "Solved on try %d, without help.",
            attempt->misses + 1);
}

static int streak_with(const Session *session, const Attempt *attempt) {
    return attempt->timely && !awaits_its_day(attempt, session_host(session))
               ? streak_until(session_library(session), attempt->date)
               : 0;
}

void say_how_solved(const Session *session, const Attempt *attempt, Text *text) {
    say_tries(attempt, text);
    say_streak(streak_with(session, attempt), text);
    if (!attempt->date || streak_with(session, attempt) > 0)
        return;
    if (attempt->timely)
        say(text, "It joins your streak on %s.", day_name(attempt->date).chars);
    else
        say(text, "Only a puzzle solved on its own day adds to the streak.");
}

/* A star for solving it, one for the first try and one for no help. Then a mark for each try. These
 * symbols differ by shape, and need no emoji font. */
static void draw_result(const Attempt *attempt, Text *text) {
    enum { MOST_STARS = 3, MOST_CROSSES = 5 };
    int stars = 1 + (attempt->misses == 0) + !attempt->aided;
    for (int star = 0; star < MOST_STARS; star++)
        text_add(text, star < stars ? "★" : "☆");
    text_add(text, "  ");
    for (int miss = 0; miss < attempt->misses && miss < MOST_CROSSES; miss++)
        text_add(text, "✘");
    text_add(text, attempt->misses > MOST_CROSSES ? "…✔\n" : "✔\n");
}

void say_result_to_share(const Session *session, const SavedGame *daily, bool pictured,
                         Text *text) {
    const char *game = daily->record.rules.game->title;
    int date = daily->attempt.date;
    if (daily_number(date))
        text_addf(text, "Crisscross #%d: %s\n", daily_number(date), game);
    else
        text_addf(text, "Crisscross, %s: %s\n", date_name(date).chars, game);
    if (pictured)
        draw_result(&daily->attempt, text);
    say_tries(&daily->attempt, text);
    say_streak(streak_with(session, &daily->attempt), text);
}

void report_daily_result(const Session *session, const Narration *t) {
    const SavedGame *daily = find_daily(session_library(session), t->rules->game, t->event->number);
    say_result_to_share(session, daily, false, t->text);
}

/* Lists by their numbers the days that have got so far. Returns how many there are. */
static int list_days(const Library *library, const Narration *t, Days days, DayState state,
                     const char *heading) {
    int count = 0;
    for (int date = days.first; date <= days.last; date++) {
        if (state_of_day(library, t->rules->game, date) != state)
            continue;
        if (count++ == 0)
            say(t->text, "%s: #%d", heading, daily_number(date));
        else
            text_addf(t->text, ", #%d", daily_number(date));
    }
    text_add(t->text, count ? "." : "");
    return count;
}

void report_calendar(const Session *session, const Narration *t) {
    const Library *library = session_library(session);
    Days days = days_of_month(session_host(session), t->event->number);
    say(t->text, "The daily puzzles of %s in %s go from #%d on %s to #%d on %s.",
        t->rules->game->title, month_name(days.first).chars, daily_number(days.first),
        day_name(days.first).chars, daily_number(days.last), day_name(days.last).chars);
    if (list_days(library, t, days, DAY_SOLVED, "Solved") == 0)
        say(t->text, "None is solved yet.");
    list_days(library, t, days, DAY_BEGUN, "Begun");
    say_streak(current_streak(library, session_host(session)), t->text);
    say(t->text, "Choose daily %d, or any other number, to open one.", daily_number(days.last));
    if (days.first > FIRST_DAILY)
        say(t->text, "For the month before, choose daily calendar %.7s.",
            date_name(date_after(days.first, -1)).chars);
}
