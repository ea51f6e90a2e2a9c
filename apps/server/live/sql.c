/* Runs SQL, and words SQLite's failures for players. */
#include "live/sql.h"

#include <errno.h>
#include <string.h>

#include "live/digest.h"

enum { LOCK_TIMEOUT_MS = 2000 };

ShortString sql_cause(const Sql *sql, int result) {
    int cause = errno;
    switch (result) {
    case SQLITE_FULL:
        return short_printf("the server's disk is full");
    case SQLITE_BUSY:
        return short_printf("another program has locked the database");
    case SQLITE_NOTADB:
        return short_printf("%s is not a database", sql->noun);
    case SQLITE_CORRUPT:
        return short_printf("%s is damaged", sql->noun);
    case SQLITE_INTERRUPT:
        return short_printf("it was interrupted");
    case SQLITE_IOERR:
        if (cause == ENOSPC || cause == EDQUOT || cause == EFBIG)
            return short_printf("the server's disk is full (%s)", strerror(cause));
        return short_printf("the server's disk has failed to read or write");
    default:
        return short_printf("the database failed (%s)", sqlite3_errstr(result));
    }
}

bool sql_check(Sql *sql, int result) {
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return true;
    if (!sql->failure.chars[0])
        sql->failure = sql_cause(sql, result);
    return false;
}

bool sql_open(Sql *sql, const char *path, const char *noun) {
    *sql = (Sql){.noun = noun};
    return sql_check(sql, sqlite3_open_v2(path, &sql->sqlite, SQLITE_OPEN_READWRITE, NULL)) &&
           sql_check(sql, sqlite3_busy_timeout(sql->sqlite, LOCK_TIMEOUT_MS));
}

bool sql_prepare(Sql *sql, char *statement, sqlite3_stmt **prepared) {
    bool done =
        sql_check(sql, statement ? sqlite3_prepare_v2(sql->sqlite, statement, -1, prepared, NULL)
                                 : SQLITE_NOMEM);
    sqlite3_free(statement);
    return done;
}

bool sql_run(Sql *sql, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *statements = sqlite3_vmprintf(format, values);
    va_end(values);
    bool ran = sql_check(sql, statements ? sqlite3_exec(sql->sqlite, statements, NULL, NULL, NULL)
                                         : SQLITE_NOMEM);
    sqlite3_free(statements);
    return ran;
}

bool sql_query(Sql *sql, int count, sqlite3_int64 *numbers, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *query = sqlite3_vmprintf(format, values);
    va_end(values);
    sqlite3_stmt *prepared = NULL;
    bool answered = sql_prepare(sql, query, &prepared) && sql_check(sql, sqlite3_step(prepared));
    for (int i = 0; i < count; i++)
        numbers[i] = answered ? sqlite3_column_int64(prepared, i) : 0;
    sqlite3_finalize(prepared);

    return answered;
}

bool sql_collect(Sql *sql, Text *ids, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *query = sqlite3_vmprintf(format, values);
    va_end(values);
    sqlite3_stmt *rows = NULL;
    if (!sql_prepare(sql, query, &rows))
        return false;
    int result;
    while ((result = sqlite3_step(rows)) == SQLITE_ROW) {
        const unsigned char *id = sqlite3_column_text(rows, 0);
        if (id && sqlite3_column_bytes(rows, 0) == DIGEST_LENGTH)
            text_add(ids, (const char *)id);
    }
    bool collected = sql_check(sql, result);
    sqlite3_finalize(rows);
    return collected;
}
