#include "play/solved.h"

#include "core/calendar.h"

int count_solved(const Library *library, const Game *game, Grade easiest) {
    int count = 0;
    for (int i = 0; i < library->count; i++) {
        const SavedGame *saved = library_at(library, i);
        count += saved->attempt.solved && saved->record.rules.game == game &&
                 saved->stage >= (int)easiest;
    }
    return count;
}

Grade earned_grade(const Library *library, const Game *game) {
    Grade grade = GRADE_EASY;
    while (grade < GRADE_HARD && count_solved(library, game, grade) >= PUZZLES_TO_A_GRADE)
        grade++;
    return grade;
}

const SavedGame *find_daily(const Library *library, const Game *game, int date) {
    const SavedGame *found = NULL;
    for (int i = 0; i < library->count && !(found && found->attempt.solved); i++) {
        const SavedGame *saved = library_at(library, i);
        if (date && saved->attempt.date == date && saved->record.rules.game == game &&
            (saved->attempt.solved || !saved->deleted))
            found = saved;
    }
    return found;
}

DayState state_of_day(const Library *library, const Game *game, int date) {
    const SavedGame *daily = find_daily(library, game, date);
    return !daily ? DAY_UNTRIED : daily->attempt.solved ? DAY_SOLVED : DAY_BEGUN;
}

/* When a day begins here, so many days after the puzzle's. */
static int64_t midnight(const Attempt *attempt, int days, const Host *host) {
    return (day_number(attempt->date) + days) * (int64_t)DAY_MS - host->zone;
}

void note_time_of_solving(Attempt *attempt, const Host *host) {
    int today = today_of(host);
    attempt->time = host->now;
    /* One that is begun before midnight may be finished after it. */
    attempt->timely &= day_number(today) <= day_number(attempt->date) + 1;
    if (!attempt->timely || !host->now)
        return;
    attempt->next_due = midnight(attempt, 2, host);
    /* Tomorrow's, from a friend further east, stands for tomorrow and not for today too. */
    if (attempt->date > today)
        attempt->time = midnight(attempt, 0, host);
}

bool awaits_its_day(const Attempt *attempt, const Host *host) {
    return attempt->date > today_of(host) && attempt->time > host->now;
}

/* The latest daily puzzle up to a date that was solved in its own day; or NULL. */
static const Attempt *latest_in_time(const Library *library, int date) {
    const Attempt *latest = NULL;
    for (int i = 0; i < library->count; i++) {
        const Attempt *attempt = &library_at(library, i)->attempt;
        if (attempt->solved && attempt->timely && attempt->date <= date &&
            (!latest || attempt->date > latest->date))
            latest = attempt;
    }
    return latest;
}

/* A flight eastward can skip a date. So a day counts as missed only if it was missed by both
 * calendars: the one here, and the one where the earlier puzzle was solved. */
static bool follows(const Attempt *earlier, int date, int64_t time) {
    return day_number(date) <= day_number(earlier->date) + 1 || time < earlier->next_due;
}

int streak_until(const Library *library, int date) {
    int days = 0;
    for (const Attempt *day = latest_in_time(library, date); day;) {
        const Attempt *earlier = latest_in_time(library, day->date - 1);
        days++;
        day = earlier && follows(earlier, day->date, day->time) ? earlier : NULL;
    }
    return days;
}

/* After a flight westward, the latest puzzle may be tomorrow's. */
int current_streak(const Library *library, const Host *host) {
    const Attempt *latest = latest_in_time(library, LATEST_DATE);
    while (latest && awaits_its_day(latest, host))
        latest = latest_in_time(library, latest->date - 1);
    return latest && follows(latest, today_of(host), host->now)
               ? streak_until(library, latest->date)
               : 0;
}
