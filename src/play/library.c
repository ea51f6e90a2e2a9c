#include "play/library.h"

#include <stdlib.h>
#include <string.h>

#include "core/random.h"

static void entry_free(Entry *entry) {
    if (entry)
        saved_game_free(&entry->game);
    free(entry);
}

void library_free(Library *library) {
    library_commit(library);
    for (int i = 0; i < library->count; i++)
        entry_free(library->entries[i]);
    free(library->entries);
    free(library->slots);
}

/* The slot that is tried for a family after `probes` others. */
static int *slot_for(const Library *library, uint64_t family, int probes) {
    return &library->slots[(seed_for(family, 0) / 2 + (uint64_t)probes) %
                           (2 * (uint64_t)library->capacity)];
}

static void add_slot(Library *library, int index) {
    uint64_t family = library_at(library, index)->id.family;
    int probes = 0;
    while (*slot_for(library, family, probes))
        probes++;
    *slot_for(library, family, probes) = index + 1;
}

static void fill_slots(Library *library) {
    memset(library->slots, 0, 2 * (size_t)library->capacity * sizeof *library->slots);
    for (int i = 0; i < library->count; i++)
        add_slot(library, i);
}

const SavedGame *library_next_copy(const Library *library, uint64_t family, int *cursor) {
    for (int slot; library->slots && (slot = *slot_for(library, family, (*cursor)++));)
        if (library_at(library, slot - 1)->id.family == family)
            return library_at(library, slot - 1);
    return NULL;
}

/* The count, if there is no such game. */
static int index_of(const Library *library, GameId id) {
    int cursor = 0;
    for (const SavedGame *game; (game = library_next_copy(library, id.family, &cursor));)
        if (game->id.copy == id.copy)
            return *slot_for(library, id.family, cursor - 1) - 1;
    return library->count;
}

const SavedGame *library_find(const Library *library, GameId id) {
    int index = index_of(library, id);
    return index < library->count ? library_at(library, index) : NULL;
}

static bool make_room(Library *library, Error *error) {
    if (library->count < library->capacity)
        return true;
    int capacity = 2 * library->capacity + 16;
    Entry **entries = realloc(library->entries, (size_t)capacity * sizeof(Entry *));
    if (!entries)
        return out_of_memory(error);
    library->entries = entries;
    int *slots = realloc(library->slots, 2 * (size_t)capacity * sizeof *slots);
    if (!slots)
        return out_of_memory(error);
    library->slots = slots;
    library->capacity = capacity;
    fill_slots(library);
    return true;
}

static bool put(Library *library, const SavedGame *game, bool unsaved, Error *error) {
    Entry *entry = calloc(1, sizeof *entry);
    if (!entry)
        return out_of_memory(error);
    if (!saved_game_copy(game, &entry->game, error) || !make_room(library, error)) {
        entry_free(entry);
        return false;
    }
    int index = index_of(library, game->id);
    Entry *old = index < library->count ? library->entries[index] : NULL;
    entry->unsaved = entry->provisional = unsaved;
    if (entry->provisional)
        entry->replaced = old && old->provisional ? old->replaced : old;
    if (entry->replaced != old)
        entry_free(old);
    library->entries[index] = entry;
    if (!old)
        add_slot(library, library->count++);
    if (unsaved && index < library->unsaved_from)
        library->unsaved_from = index;
    return true;
}

bool library_put(Library *library, const SavedGame *game, Error *error) {
    return put(library, game, true, error);
}

bool library_load(Library *library, const SavedGame *game, Error *error) {
    return put(library, game, false, error);
}

bool library_delete(Library *library, GameId id, Error *error) {
    const SavedGame *game = library_find(library, id);
    if (!game)
        return true;
    SavedGame remains = saved_game_remains(game);
    return library_put(library, &remains, error);
}

bool library_erase(Library *library, GameId id, Error *error) {
    SavedGame nothing = saved_game_erased(library_find(library, id));
    return library_put(library, &nothing, error);
}

int library_size(const Library *library) {
    int size = 0;
    for (int i = 0; i < library->count; i++)
        size += !library_at(library, i)->deleted;
    return size;
}

const SavedGame *library_numbered(const Library *library, int number) {
    for (int i = 0; i < library->count; i++)
        if (!library_at(library, i)->deleted && --number == 0)
            return library_at(library, i);
    return NULL;
}

static int compare_ages(const void *left, const void *right) {
    const SavedGame *one = &(*(Entry *const *)left)->game;
    const SavedGame *another = &(*(Entry *const *)right)->game;
    if (one->started != another->started)
        return one->started < another->started ? -1 : 1;
    if (one->id.family != another->id.family)
        return one->id.family < another->id.family ? -1 : 1;
    return one->id.copy - another->id.copy;
}

void library_sort(Library *library) {
    if (library->count == 0)
        return;
    qsort(library->entries, (size_t)library->count, sizeof(Entry *), compare_ages);
    fill_slots(library);
    library->unsaved_from = 0;
}

OldScore *library_old_score(Library *library, const Game *game) {
    OldScore *slot = library->old_scores;
    while (slot->game && slot->game != game)
        slot++; /* the conformance tests check that there are slots enough */
    slot->game = game;
    return slot;
}

void library_commit(Library *library) {
    for (int i = library->unsaved_from; i < library->count; i++) {
        Entry *entry = library->entries[i];
        entry_free(entry->replaced);
        entry->replaced = NULL;
        entry->provisional = false;
    }
    memcpy(library->committed_scores, library->old_scores, sizeof library->old_scores);
}

void library_roll_back(Library *library) {
    int count = library->count;
    /* Games that are new are at the end. */
    for (int i = count - 1; i >= library->unsaved_from; i--) {
        Entry *entry = library->entries[i];
        if (!entry->provisional)
            continue;
        library->entries[i] = entry->replaced;
        library->count -= !entry->replaced;
        entry_free(entry);
    }
    if (library->count < count)
        fill_slots(library);
    memcpy(library->old_scores, library->committed_scores, sizeof library->old_scores);
}
