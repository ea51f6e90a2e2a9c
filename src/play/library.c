#include "play/library.h"

#include <stdlib.h>
#include <string.h>

static void entry_free(Entry *entry) {
    if (entry)
        kept_free(&entry->game);
    free(entry);
}

void library_free(Library *library) {
    library_commit(library);
    for (int i = 0; i < library->count; i++)
        entry_free(library->entries[i]);
    free(library->entries);
}

/* The count, if there is no such game. */
static int index_of(const Library *library, GameId id) {
    int index = 0;
    while (index < library->count && !id_equal(library_at(library, index)->id, id))
        index++;
    return index;
}

const Kept *library_find(const Library *library, GameId id) {
    int index = index_of(library, id);
    return index < library->count ? library_at(library, index) : NULL;
}

static bool make_room(Library *library, Error *error) {
    if (library->count < library->capacity)
        return true;
    int capacity = 2 * library->capacity + 16;
    Entry **grown = realloc(library->entries, (size_t)capacity * sizeof(Entry *));
    if (!grown)
        return out_of_memory(error);
    library->entries = grown;
    library->capacity = capacity;
    return true;
}

static bool put(Library *library, const Kept *game, bool unsaved, Error *error) {
    Entry *entry = calloc(1, sizeof *entry);
    if (!entry)
        return out_of_memory(error);
    if (!kept_copy(game, &entry->game, error) || !make_room(library, error)) {
        entry_free(entry);
        return false;
    }
    int index = index_of(library, game->id);
    Entry *old = NULL;
    if (index < library->count)
        old = library->entries[index];
    else
        library->count++;
    entry->unsaved = entry->provisional = unsaved;
    if (entry->provisional)
        entry->replaced = old && old->provisional ? old->replaced : old;
    if (entry->replaced != old)
        entry_free(old);
    library->entries[index] = entry;
    return true;
}

bool library_put(Library *library, const Kept *game, Error *error) {
    return put(library, game, true, error);
}

bool library_load(Library *library, const Kept *game, Error *error) {
    return put(library, game, false, error);
}

bool library_delete(Library *library, GameId id, Error *error) {
    const Kept *game = library_find(library, id);
    if (!game)
        return true;
    Kept remains = kept_outline(game);
    remains.deleted = true;
    return library_put(library, &remains, error);
}

int library_size(const Library *library) {
    int size = 0;
    for (int i = 0; i < library->count; i++)
        size += !library_at(library, i)->deleted;
    return size;
}

const Kept *library_numbered(const Library *library, int number) {
    for (int i = 0; i < library->count; i++)
        if (!library_at(library, i)->deleted && --number == 0)
            return library_at(library, i);
    return NULL;
}

static int compare_ages(const void *left, const void *right) {
    const Kept *one = &(*(Entry *const *)left)->game;
    const Kept *another = &(*(Entry *const *)right)->game;
    if (one->started != another->started)
        return one->started < another->started ? -1 : 1;
    if (one->id.family != another->id.family)
        return one->id.family < another->id.family ? -1 : 1;
    return one->id.copy - another->id.copy;
}

void library_sort(Library *library) {
    if (library->count > 0)
        qsort(library->entries, (size_t)library->count, sizeof(Entry *), compare_ages);
}

OldScore *library_old_score(Library *library, const Game *game) {
    OldScore *slot = library->old_scores;
    while (slot->game && slot->game != game)
        slot++; /* the conformance tests check that there are slots enough */
    slot->game = game;
    return slot;
}

void library_commit(Library *library) {
    for (int i = 0; i < library->count; i++) {
        Entry *entry = library->entries[i];
        entry_free(entry->replaced);
        entry->replaced = NULL;
        entry->provisional = false;
    }
    memcpy(library->committed_scores, library->old_scores, sizeof library->old_scores);
}

void library_roll_back(Library *library) {
    /* Games that are new are at the end. */
    for (int i = library->count - 1; i >= 0; i--) {
        Entry *entry = library->entries[i];
        if (!entry->provisional)
            continue;
        library->entries[i] = entry->replaced;
        library->count -= !entry->replaced;
        entry_free(entry);
    }
    memcpy(library->old_scores, library->committed_scores, sizeof library->old_scores);
}
