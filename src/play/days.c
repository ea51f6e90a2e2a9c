#include "play/days.h"

#include "core/calendar.h"
#include "core/typed.h"

int today_of(const Host *host) {
    int date;
    Error unused;
    return read_date(host->today.chars, &date, &unused) ? date : 0;
}

int daily_number(int date) {
    return date < FIRST_DAILY ? 0 : day_number(date) - day_number(FIRST_DAILY) + 1;
}

bool read_daily(const Host *host, const char *simplified, int *date, Error *error) {
    const char *rest = simplified + (*simplified == '#');
    int latest = daily_number(today_of(host));
    int number;
    if (*rest == '-' || !scan_number(&rest, &number) || !at_end(rest))
        return read_date(*simplified ? simplified : host->today.chars, date, error);
    if (number < 1 || number > latest)
        return fail(error, "There is no daily puzzle #%d. Today's is #%d.", number, latest);
    *date = date_after(FIRST_DAILY, number - 1);
    return true;
}

bool is_due(const Host *host, int date) {
    enum { EASTERNMOST_ZONE_MS = DAY_MS / 24 * 14 };
    int today = today_of(host);
    return date == today ||
           (date > today && day_number(date) <= (host->now + EASTERNMOST_ZONE_MS) / DAY_MS);
}

static int clamp(int date, int least, int most) {
    return date < least ? least : date > most ? most : date;
}

Days days_of_month(const Host *host, int date) {
    int latest = clamp(today_of(host), FIRST_DAILY, LATEST_DATE);
    int month = clamp(date, FIRST_DAILY, latest) / 100;
    return (Days){clamp(100 * month + 1, FIRST_DAILY, latest),
                  clamp(100 * month + month_length(100 * month + 1), FIRST_DAILY, latest)};
}
