/* The daily puzzle in words: its name, its result to share, the streak and the calendar. */
#pragma once

#include "words/narration.h"

/* "Daily puzzle #31". Before the first day it has only its date. */
ShortString daily_title(int date);

/* "31 December", and "December 2026". */
ShortString day_name(int date);
ShortString month_name(int date);

/* "Streak: 3 days." Nothing for none. */
void say_streak(int days, Text *text);

/* How many tries a solved puzzle took, and for a daily, what it does for the streak. */
void say_how_solved(const Session *session, const Attempt *attempt, Text *text);

/* A few lines to send to a friend, which give nothing of the puzzle away. The picture is a line of
 * symbols, and the words say all that it shows. */
void say_result_to_share(const Session *session, const SavedGame *daily, bool pictured, Text *text);

Report report_daily_result, report_calendar;
