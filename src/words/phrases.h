/* The events whose words never vary. */
#pragma once

#include "play/event.h"

/* NULL for a kind that narrator.c or refusals.c puts together. */
const char *fixed_phrase(EventKind kind);
