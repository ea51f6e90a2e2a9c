/* Ensures that no process started by this program outlives it. */
#pragma once

#include "core/error.h"

/* Call it before any thread is started or anything is printed. It returns in a new process, which
 * does the work. However that ends, whatever it left running is killed, and only then does the
 * original process end, in the same way. */
bool continue_under_reaper(Error *error);
