/* The opening book: the outcomes of the positions that are dear to search. tools/book.c makes it.
 *
 * An entry is a position's lesser key times 4, plus its Value. A book is its entries in rising
 * order, each as its difference from the last in LEB128, and then 8 bytes of checksum. */
#pragma once

#include "core/data.h"
#include "four/search.h"

/* No position with more discs is in it. */
enum { BOOK_DISCS = 15 };

typedef uint64_t BookEntry;

static inline BookEntry book_entry(Key key, Value value) {
    return key << 2 | value;
}

/* `bytes` has room for 10 an entry and the checksum. Returns how many it used. */
size_t book_write(const BookEntry *entries, size_t count, uint8_t *bytes);

/* Puts the book in the search's table, as its most valued entries. So the search needs no other
 * knowledge of it. A damaged book is left out, which makes the search slower and no less right. */
bool book_load(Bytes book, Search *search);
