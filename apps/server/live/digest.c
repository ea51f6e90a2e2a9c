/* Hashes and random ids, from libsodium. */
#include "live/digest.h"

#include <sodium.h>
#include <string.h>

enum { DIGEST_BYTES = DIGEST_LENGTH / 2 };

static Digest from_bytes(const unsigned char bytes[DIGEST_BYTES]) {
    Digest digest;
    sodium_bin2hex(digest.chars, sizeof digest.chars, bytes, DIGEST_BYTES);
    return digest;
}

static Digest hash(const void *key, size_t key_length, const char *text) {
    unsigned char bytes[DIGEST_BYTES];
    crypto_generichash(bytes, sizeof bytes, (const unsigned char *)text, strlen(text), key,
                       key_length);
    return from_bytes(bytes);
}

Digest digest_of(DigestPurpose purpose, const char *text) {
    unsigned char key[crypto_generichash_KEYBYTES_MIN] = "crisscross live";
    key[sizeof key - 1] = (unsigned char)purpose;
    return hash(key, sizeof key, text);
}

Digest digest_keyed(const char *key, const char *text) {
    return hash(key, strlen(key), text);
}

Digest digest_random(void) {
    unsigned char bytes[DIGEST_BYTES];
    randombytes_buf(bytes, sizeof bytes);
    return from_bytes(bytes);
}

Digest digest_read(const char *chars, size_t length) {
    Digest digest = {""};
    if (length == DIGEST_LENGTH)
        memcpy(digest.chars, chars, length);
    return strspn(digest.chars, "0123456789abcdef") == DIGEST_LENGTH ? digest : (Digest){""};
}

bool digests_match(const Digest *one, const Digest *another) {
    return has_digest(one) && sodium_memcmp(one->chars, another->chars, DIGEST_LENGTH) == 0;
}
