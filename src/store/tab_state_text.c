#include "store/tab_state_text.h"

#include <inttypes.h>
#include <string.h>

#include "play/modes/modes.h"
#include "store/fields.h"
#include "store/saved_game_text.h"

static void write_game(const OpenGame *open, Text *text) {
    SavedGame written = open->saved ? saved_game_outline(&open->game) : open->game;
    /* A tab state may outlast its game, and so must not hold a key. */
    written.live = (Live){.id = written.live.id};
    add_section(text, short_printf("%s%s%s", open->saved ? "kept" : "new",
                                   open->visiting ? " visiting" : "", open->detour ? " detour" : "")
                          .chars);
    saved_game_write(&written, text);
}

static void write_ideas(const Ideas *ideas, Text *text) {
    text_addf(text, "ideas: %d %d %d\n", ideas->count, ideas->current, ideas->plies);
    for (int i = 0; i < ideas->count; i++) {
        text_addf(text, "idea-%d: %d", i + 1, ideas->lines[i].count);
        for (int ply = 0; ply < ideas->lines[i].count; ply++)
            text_addf(text, " %d", ideas->lines[i].moves[ply]);
        text_add(text, "\n");
    }
}

void tab_state_write(const TabState *tab, Text *text) {
    text_addf(text, "format: %d\nvisit-seed: %" PRIu64 "\ntaking-turns: %d\n", STORED_FORMAT,
              tab->visit_seed, tab->taking_turns);
    if (tab->cursor != LATEST)
        text_addf(text, "cursor: %d\n", tab->cursor);
    if (tab->mode)
        text_addf(text, "mode: %s\n", tab->mode->id);
    if (id_equal(tab->ideas.game, tab->open.game.id))
        write_ideas(&tab->ideas, text);
    if (tab->last_setup.family)
        text_addf(text, "last-setup: %s\n", id_name(tab->last_setup).chars);
    for (int i = 0; i < tab->earlier_count; i++)
        write_game(&tab->earlier[i], text);
    write_game(&tab->open, text);
}

static bool read_games(const char *text, TabState *tab, Error *error) {
    Text body = {0};
    bool read = true;
    for (ShortString key; read && next_section(&text, &key, &body);) {
        OpenGame open = {.saved = starts_with(key.chars, "kept"),
                         .visiting = strstr(key.chars, "visiting"),
                         .detour = strstr(key.chars, "detour")};
        read = text_is_whole(&body, error) && saved_game_read(text_chars(&body), &open.game, error);
        if (read && tab->open.game.activity)
            tab_state_push(tab, tab->open);
        if (read)
            tab->open = open;
    }
    text_free(&body);
    return read && (tab->open.game.activity || fail(error, "The saved game is missing."));
}

/* Release 1.0 stored "trying: 1", "proof: 1" or "proof: 2". */
static const Mode *read_mode(Fields *fields) {
    static const Mode *const modes[] = {&retry_mode, &trees_mode, &duals_mode, &explore_mode};
    for (int i = 0; i < COUNT_OF(modes); i++)
        if (same(field(fields, "mode"), modes[i]->id))
            return modes[i];
    if (*field(fields, "trying"))
        return &retry_mode;
    if (*field(fields, "proof"))
        return same(field(fields, "proof"), "2") ? &duals_mode : &trees_mode;
    return NULL;
}

/* They are the open game's. Whether they fit it is found when they are next wanted. */
static void read_ideas(Fields *fields, const SavedGame *game, Ideas *ideas) {
    if (!*field(fields, "ideas"))
        return;
    ideas->game = game->id;
    ideas->count = next_int(fields, MOST_IDEAS);
    ideas->current = next_int(fields, ideas->count);
    ideas->plies = next_int(fields, MAX_PLACES);
    for (int i = 0; i < ideas->count; i++) {
        History *line = &ideas->lines[i];
        line->first = game->record.history.first;
        line->count = number_field(fields, short_printf("idea-%d", i + 1).chars, MAX_PLACES);
        for (int ply = 0; ply < line->count; ply++)
            line->moves[ply] = (uint16_t)next_int(fields, MAX_PLACES);
    }
}

bool tab_state_read(const char *text, TabState *tab, Error *error) {
    *tab = (TabState){.cursor = LATEST};
    Fields fields = {.text = text};
    bool read = check_format(&fields, "format", STORED_FORMAT, error);
    tab->visit_seed = seed_field(&fields, "visit-seed");
    tab->taking_turns = number_field(&fields, "taking-turns", 1);
    if (*field(&fields, "cursor"))
        tab->cursor = number_field(&fields, "cursor", MAX_PLACES);
    tab->mode = read_mode(&fields);
    read_id(field(&fields, "last-setup"), &tab->last_setup);
    read = read && read_games(text, tab, error);
    read_ideas(&fields, &tab->open.game, &tab->ideas);
    read = fields_close(&fields, read, error);
    if (!read)
        tab_state_free(tab);
    return read;
}
