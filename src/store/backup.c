#include "store/backup.h"

#include "store/entries.h"
#include "store/fields.h"
#include "store/merge.h"
#include "store/saved_game_text.h"

#define TITLE "crisscross-backup"

static void write_entry(void *text, const char *key, const char *value) {
    if (!value)
        return;
    add_section(text, key);
    text_add(text, value);
}

void backup_write(const Library *library, const char *device, Text *text) {
    Error unused; /* `text->failed` reports it */
    text_addf(text, TITLE ": %d\n", STORED_FORMAT);
    text->failed |= !list_entries(library, write_entry, text, &unused);
    if (*device) {
        add_section(text, "device");
        text_addf(text, "%s\n", device);
    }
    add_section(text, "end");
}

bool is_backup(const char *text) {
    return starts_with(text, TITLE ":");
}

bool take_in(Library *library, SavedGame *game, Intake *intake, Error *error) {
    Merge merge = MERGE_SAME;
    bool merged = merge_game(library, game, &merge, error);
    intake->total += !game->deleted;
    intake->added += merge != MERGE_SAME && merge != MERGE_BEHIND;
    intake->last = game->id;
    saved_game_free(game);
    return merged;
}

/* The larger of each count, so that a second import adds nothing. */
static void merge_old_score(Library *library, const OldScore *incoming) {
    OldScore *old = library_old_score(library, incoming->game);
    for (int cell = 0; cell < 6; cell++) {
        int *games = &old->score.games[cell / 3][cell % 3];
        if (incoming->score.games[cell / 3][cell % 3] <= *games)
            continue;
        *games = incoming->score.games[cell / 3][cell % 3];
        old->cleared = incoming->cleared;
        old->unsaved = true;
    }
}

static bool restore_entry(Library *library, const char *key, const char *value, BoardCache *cache,
                          Intake *intake, Error *error) {
    SavedGame game;
    OldScore old;
    Error fault;
    if (starts_with(key, SAVED_GAME_KEY) && saved_game_read_quickly(value, cache, &game, &fault))
        return take_in(library, &game, intake, error);
    if (starts_with(key, OLD_SCORE_KEY) && read_old_score(key, value, &old, &fault)) {
        merge_old_score(library, &old);
    } else if (starts_with(key, SAVED_GAME_KEY) || starts_with(key, OLD_SCORE_KEY)) {
        if (is_out_of_memory(&fault))
            return out_of_memory(error);
        if (intake->unreadable++ == 0)
            intake->first_fault = fault;
    }
    return true;
}

bool backup_restore(Library *library, const char *text, Intake *intake, Text *device,
                    Error *error) {
    Fields fields = {.text = text};
    bool restored =
        fields_close(&fields, check_format(&fields, TITLE, STORED_FORMAT, error), error);
    BoardCache cache = {0};
    Text body = {0};
    ShortString key = {""};
    /* The last section is the end mark, or else may have been cut. */
    while (restored && next_section(&text, &key, &body) && *text) {
        restored = text_is_whole(&body, error) &&
                   restore_entry(library, key.chars, text_chars(&body), &cache, intake, error);
        if (restored && device && same(key.chars, "device")) {
            text_add(device, text_chars(&body));
            restored = text_is_whole(device, error);
        }
    }
    intake->cut_short = !same(key.chars, "end");
    text_free(&body);
    return restored;
}
