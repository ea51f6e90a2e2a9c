#include "store/bookmark_text.h"

#include <inttypes.h>
#include <string.h>

#include "store/fields.h"
#include "store/kept_text.h"
#include "store/sections.h"

static void write_game(const OpenGame *open, Text *text) {
    Kept written = open->kept ? kept_outline(&open->game) : open->game;
    /* A bookmark may outlast its game, and so must not hold a key. */
    written.live = (Live){.id = written.live.id};
    add_section(text, name_of("%s%s%s", open->kept ? "kept" : "new",
                              open->visiting ? " visiting" : "", open->detour ? " detour" : "")
                          .chars);
    kept_write(&written, text);
}

void bookmark_write(const Bookmark *bookmark, Text *text) {
    text_addf(text, "format: %d\nvisit-seed: %" PRIu64 "\ntaking-turns: %d\n", STORED_FORMAT,
              bookmark->visit_seed, bookmark->taking_turns);
    if (bookmark->cursor != LATEST)
        text_addf(text, "cursor: %d\n", bookmark->cursor);
    if (bookmark->trying)
        text_add(text, "trying: 1\n");
    if (bookmark->linked_proof)
        text_addf(text, "proof: %d\n", bookmark->linked_proof);
    if (bookmark->last_setup.family)
        text_addf(text, "last-setup: %s\n", id_name(bookmark->last_setup).chars);
    for (int i = 0; i < bookmark->earlier_count; i++)
        write_game(&bookmark->earlier[i], text);
    write_game(&bookmark->open, text);
}

static bool read_games(const char *text, Bookmark *bookmark, Error *error) {
    Text body = {0};
    bool read = true;
    for (Name key; read && next_section(&text, &key, &body);) {
        OpenGame open = {.kept = starts_with(key.chars, "kept"),
                         .visiting = strstr(key.chars, "visiting"),
                         .detour = strstr(key.chars, "detour")};
        read = text_is_whole(&body, error) && kept_read(text_chars(&body), &open.game, error);
        if (read && bookmark->open.game.activity)
            bookmark_push(bookmark, bookmark->open);
        if (read)
            bookmark->open = open;
    }
    text_free(&body);
    return read && (bookmark->open.game.activity || fail(error, "The saved game is missing."));
}

bool bookmark_read(const char *text, Bookmark *bookmark, Error *error) {
    *bookmark = (Bookmark){.cursor = LATEST};
    Fields fields = fields_of(text);
    bool read = check_format(&fields, "format", STORED_FORMAT, error);
    const char *seed = field(&fields, "visit-seed");
    bookmark->visit_seed = take_number(&fields, &seed, UINT64_MAX);
    bookmark->taking_turns = number_field(&fields, "taking-turns", 1);
    if (*field(&fields, "cursor"))
        bookmark->cursor = number_field(&fields, "cursor", MAX_PLACES);
    bookmark->trying = *field(&fields, "trying");
    if (*field(&fields, "proof"))
        bookmark->linked_proof = number_field(&fields, "proof", 2);
    read_id(field(&fields, "last-setup"), &bookmark->last_setup);
    read = fields_close(&fields, read, error) && read_games(text, bookmark, error);
    if (!read)
        bookmark_free(bookmark);
    return read;
}
