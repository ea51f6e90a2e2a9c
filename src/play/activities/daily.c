/* The daily puzzle, which is the same for everyone on a date. puzzle.c plays it. */
#include "core/calendar.h"
#include "core/options.h"
#include "core/typed.h"
#include "play/activities/activities.h"
#include "play/asking.h"
#include "play/days.h"
#include "play/opening.h"
#include "play/session_private.h"
#include "play/solved.h"

/* It is saved at once, so that its tries and hints are remembered. A date's seed is the date. */
static bool open_daily(Session *session, const Answer *answer, const char *argument) {
    (void)argument;
    visit_puzzle(session, &answer->puzzle, (int)answer->job.seed);
    return save_game(session);
}

static bool return_to_daily(Session *session, GameId id) {
    if (!open_saved(session, id, true))
        return false;
    Attempt *attempt = &game_to_change(session)->attempt;
    /* It may have been opened, or even solved, days early. That must not cost its day. */
    bool due = !attempt->timely && is_due(&session->host, attempt->date);
    attempt->timely |= due;
    if (due && attempt->solved)
        note_time_of_solving(attempt, &session->host);
    introduce(session);
    return !due || update_saved_game(session);
}

bool start_daily_of(Session *session, const Game *game, const char *day) {
    int date;
    if (!read_daily(&session->host, day, &date, &session->error))
        return false;
    const SavedGame *begun = find_daily(&session->library, game, date);
    if (begun && !begun->deleted)
        return return_to_daily(session, begun->id);
    Job job = {JOB_NEW_PUZZLE, rules_preset(game), .level = (int)daily_grade(game),
               .seed = (uint64_t)date};
    return ask(session, &job, open_daily, "");
}

static bool give_result(Session *session) {
    const SavedGame *daily = open_game(session);
    if (!daily->attempt.date)
        daily = find_daily(&session->library, daily->record.rules.game, today_of(&session->host));
    if (!daily || !daily->attempt.solved)
        return refuse(session, REFUSED_NO_RESULT);
    emit(session, (Event){EVENT_DAILY_RESULT, .number = daily->attempt.date});
    return true;
}

static bool give_calendar(Session *session, const char *month) {
    int date = today_of(&session->host);
    if (*month && !read_month(month, &date, &session->error))
        return false;
    emit(session, (Event){EVENT_CALENDAR, .number = date});
    return true;
}

bool start_daily(Session *session, const char *argument) {
    const char *rest = argument;
    ShortString word = next_word(&rest);
    if (same(argument, "result"))
        return give_result(session);
    if (same(word.chars, "calendar"))
        return give_calendar(session, rest);
    return start_daily_of(session, open_rules(session)->game,
                          same(word.chars, "puzzle") ? rest : argument);
}
