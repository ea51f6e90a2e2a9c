/* The daily puzzle for the page: today's on the first screen, and a month of them. */
#include "view/page.h"

#include "core/calendar.h"
#include "core/registry.h"
#include "play/days.h"
#include "play/solved.h"
#include "words/daily.h"

void write_today(const Session *session, Text *json) {
    const Library *library = session_library(session);
    int today = today_of(session_host(session));
    int days = current_streak(library, session_host(session));
    bool kept = false;
    json_open_array(json, "solved");
    for (int i = 0; game_at(i); i++) {
        const SavedGame *daily = find_daily(library, game_at(i), today);
        /* One that was solved days early has yet to be opened today, to count. */
        if (daily && daily->attempt.solved && daily->attempt.timely) {
            json_string(json, NULL, game_at(i)->id);
            kept = true;
        }
    }
    json_close_array(json);
    json_integer(json, "number", daily_number(today));
    Text *streak = json_text(json, "streak");
    say_streak(days, streak);
    if (days > 0)
        say(streak, kept ? "More tomorrow." : "Solve one to keep it.");
}

static void write_day(int date, DayState state, bool is_today, Text *json) {
    static const char *const ids[] = {"", "begun", "solved"};
    static const char *const words[] = {"not solved", "begun", "solved"};
    json_open_object(json, NULL);
    json_integer(json, "day", date % 100);
    json_integer(json, "weekday", weekday_of(date));
    json_string(json, "state", ids[state]);
    json_bool(json, "today", is_today);
    say(json_text(json, "label"), "%s, puzzle #%d, %s", day_name(date).chars, daily_number(date),
        words[state]);
    say(json_text(json, "line"), "daily %s", date_name(date).chars);
    json_close_object(json);
}

void write_calendar(const Session *session, const Game *game, int date, Text *json) {
    int today = today_of(session_host(session));
    Days days = days_of_month(session_host(session), date ? date : today);
    int solved = 0;
    json_string(json, "title", month_name(days.first).chars);
    json_integer(json, "length", month_length(days.first));
    json_integer(json, "earlier", days.first > FIRST_DAILY ? date_after(days.first, -1) : 0);
    json_integer(json, "later", days.last < today ? date_after(days.last, 1) : 0);
    json_open_array(json, "days");
    for (int day = days.first; day <= days.last; day++) {
        DayState state = state_of_day(session_library(session), game, day);
        solved += state == DAY_SOLVED;
        write_day(day, state, day == today, json);
    }
    json_close_array(json);
    Text *summary = json_text(json, "summary");
    say(summary, "%d of %d solved.", solved, days.last - days.first + 1);
    say_streak(current_streak(session_library(session), session_host(session)), summary);
}
