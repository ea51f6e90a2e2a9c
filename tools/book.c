/* Makes Four-in-a-Row's opening book: the positions whose outcome takes too many nodes to prove.
 *
 * Going down, it tries every position of up to ALL_DISCS discs, and then those that follow a dear
 * one. Going back up, it solves each with the help of the deeper entries, and keeps those that are
 * still dear. Each search starts from the same table, so the threads do not change the book. */
#include <stdio.h>
#include <stdlib.h>

#include "four/book.h"
#include "notes.h"
#include "parallel.h"

enum { ALL_DISCS = 9, USUAL_NODES = 150000, MOST_POSITIONS = 1 << 22 };

/* What is known of a position: its Value if it is in the book, and these. The notes are a mapped
 * file, so a run that is stopped goes on from where it was. */
enum { VALUE = 3, TRIED = 4, DEAR = 8, SOLVED = 16 };

typedef struct {
    Key key;
    Discs discs;
} Opening;

/* A search that knows the book so far. */
typedef struct {
    Search search;
    Bucket buckets[1 << FEWEST_TABLE_BITS];
} Memory;

static struct {
    Rack rack;
    uint64_t dear; /* nodes */
    Opening openings[MOST_POSITIONS];
    size_t layers[BOOK_DISCS + 2]; /* where those of each number of discs begin */
    uint8_t *notes;
    size_t first; /* of the layer in hand */
    Memory fresh;
    uint8_t book[10 * MOST_POSITIONS];
} run;

static int by_first_number(const void *first, const void *second) {
    uint64_t one = *(const uint64_t *)first;
    uint64_t another = *(const uint64_t *)second;
    return (one > another) - (one < another);
}

static bool list_layer(int discs, Error *error) {
    Opening *layer = &run.openings[run.layers[discs]];
    size_t count = 0;
    for (size_t i = run.layers[discs - 1]; i < run.layers[discs]; i++) {
        Discs before = run.openings[i].discs;
        if (discs > ALL_DISCS && !(run.notes[i] & DEAR))
            continue;
        if (run.layers[discs] + count + MOST_COLUMNS > MOST_POSITIONS)
            return fail(error, "Too many positions are dear. Allow more nodes.");
        for (Cells moves = playable_cells(&run.rack, before); moves; moves &= moves - 1) {
            Discs next = after_dropping(before, lowest_cell(moves));
            if (!has_four(&run.rack, next.theirs))
                layer[count++] = (Opening){lesser_key(&run.rack, next), next};
        }
    }
    qsort(layer, count, sizeof *layer, by_first_number);
    size_t distinct = 0;
    for (size_t i = 0; i < count; i++)
        if (i == 0 || layer[i].key != layer[distinct - 1].key)
            layer[distinct++] = layer[i];
    run.layers[discs + 1] = run.layers[discs] + distinct;
    return true;
}

/* The outcome if it is dear, and UNKNOWN if it is cheap. If the limit comes first it is a guess. */
static bool solve(size_t index, uint64_t limit, Cache *cache, Value *value, Error *error) {
    Discs discs = run.openings[index].discs;
    Bounds bounds = first_bounds(&run.rack, discs);
    *value = UNKNOWN;
    if (bounds.least == bounds.most)
        return true;
    Memory *memory = cache_block(cache, NULL, sizeof *memory);
    if (!memory)
        return out_of_memory(error);
    *memory = run.fresh;
    memory->search.table.buckets = memory->buckets;
    memory->search.limit = limit;
    solve_outcome(&memory->search, discs, &bounds);
    if (memory->search.nodes >= run.dear)
        *value = value_of_score(bounds.least);
    return true;
}

static bool try_opening(void *context, int worker, uint64_t number, Cache *cache, Error *error) {
    (void)context;
    (void)worker;
    size_t index = run.first + number;
    Value value;
    if (run.notes[index] & TRIED)
        return true;
    if (!solve(index, run.dear, cache, &value, error))
        return false;
    run.notes[index] = value == UNKNOWN ? TRIED | SOLVED : TRIED | DEAR;
    return true;
}

static bool solve_opening(void *context, int worker, uint64_t number, Cache *cache, Error *error) {
    (void)context;
    (void)worker;
    size_t index = run.first + number;
    Value value;
    if (run.notes[index] & SOLVED)
        return true;
    if (!solve(index, UINT64_MAX, cache, &value, error))
        return false;
    run.notes[index] |= (uint8_t)(SOLVED | value);
    return true;
}

static bool do_layer(Task *task, const char *verb, int discs, Error *error) {
    run.first = run.layers[discs];
    size_t count = run.layers[discs + 1] - run.first;
    fprintf(stderr, "%s %zu positions of %d discs.\n", verb, count, discs);
    return run_in_parallel(task, NULL, count, count_cores(), "positions", error) < 0;
}

/* The book of all positions with at least so many discs. */
static Bytes book_from(int discs) {
    static BookEntry entries[MOST_POSITIONS];
    size_t count = 0;
    for (size_t i = run.layers[discs]; i < run.layers[BOOK_DISCS + 1]; i++)
        if (run.notes[i] & VALUE)
            entries[count++] = book_entry(run.openings[i].key, run.notes[i] & VALUE);
    qsort(entries, count, sizeof *entries, by_first_number);
    return (Bytes){run.book, book_write(entries, count, run.book)};
}

static bool solve_all(Error *error) {
    search_start(&run.fresh.search, run.rack, (Table){run.fresh.buckets, FEWEST_TABLE_BITS});
    run.layers[1] = 1;
    for (int discs = 1; discs <= BOOK_DISCS; discs++)
        if (!list_layer(discs, error) ||
            (discs >= ALL_DISCS && !do_layer(try_opening, "Trying", discs, error)))
            return false;
    for (int discs = BOOK_DISCS; discs >= 0; discs--) {
        if (!do_layer(solve_opening, "Solving", discs, error))
            return false;
        book_load(book_from(discs), &run.fresh.search);
    }
    return true;
}

int main(int argc, char **argv) {
    if (argc != 3 && argc != 6) {
        fputs("Usage: book FILE NOTES [COLUMNS ROWS NODES]\n", stderr);
        return EXIT_USAGE;
    }
    run.rack = argc == 3 ? rack_of(7, 6)
                         : rack_of((int)strtol(argv[3], NULL, 10), (int)strtol(argv[4], NULL, 10));
    run.dear = argc == 3 ? USUAL_NODES : strtoull(argv[5], NULL, 10);
    Error error;
    run.notes = map_notes(argv[2], MOST_POSITIONS, &error);
    if (run.notes && solve_all(&error) && save_bytes(argv[1], book_from(0), &error))
        return 0;
    fprintf(stderr, "book: %s\n", error.message);
    return 1;
}
