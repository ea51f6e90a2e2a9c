#include "live/rows.h"

#include <string.h>

#include "core/registry.h"

char *select_statement(const Table *table, int version, const char *where) {
    sqlite3_str *sql = sqlite3_str_new(NULL);
    for (int i = 0; i < table->count; i++)
        sqlite3_str_appendf(sql, "%s %s", i ? "," : "SELECT",
                            table->columns[i].since <= version ? table->columns[i].name : "''");
    sqlite3_str_appendf(sql, " FROM %s %s", table->name, where);
    return sqlite3_str_finish(sql);
}

/* An upsert that leaves the key alone lets a move write a single page. */
char *upsert_statement(const Table *table) {
    sqlite3_str *sql = sqlite3_str_new(NULL);
    sqlite3_str_appendf(sql, "INSERT INTO %s", table->name);
    for (int i = 0; i < table->count; i++)
        sqlite3_str_appendf(sql, "%s%s", i ? ", " : " (", table->columns[i].name);
    for (int i = 0; i < table->count; i++)
        sqlite3_str_appendf(sql, "%s?%d", i ? ", " : ") VALUES (", i + 1);
    for (int i = table->key_count; i < table->count; i++)
        sqlite3_str_appendf(sql, "%s%s = ?%d",
                            i > table->key_count ? ", " : ") ON CONFLICT DO UPDATE SET ",
                            table->columns[i].name, i + 1);
    return sqlite3_str_finish(sql);
}

static int bind_history(sqlite3_stmt *upsert, int number, const History *history) {
    unsigned char bytes[2 * MAX_PLACES];
    for (int i = 0; i < 2 * history->count; i++)
        bytes[i] = (unsigned char)(history->moves[i / 2] >> (i % 2 * 8));
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return sqlite3_bind_blob(upsert, number, bytes, 2 * history->count, SQLITE_TRANSIENT);
}

static int bind_column(sqlite3_stmt *upsert, int number, ColumnKind kind, const void *member) {
    if (kind == INT_COLUMN)
        return sqlite3_bind_int(upsert, number, *(const int *)member);
    if (kind == INT64_COLUMN)
        return sqlite3_bind_int64(upsert, number, *(const int64_t *)member);
    if (kind == HISTORY_COLUMN)
        return bind_history(upsert, number, member);
    const char *chars = kind == TEXT_COLUMN   ? text_chars(member)
                        : kind == GAME_COLUMN ? (*(const Game *const *)member)->id
                                              : member;
    return sqlite3_bind_text(upsert, number, chars, -1, SQLITE_STATIC);
}

int row_bind(const Table *table, sqlite3_stmt *upsert, const void *row) {
    int result = SQLITE_OK;
    for (int i = 0; i < table->count && result == SQLITE_OK; i++)
        result = bind_column(upsert, i + 1, table->columns[i].kind,
                             (const char *)row + table->columns[i].offset);
    return result;
}

static bool read_history(sqlite3_stmt *selection, int index, History *history) {
    const unsigned char *bytes = sqlite3_column_blob(selection, index);
    int length = bytes ? sqlite3_column_bytes(selection, index) : 0;
    if (length > 2 * MAX_PLACES)
        return false;
    for (int i = 0; i + 1 < length; i += 2)
        history->moves[history->count++] = (uint16_t)(bytes[i] | bytes[i + 1] << 8);
    return true;
}

static bool read_column(sqlite3_stmt *selection, int index, const Column *column, void *member) {
    if (column->kind == INT_COLUMN) {
        sqlite3_int64 number = sqlite3_column_int64(selection, index);
        *(int *)member = (int)number;
        return number >= 0 && number <= column->most;
    }
    if (column->kind == INT64_COLUMN) {
        int64_t number = *(int64_t *)member = sqlite3_column_int64(selection, index);
        return number > INT64_MIN / 4 && number < INT64_MAX / 4;
    }
    if (column->kind == HISTORY_COLUMN)
        return read_history(selection, index, member);
    const char *chars = (const char *)sqlite3_column_text(selection, index);
    int length = sqlite3_column_bytes(selection, index);
    Error ignored;
    if (!chars || (column->kind == CHARS_COLUMN && length > column->most))
        return false;
    if (column->kind == GAME_COLUMN)
        return find_game(chars, member, &ignored);
    if (column->kind == TEXT_COLUMN)
        text_add(member, chars);
    else
        memcpy(member, chars, (size_t)length);
    return true;
}

bool row_read(const Table *table, sqlite3_stmt *selection, void *row) {
    for (int i = 0; i < table->count; i++)
        if (!read_column(selection, i, &table->columns[i], (char *)row + table->columns[i].offset))
            return false;
    return true;
}
