/* Apart from puzzle.c, so that the page's starter engine can leave that file out. */
#include "coach/puzzle.h"

const char *const grade_ids[] = {"easy", "medium", "hard"};
