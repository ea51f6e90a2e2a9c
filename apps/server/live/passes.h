/* A pass stands for a seat's key in a link, briefly and for one caller. Passes hold keys, and so
 * are kept only in memory. Times are in milliseconds, by a monotonic clock. */
#pragma once

#include "live/allowance.h"
#include "live/hosted.h"

enum { PASS_SECONDS = 600, MOST_PASSES = 2000 };

typedef struct {
    Digest id;
    Side side;
    char key[MOST_KEY_LENGTH + 1];
    const Allowance *issuer; /* only compared */
} SeatKey;

typedef struct Passes Passes;

/* NULL if memory ran out. */
Passes *passes_new(void);
void passes_free(Passes *passes);

/* Replaces the seat's pass. When there is no room it is refused, and no other pass is lost. */
bool pass_issue(Passes *passes, const SeatKey *seat, int64_t now, Digest *pass,
                HttpError *http_error);

/* The key that a pass stands for, until the next call; or NULL. The first claimant keeps it. */
const char *pass_claim(Passes *passes, const Digest *id, const Digest *pass, const Digest *claimant,
                       int64_t now);
