/* The days of the daily puzzle. Any date has a puzzle, and from the first day on each has a
 * number. */
#pragma once

#include "play/session.h"

enum { FIRST_DAILY = 20261201 };

/* The host's date, or 0 if it has none. */
int today_of(const Host *host);

/* 1 for the first day, and 0 for any date before it. */
int daily_number(int date);

/* Reads a date, or the number of a puzzle up to today's. Nothing stands for today. */
bool read_daily(const Host *host, const char *simplified, int *date, Error *error);

/* Whether a puzzle that is opened now counts towards the streak: it is today's, here or for a
 * friend further east. */
bool is_due(const Host *host, int date);

/* The numbered days of one month, as far as today. */
typedef struct {
    int first;
    int last;
} Days;

/* Of the month of `date`, or of the nearest month that has any. */
Days days_of_month(const Host *host, int date);
