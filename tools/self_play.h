/* Games of Gomoku between searches, for training and tuning. */
#pragma once

#include "core/random.h"
#include "gomoku/analysis.h"

enum { LONGEST_GAME = 140 };

/* A few stones anywhere on the board, from which a short search rates the sides about equal. */
void draw_opening(Search *search, Limits limits, int widest_score, Random *random,
                  History *opening);
