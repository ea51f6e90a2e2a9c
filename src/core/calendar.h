/* Dates, as numbers such as 20270131. */
#pragma once

#include "core/error.h"

enum { DAY_MS = 86400000, LATEST_DATE = 99991231 };

/* Reads "2027-01-31". */
bool read_date(const char *simplified, int *date, Error *error);

/* Reads "2027-01", and gives its first day. */
bool read_month(const char *simplified, int *date, Error *error);

ShortString date_name(int date);

/* Days since 1970-01-01. */
int day_number(int date);

/* The date so many days later, or earlier. */
int date_after(int date, int days);

/* The days in the month of this date. */
int month_length(int date);

/* 0 for Monday. */
int weekday_of(int date);
