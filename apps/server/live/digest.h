/* 128 bits as lower-case hex: ids, invitations, and what is stored in place of a secret. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { DIGEST_LENGTH = 32 };

/* Empty where there is none. */
typedef struct {
    char chars[DIGEST_LENGTH + 1];
} Digest;

/* Part of the stored format: a new purpose goes last. */
typedef enum {
    FOR_ID,
    FOR_INVITE,
    FOR_KEY_HASH,
    FOR_INVITE_HASH,
    FOR_ORIGIN,
    FOR_RECEIPT,
    FOR_PLAYERS,
    FOR_ROOM
} DigestPurpose;

/* One purpose's digest of a text says nothing about another's. */
Digest digest_of(DigestPurpose purpose, const char *text);
Digest digest_random(void);

/* Only a holder of the key can make it. The key has 16 to 64 characters. */
Digest digest_keyed(const char *key, const char *text);

/* Empty unless these bytes are exactly a digest. */
Digest digest_read(const char *chars, size_t length);

/* In constant time. An empty digest matches nothing. */
bool digests_match(const Digest *one, const Digest *another);

static inline bool has_digest(const Digest *digest) {
    return digest->chars[0];
}
