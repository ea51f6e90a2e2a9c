/* Issues and redeems the passes that move a seat. */
#include "live/passes.h"

#include <sodium.h>
#include <stdlib.h>

typedef struct {
    int64_t expires;
    Digest pass;
    Digest claimant; /* empty until it is claimed */
    SeatKey seat;
} Pass;

struct Passes {
    int count;
    Pass all[MOST_PASSES];
};

Passes *passes_new(void) {
    return calloc(1, sizeof(Passes));
}

void passes_free(Passes *passes) {
    if (passes)
        sodium_memzero(passes->all, (size_t)passes->count * sizeof(Pass));
    free(passes);
}

static void drop_expired(Passes *passes, int64_t now) {
    for (int i = passes->count - 1; i >= 0; i--) {
        if (passes->all[i].expires > now)
            continue;
        passes->all[i] = passes->all[--passes->count];
        sodium_memzero(&passes->all[passes->count], sizeof(Pass));
    }
}

bool pass_issue(Passes *passes, const SeatKey *seat, int64_t now, Digest *pass, HttpError *error) {
    drop_expired(passes, now);
    int place = passes->count;
    int held = 0;
    for (int i = 0; i < passes->count; i++) {
        const SeatKey *other = &passes->all[i].seat;
        held += other->issuer == seat->issuer;
        if (other->side == seat->side && same(other->id.chars, seat->id.chars))
            place = i;
    }
    if (place == passes->count) {
        if (!is_within_share(held, MOST_PASSES - passes->count))
            return http_fail(
                error, STATUS_TOO_MANY,
                "Too many seats are being moved just now. Try again in a few minutes.");
        passes->count++;
    }
    *pass = digest_random();
    passes->all[place] = (Pass){.expires = now + PASS_SECONDS * 1000, .pass = *pass, .seat = *seat};
    return true;
}

const char *pass_claim(Passes *passes, const Digest *id, const Digest *pass, const Digest *claimant,
                       int64_t now) {
    drop_expired(passes, now);
    for (Pass *found = passes->all; found < passes->all + passes->count; found++) {
        if (!same(found->seat.id.chars, id->chars) || !digests_match(&found->pass, pass))
            continue;
        if (!has_digest(&found->claimant))
            found->claimant = *claimant;
        return digests_match(&found->claimant, claimant) ? found->seat.key : NULL;
    }
    return NULL;
}
