/* Reads records within size limits, and writes files atomically. */
#include "files.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/unicode.h"
#include "record/bare.h"
#include "store/backup.h"
#include "store/import.h"

ShortString shown_path(const char *path) {
    enum { MOST_SHOWN = 45 };
    size_t length = strlen(path);
    if (length <= MOST_SHOWN)
        return quoted(path);
    return quoted(short_printf("...%s", path + length - MOST_SHOWN).chars);
}

static ShortString source_name(const char *path) {
    return same(path, "-") ? (ShortString){"Standard input"} : shown_path(path);
}

/* `match --records` can write a file of any size. A pipe may never end, so it is still limited. */
static size_t limit_for(FILE *file, const Text *bytes) {
    struct stat status;
    bool ends = fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode);
    return ends && !is_backup(bytes->chars) && is_collection(bytes->chars, bytes->length)
               ? SIZE_MAX
               : import_limit(bytes->chars, bytes->length);
}

static bool read_within_limit(FILE *file, const char *path, Text *bytes, Error *error) {
    char block[16384];
    size_t limit = MAX_RECORD;
    for (size_t count; !bytes->failed && (count = fread(block, 1, sizeof block, file)) > 0;) {
        text_add_bytes(bytes, block, count);
        if (bytes->length > limit)
            limit = limit_for(file, bytes);
        if (bytes->length > limit)
            return fail(error,
                        "%s is too large: the limit is 1 MiB, or 32 MiB for a backup or for "
                        "several games from a pipe.",
                        source_name(path).chars);
    }
    return !ferror(file) ||
           fail(error, "Cannot read %s: %s.", shown_path(path).chars, strerror(errno));
}

bool read_file(const char *path, Text *bytes, Error *error) {
    FILE *file = same(path, "-") ? stdin : fopen(path, "rb");
    if (!file && (has_link(path) || game_of_bare_moves(path))) {
        text_add(bytes, path);
        return text_is_whole(bytes, error);
    }
    if (!file)
        return fail(error, "Cannot read %s: %s.", shown_path(path).chars, strerror(errno));
    bool read = read_within_limit(file, path, bytes, error);
    if (file != stdin)
        fclose(file);
    return read && text_is_whole(bytes, error);
}

bool is_same_file(const char *source, const char *target) {
    struct stat read;
    struct stat written;
    return (same(source, "-") ? fstat(STDIN_FILENO, &read) : stat(source, &read)) == 0 &&
           stat(target, &written) == 0 && read.st_dev == written.st_dev &&
           read.st_ino == written.st_ino;
}

bool record_file_open(RecordFile *file, const char *path, Error *error) {
    *file = (RecordFile){.path = path};
    return read_file(path, &file->bytes, error) &&
           collection_open(&file->games, text_chars(&file->bytes), file->bytes.length, error) &&
           (!is_backup(text_chars(&file->games.text)) ||
            fail(error, "That is a backup of many games. To read it, type load FILE in a game."));
}

void record_file_close(RecordFile *file) {
    collection_close(&file->games);
    text_free(&file->bytes);
}

bool record_file_next(RecordFile *file, Record *record, Error *error) {
    Reading reading = {0};
    Error cause;
    bool read = collection_next(&file->games, record, &reading, &cause);
    if (!read)
        error_set(error, "%s%s: %s", source_name(file->path).chars,
                  cause.line ? short_printf(", line %d", cause.line).chars : "", cause.message);
    for (const char *line = text_chars(&reading.warnings.text); read && *line;
         line = after_line(line))
        fprintf(stderr, "crisscross: warning: %.*s\n", (int)strcspn(line, "\n"), line);
    reading_free(&reading);
    return read;
}

bool read_record_file(const char *path, Record *record, Error *error) {
    RecordFile file;
    bool read = record_file_open(&file, path, error) &&
                (file.games.count == 1 ||
                 fail(error,
                      "%s holds several games, %d in all, and this takes one. To read them all, "
                      "use crisscross review, or type load FILE in a game.",
                      source_name(path).chars, file.games.count)) &&
                record_file_next(&file, record, error);
    record_file_close(&file);
    return read;
}

/* These return 0, or the errno of the failure. */

static int replace_file(const char *target, mode_t mode, const Text *bytes) {
    char temporary[PATH_MAX];
    const char *slash = strrchr(target, '/');
    int folder_length = slash ? (int)(slash + 1 - target) : 0;
    if (snprintf(temporary, sizeof temporary, "%.*s.crisscross-XXXXXX", folder_length, target) >=
        (int)sizeof temporary)
        return ENAMETOOLONG;
    int file = mkstemp(temporary);
    if (file < 0)
        return errno;
    (void)fchmod(file, mode); /* some file systems have no modes */
    int failure = dprintf(file, "%s", text_chars(bytes)) < 0 || fsync(file) != 0 ? errno : 0;
    if (close(file) != 0 && !failure)
        failure = errno;
    if (!failure && rename(temporary, target) != 0)
        failure = errno;
    if (failure)
        unlink(temporary);
    return failure;
}

/* Unlike realpath, this also finds where a dangling link points. */
static int follow_links(const char *path, char target[PATH_MAX]) {
    enum { MOST_LINKS = 40 }; /* as in Linux */
    if (snprintf(target, PATH_MAX, "%s", path) >= PATH_MAX)
        return ENAMETOOLONG;
    for (int links = 0; links <= MOST_LINKS; links++) {
        char next[PATH_MAX];
        ssize_t length = readlink(target, next, sizeof next);
        if (length < 0)
            return errno == EINVAL || errno == ENOENT ? 0 : errno;
        /* A relative link starts from the folder that holds it. */
        const char *slash = *next == '/' ? NULL : strrchr(target, '/');
        size_t folder_length = slash ? (size_t)(slash + 1 - target) : 0;
        if (folder_length + (size_t)length >= PATH_MAX)
            return ENAMETOOLONG;
        memcpy(target + folder_length, next, (size_t)length);
        target[folder_length + (size_t)length] = '\0';
    }
    return ELOOP;
}

bool write_file_atomically(const char *path, const Text *bytes, Error *error) {
    mode_t mask = umask(0);
    umask(mask);
    struct stat old;
    bool exists = stat(path, &old) == 0;
    /* A link that the system refuses to follow must not be followed by hand. */
    int failure = exists || errno == ENOENT ? 0 : errno;
    if (exists && !S_ISREG(old.st_mode))
        return fail(error, "Cannot save %s: it is not an ordinary file.", shown_path(path).chars);
    if (exists && access(path, W_OK) != 0)
        failure = errno;
    char target[PATH_MAX];
    if (!failure)
        failure = follow_links(path, target);
    if (!failure)
        failure = replace_file(target, exists ? old.st_mode & 0777 : 0666 & ~mask, bytes);
    const char *cause = failure == ELOOP ? "its symbolic links form a loop, or too long a chain"
                                         : strerror(failure);
    return !failure || fail(error, "Cannot save %s: %s.%s", shown_path(path).chars, cause,
                            exists ? " The old file is unchanged." : "");
}
