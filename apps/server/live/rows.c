#include "live/rows.h"

#include <limits.h>
#include <string.h>

#include "core/registry.h"

typedef struct {
    const char *name;
    size_t offset;
    bool is_text;
    int most; /* its value, or its length */
} Column;

#define CHARS(name, member)                                                                        \
    { name, offsetof(Hosted, member), true, sizeof(((Hosted *)NULL)->member) - 1 }
#define NUMBER(name, member, most)                                                                 \
    { name, offsetof(Hosted, member), false, most }

/* One below the greatest, since each may be raised. */
enum { MOST_COUNTED = INT_MAX - 1 };

/* `game`, `record`, `changed` and `run` follow these. A change here needs a step in schema.c. */
static const Column columns[] = {
    CHARS("id", id),
    CHARS("origin", origin),
    CHARS("invite_hash", invite_hash),
    CHARS("next", next),
    CHARS("key_hash_0", seats[0].key_hash),
    CHARS("key_hash_1", seats[1].key_hash),
    CHARS("name_0", seats[0].name),
    CHARS("name_1", seats[1].name),
    CHARS("last_request_0", seats[0].last_request),
    CHARS("last_request_1", seats[1].last_request),
    NUMBER("ply", ply, MAX_PLACES),
    NUMBER("to_move", to_move, 1),
    NUMBER("outcome", outcome, ONGOING),
    NUMBER("revision", revision, MOST_COUNTED),
    NUMBER("turned", turned, MOST_COUNTED),
    NUMBER("taken_back", taken_back, MOST_COUNTED),
    NUMBER("offer", offer, REMATCH_OFFER),
    NUMBER("asker", asker, 1),
    NUMBER("declined", declined, 1),
    NUMBER("earlier_0", earlier[0], MOST_COUNTED),
    NUMBER("earlier_1", earlier[1], MOST_COUNTED),
    NUMBER("earlier_draws", earlier[DRAWN], MOST_COUNTED),
};

enum { GAME_COLUMN = COUNT_OF(columns), RECORD_COLUMN, CHANGED_COLUMN, RUN_COLUMN };

static void write_names(Text *sql, const char *prefix) {
    for (int i = 0; i < COUNT_OF(columns); i++)
        text_addf(sql, "%s%s, ", prefix, columns[i].name);
    text_addf(sql, "%sgame, %srecord", prefix, prefix);
}

void rows_write_listing(Text *sql) {
    text_add(sql, "SELECT ");
    write_names(sql, "");
    text_add(sql, " FROM games");
}

void rows_write_selection(Text *sql) {
    rows_write_listing(sql);
    text_add(sql, " WHERE id = ?");
}

/* Updating in place, and all but the id, lets a move write one page. */
void rows_write_insertion(Text *sql) {
    text_add(sql, "INSERT INTO games (");
    write_names(sql, "");
    text_add(sql, ", changed, run) VALUES (");
    write_names(sql, ":");
    text_add(sql, ", :changed, :run) ON CONFLICT (id) DO UPDATE SET ");
    for (int i = 1; i < COUNT_OF(columns); i++)
        text_addf(sql, "%s = :%s, ", columns[i].name, columns[i].name);
    text_add(sql, "game = :game, record = :record, changed = :changed, run = :run");
}

static int bind_text(sqlite3_stmt *insertion, int column, const char *chars) {
    return sqlite3_bind_text(insertion, column + 1, chars, -1, SQLITE_STATIC);
}

int row_bind(sqlite3_stmt *insertion, const Hosted *game, const Run *run) {
    /* Binding a number cannot fail. */
    sqlite3_bind_int64(insertion, CHANGED_COLUMN + 1, run_clock(run));
    sqlite3_bind_int64(insertion, RUN_COLUMN + 1, run->number);
    int result = bind_text(insertion, GAME_COLUMN, game->game->id);
    for (int i = 0; i < COUNT_OF(columns) && result == SQLITE_OK; i++) {
        const void *member = (const char *)game + columns[i].offset;
        result = columns[i].is_text ? bind_text(insertion, i, member)
                                    : sqlite3_bind_int(insertion, i + 1, *(const int *)member);
    }
    return result == SQLITE_OK ? bind_text(insertion, RECORD_COLUMN, text_chars(&game->record))
                               : result;
}

static bool read_column(sqlite3_stmt *selection, int index, Hosted *game) {
    const Column *column = &columns[index];
    void *member = (char *)game + column->offset;
    if (!column->is_text) {
        sqlite3_int64 number = sqlite3_column_int64(selection, index);
        *(int *)member = (int)number;
        return number >= 0 && number <= column->most;
    }
    const unsigned char *chars = sqlite3_column_text(selection, index);
    int length = sqlite3_column_bytes(selection, index);
    if (!chars || length > column->most)
        return false;
    memcpy(member, chars, (size_t)length);
    return true;
}

bool row_read(sqlite3_stmt *selection, Hosted *game) {
    for (int i = 0; i < COUNT_OF(columns); i++)
        if (!read_column(selection, i, game))
            return false;
    const char *game_id = (const char *)sqlite3_column_text(selection, GAME_COLUMN);
    const char *record = (const char *)sqlite3_column_text(selection, RECORD_COLUMN);
    Error unheard;
    if (!game_id || !record || !find_game(game_id, &game->game, &unheard))
        return false;
    text_add(&game->record, record);
    return true;
}
