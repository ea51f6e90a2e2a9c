/* A pass is a short-lived token in a link, which moves a seat to another browser. Passes hold keys,
 * and so are kept only in memory. Times are from monotonic_ms. */
#pragma once

#include "live/game.h"
#include "live/quota.h"

enum { PASS_SECONDS = 600, MOST_PASSES = 2000 };

typedef struct {
    Digest id;
    Side side;
    char key[MOST_KEY_LENGTH + 1];
    const Quota *issuer; /* only compared */
} SeatKey;

typedef struct Passes Passes;

/* NULL if memory ran out. */
Passes *passes_new(void);
void passes_free(Passes *passes);

/* Replaces the seat's pass. When there is no room it is refused, and no other pass is lost. */
bool pass_issue(Passes *passes, const SeatKey *seat, int64_t now, Digest *pass, HttpError *error);

/* The key that a pass stands for, or NULL. It is valid until the next call. Only the first claimant
 * can claim a pass again. */
const char *pass_claim(Passes *passes, const Digest *id, const Digest *pass, const Digest *claimant,
                       int64_t now);
