#include "store/entries.h"

#include <inttypes.h>
#include <string.h>

#include "core/registry.h"
#include "store/fields.h"
#include "store/saved_game_text.h"

static bool load_game(Library *library, const char *name, const char *value, BoardCache *cache,
                      Error *error) {
    GameId id;
    SavedGame game;
    if (!read_id(name, &id))
        return !value || fail(error, "The saved game has no id.");
    if (!value) {
        if (!library_find(library, id))
            return true;
        game = saved_game_erased(library_find(library, id));
    } else if (!saved_game_read_quickly(value, cache, &game, error)) {
        return false;
    }
    bool loaded = id_equal(game.id, id) ? library_load(library, &game, error)
                                        : fail(error, "The saved game has another's id.");
    saved_game_free(&game);
    return loaded;
}

bool read_old_score(const char *key, const char *value, OldScore *old, Error *error) {
    *old = (OldScore){0};
    if (!find_game(key + strlen(OLD_SCORE_KEY), &old->game, error))
        return false;
    if (!value)
        return true;
    Fields fields = {.text = value};
    bool read = check_format(&fields, "format", STORED_FORMAT, error);
    old->source = seed_field(&fields, "source");
    old->score = score_field(&fields, "score");
    old->cleared = number_field(&fields, "cleared", 1);
    return fields_close(&fields, read, error);
}

bool load_entry(Library *library, const char *key, const char *value, BoardCache *cache,
                Error *error) {
    if (starts_with(key, SAVED_GAME_KEY))
        return load_game(library, key + strlen(SAVED_GAME_KEY), value, cache, error);
    OldScore old;
    if (!starts_with(key, OLD_SCORE_KEY))
        return true;
    if (!read_old_score(key, value, &old, error))
        return false;
    *library_old_score(library, old.game) = old;
    library_commit(library);
    return true;
}

static bool give_game(const SavedGame *game, StoreEntry *store, void *context, Error *error) {
    Text value = {0};
    if (saved_game_is_stored(game))
        saved_game_write(game, &value);
    bool whole = text_is_whole(&value, error);
    if (whole)
        store(context, short_printf(SAVED_GAME_KEY "%s", id_name(game->id).chars).chars,
              value.chars);
    text_free(&value);
    return whole;
}

static bool give_old_score(const OldScore *old, StoreEntry *store, void *context, Error *error) {
    Text value = {0};
    text_addf(&value, "format: %d\nsource: %" PRIu64 "\ncleared: %d\nscore:", STORED_FORMAT,
              old->source, old->cleared);
    for (int cell = 0; cell < 6; cell++)
        text_addf(&value, " %d", old->score.games[cell / 3][cell % 3]);
    text_add(&value, "\n");
    bool whole = text_is_whole(&value, error);
    if (whole)
        store(context, short_printf(OLD_SCORE_KEY "%s", old->game->id).chars, value.chars);
    text_free(&value);
    return whole;
}

bool save_changes(Library *library, StoreEntry *store, void *context, Error *error) {
    for (int i = library->unsaved_from; i < library->count; i++) {
        Entry *entry = library->entries[i];
        if (entry->unsaved && !give_game(&entry->game, store, context, error))
            return false;
        entry->unsaved = false;
    }
    for (OldScore *old = library->old_scores; old->game; old++) {
        if (old->unsaved && !give_old_score(old, store, context, error))
            return false;
        old->unsaved = false;
    }
    library_commit(library);
    library->unsaved_from = library->count;
    return true;
}

bool list_entries(const Library *library, StoreEntry *store, void *context, Error *error) {
    for (int i = 0; i < library->count; i++)
        if (!give_game(library_at(library, i), store, context, error))
            return false;
    for (const OldScore *old = library->old_scores; old->game; old++)
        if (!give_old_score(old, store, context, error))
            return false;
    return true;
}
