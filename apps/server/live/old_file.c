#include "live/old_file.h"

#include <arpa/inet.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "live/schema.h"

static bool is_empty(const DataFile *file) {
    return lseek(file->descriptor, 0, SEEK_END) == 0;
}

typedef enum { OTHER_FILE, BACKUP_FILE, WORKING_FILE } FileKind;

/* A server or a restore puts a database in WAL mode for good, and a backup is never in it. SQLite's
 * header tells, even if the rest is damaged. */
static FileKind kind_of(const char *path) {
    enum { WRITE_VERSION_AT = 18, WAL_MODE = 2, APPLICATION_ID_AT = 68, HEADER_SIZE = 100 };
    unsigned char header[HEADER_SIZE];
    uint32_t id = htonl(APPLICATION_ID);
    FILE *file = fopen(path, "rb");
    bool is_ours = file && fread(header, sizeof header, 1, file) == 1 &&
                   memcmp(header + APPLICATION_ID_AT, &id, sizeof id) == 0;
    if (file)
        fclose(file);
    if (has_side_files(path) || (is_ours && header[WRITE_VERSION_AT] == WAL_MODE))
        return WORKING_FILE;
    return is_ours ? BACKUP_FILE : OTHER_FILE;
}

bool may_back_up_over(const DataFile *old, Error *error) {
    FileKind kind = kind_of(old->path);
    if (kind == WORKING_FILE)
        return fail(error, "that would replace a working database, and not an earlier backup");
    return kind == BACKUP_FILE || is_empty(old) ||
           fail(error, "that would replace a file that is not an earlier backup");
}

bool may_restore_over(const DataFile *old, const DataFile *source, Error *error) {
    if (kind_of(old->path) == BACKUP_FILE && kind_of(source->path) == WORKING_FILE)
        return fail(error, "that would replace a backup with a working database");
    /* SQLite would delete an empty file's log. */
    if (is_empty(old))
        return true;
    Sql sql;
    int version = 0;
    bool refused = sql_open(&sql, old->path, old->noun) && !schema_check(&sql, &version) &&
                   (version == FOREIGN_SCHEMA || sqlite3_errcode(sql.sqlite) == SQLITE_BUSY);
    sqlite3_close(sql.sqlite);
    return !refused || fail(error, "%s", sql.failure.chars);
}

/* Numbered as by `cp --backup`. With a hard link, the claim on the first name never lapses. */
bool keep_old_file(const DataFile *old, Path *kept, Error *error) {
    if (is_empty(old) && !has_side_files(old->path))
        return true;
    int number = 0;
    do
        *kept = path_with(old->path, short_printf(".~%d~", ++number).chars);
    while (access(kept->chars, F_OK) == 0 || has_side_files(kept->chars));
    return (link(old->path, kept->chars) == 0 && move_side_files(old->path, kept->chars)) ||
           fail(error, "%s cannot be kept under another name (%s)", old->noun, strerror(errno));
}
