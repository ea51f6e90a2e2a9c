/* Parses, writes and counts Gregorian dates. */
#include "core/calendar.h"

#include "core/typed.h"
#include "core/unicode.h"

bool read_date(const char *simplified, int *date, Error *error) {
    static const int month_days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const char *rest = simplified;
    int year;
    int month;
    int day;
    if (scan_number(&rest, &year) && scan_number(&rest, &month) && scan_number(&rest, &day) &&
        at_end(rest) && year >= 1000 && year <= 9999 && month >= 1 && month <= 12) {
        bool leap_day = month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        *date = 10000 * year + 100 * month + day;
        if (day >= 1 && day <= month_days[month - 1] + leap_day)
            return true;
    }
    return fail(error, "Cannot read %s as a date. Write the year first, as in 2027-01-31.",
                quoted(simplified).chars);
}

ShortString date_name(int date) {
    return short_printf("%d-%02d-%02d", date / 10000, date / 100 % 100, date % 100);
}

/* Years are counted from March, which puts the leap day last. */
int day_number(int date) {
    enum { DAYS_TO_1970 = 719469 };
    int month = (date / 100 % 100 + 9) % 12;
    int year = date / 10000 - month / 10;
    return 365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + date % 100 -
           DAYS_TO_1970;
}
