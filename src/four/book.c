#include "four/book.h"

#include <string.h>

#include "core/random.h"

enum { CHECKSUM_SIZE = 8 };

static void find_checksum(Bytes bytes, uint8_t checksum[CHECKSUM_SIZE]) {
    uint64_t sum = 1;
    for (size_t i = 0; i < bytes.size; i++)
        sum = seed_for(sum, bytes.bytes[i]);
    for (int i = 0; i < CHECKSUM_SIZE; i++)
        checksum[i] = (uint8_t)(sum >> 8 * i);
}

size_t book_write(const BookEntry *entries, size_t count, uint8_t *bytes) {
    size_t size = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t step = entries[i] - (i ? entries[i - 1] : 0);
        for (; step >= 128; step /= 128)
            bytes[size++] = (uint8_t)(step | 128);
        bytes[size++] = (uint8_t)step;
    }
    find_checksum((Bytes){bytes, size}, bytes + size);
    return size + CHECKSUM_SIZE;
}

static void load_entry(BookEntry entry, Search *search) {
    static const Bounds bounds[] = {[LOSS] = {-SCORE_LIMIT, -1}, [WIN] = {1, SCORE_LIMIT}};
    Key image = mirrored_key(&search->rack, entry >> 2);
    table_put(search->table, hash_key(entry >> 2), bounds[entry & 3], MOST_WORK);
    table_put(search->table, hash_key(image), bounds[entry & 3], MOST_WORK);
}

bool book_load(Bytes book, Search *search) {
    if (book.size < CHECKSUM_SIZE)
        return false;
    uint8_t checksum[CHECKSUM_SIZE];
    book.size -= CHECKSUM_SIZE;
    find_checksum(book, checksum);
    if (memcmp(checksum, book.bytes + book.size, CHECKSUM_SIZE) != 0)
        return false;
    BookEntry entry = 0;
    uint64_t scale = 1;
    for (size_t i = 0; i < book.size; i++) {
        entry += book.bytes[i] % 128 * scale;
        scale = book.bytes[i] < 128 ? 1 : scale * 128;
        if (book.bytes[i] < 128)
            load_entry(entry, search);
    }
    return true;
}
