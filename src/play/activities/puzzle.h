/* What puzzle.c and daily.c offer to each other and to links. */
#pragma once

#include "play/session.h"

/* `date` is 0 unless it is a daily. */
void visit_puzzle(Session *session, const Puzzle *puzzle, int date);

/* `day` is a date, a number, or nothing for today. */
bool start_daily_of(Session *session, const Game *game, const char *day);
