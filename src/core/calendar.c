/* Parses, writes and counts Gregorian dates. */
#include "core/calendar.h"

#include "core/typed.h"
#include "core/unicode.h"

int month_length(int date) {
    static const int month_days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    int year = date / 10000;
    int month = date / 100 % 100;
    bool leap_day = month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return month_days[month - 1] + leap_day;
}

bool read_date(const char *simplified, int *date, Error *error) {
    const char *rest = simplified;
    int year;
    int month;
    int day;
    if (scan_number(&rest, &year) && scan_number(&rest, &month) && scan_number(&rest, &day) &&
        at_end(rest) && year >= 1000 && year <= 9999 && month >= 1 && month <= 12) {
        int day_0 = 10000 * year + 100 * month;
        *date = day_0 + day;
        if (day >= 1 && day <= month_length(day_0))
            return true;
    }
    return fail(error, "Cannot read %s as a date. Write the year first, as in 2027-01-31.",
                quoted(simplified).chars);
}

bool read_month(const char *simplified, int *date, Error *error) {
    Error unused;
    return read_date(short_printf("%s-1", simplified).chars, date, &unused) ||
           fail(error, "Cannot read %s as a month. Write the year first, as in 2027-01.",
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

/* Finds the year, the month and the day in turn. The first guess at the year is never too late. */
int date_after(int date, int days) {
    int wanted = day_number(date) + days;
    int found = 10000 * (1969 + wanted / (wanted < 0 ? 365 : 366)) + 101;
    while (day_number(found + 10000) <= wanted)
        found += 10000;
    while (day_number(found) + month_length(found) <= wanted)
        found += 100;
    return found + wanted - day_number(found);
}

int weekday_of(int date) {
    enum { THURSDAY = 3 }; /* as 1970-01-01 was */
    return (day_number(date) % 7 + 7 + THURSDAY) % 7;
}
