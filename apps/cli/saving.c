/* The terminal's save, backup and load commands, which never silently lose a file's text. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "console.h"
#include "files.h"
#include "record/read.h"
#include "store/backup.h"
#include "store/import.h"
#include "store/saved_game_text.h"

/* What replacing a file would lose. */
typedef enum { LOSES_NOTHING, LOSES_SOMETHING_ELSE, LOSES_REMARKS, LOSES_GAMES } Loss;

/* Two runs with the same seed give out the same ids, so the moves must agree too. */
static bool is_earlier_state(const SavedGame *old, const SavedGame *game) {
    Record whole = game->record;
    whole.history.count += game->undone;
    Relation relation = record_relation(&whole, &old->record);
    return (relation == RECORD_SAME || relation == RECORD_AHEAD) &&
           (!old->id.family || id_equal(old->id, game->id));
}

/* Takes over the record. */
static Loss loss_of_record(Record record, const char *text, const SavedGame *game) {
    bool remarked = has_remarks(text, &record);
    SavedGame old;
    Error unused;
    if (!saved_game_from_record(record, &old, &unused))
        return remarked ? LOSES_REMARKS : LOSES_SOMETHING_ELSE;
    bool earlier = game && is_earlier_state(&old, game);
    bool same_notes =
        earlier && same(text_chars(&old.record.notes), text_chars(&game->record.notes));
    /* Somebody may have added a header to the file since it was saved. */
    remarked |= earlier && !same_notes && old.id.family && old.record.notes.length > 0;
    saved_game_free(&old);
    if (remarked)
        return LOSES_REMARKS;
    return same_notes ? LOSES_NOTHING : LOSES_SOMETHING_ELSE;
}

static Loss loss_of_file(const char *path, const SavedGame *game) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return LOSES_NOTHING;
    RecordFile file;
    Record record;
    Error error = {0};
    Loss loss = LOSES_SOMETHING_ELSE;
    bool opened = record_file_open(&file, path, &error);
    if (opened && file.games.count > 1)
        loss = LOSES_GAMES;
    else if (opened && record_read(text_chars(&file.bytes), file.bytes.length, &record, &error))
        loss = loss_of_record(record, text_chars(&file.games.text), game);
    else if (is_out_of_memory(&error))
        loss = LOSES_REMARKS;
    record_file_close(&file);
    return loss;
}

static const char *describe(Loss loss, const SavedGame *game) {
    if (loss == LOSES_REMARKS)
        return "has comments or other text that saving would drop";
    if (loss == LOSES_GAMES)
        return "holds several games";
    return game && is_unseated(game) ? "differs from this setup" : "holds something else";
}

static bool confirm_replacing(Input *input, const char *path, const char *warning, Error *error) {
    printf("%s %s. Replace it? Type yes or no.\n", shown_path(path).chars, warning);
    fflush(stdout);
    Line answer = {""};
    input_read(input, &answer);
    simplify(answer.chars);
    drop_final_punctuation(answer.chars);
    return is_listed("yes y", answer.chars) ||
           fail(error, "Nothing was saved, and the file is unchanged.");
}

/* Numbered as by `cp --backup`. A hard link keeps the file's mode, and replaces no other. */
static bool keep_old_file(const char *path, Text *copy, Error *error) {
    for (int number = 1;; number++) {
        text_clear(copy);
        text_addf(copy, "%s.~%d~", path, number);
        if (!text_is_whole(copy, error))
            return false;
        if (linkat(AT_FDCWD, path, AT_FDCWD, copy->chars, AT_SYMLINK_FOLLOW) == 0)
            return true;
        if (errno != EEXIST)
            return fail(error,
                        "Cannot save %s: it has text that would be lost, and no copy can be kept: "
                        "%s. Choose another name.",
                        shown_path(path).chars, strerror(errno));
    }
}

/* Writes `bytes`, which hold `game`, or a backup if that is NULL. At a terminal, it asks before
 * replacing anything but an earlier state of the game. In a script it cannot ask, so it keeps a
 * copy of a file that has remarks or several games. */
static bool replace_safely(Input *input, const char *path, const SavedGame *game, const Text *bytes,
                           Text *said, Error *error) {
    Loss loss = loss_of_file(path, game);
    if (loss != LOSES_NOTHING && isatty(STDIN_FILENO))
        return confirm_replacing(input, path, describe(loss, game), error) &&
               write_file_atomically(path, bytes, error);
    if (loss == LOSES_NOTHING || loss == LOSES_SOMETHING_ELSE)
        return write_file_atomically(path, bytes, error);
    Text copy = {0};
    bool kept = keep_old_file(path, &copy, error);
    bool saved = kept && write_file_atomically(path, bytes, error);
    if (saved)
        say(said, "The old file %s, so it is kept as %s.", describe(loss, game),
            shown_path(copy.chars).chars);
    else if (kept)
        unlink(copy.chars);
    text_free(&copy);
    return saved;
}

/* A path as a person types it: perhaps in quotes, perhaps from the home folder. */
static bool read_path(const char *typed, const char *command, Text *path, Error *error) {
    size_t length = strlen(typed);
    while (length > 0 && strchr(" \t", typed[length - 1]))
        length--;
    if (length >= 2 && strchr("\"'", *typed) && typed[length - 1] == *typed) {
        typed++;
        length -= 2;
    }
    if (length == 0 || (length == 1 && *typed == '-'))
        return fail(error, "Name a file, as in %s game.txt.", command);
    const char *home = getenv("HOME");
    bool from_home = home && starts_with(typed, "~/");
    text_addf(path, "%s%.*s", from_home ? home : "", (int)length - from_home, typed + from_home);
    return text_is_whole(path, error);
}

/* `game` is NULL for a backup. */
static bool save(const Session *session, const SavedGame *game, Input *input, const char *path,
                 Text *said, Error *error) {
    Text bytes = {0};
    if (game)
        saved_game_export(game, &bytes);
    else
        backup_write(session_library(session), "", &bytes);
    bool saved =
        text_is_whole(&bytes, error) &&
        (bytes.length <= MAX_BACKUP ||
         fail(error,
              "Nothing was saved: a backup of these games would be over the limit of 32 MiB.")) &&
        replace_safely(input, path, game, &bytes, said, error);
    text_free(&bytes);
    int count = game ? game->record.history.count : library_size(session_library(session));
    if (saved && game && is_unseated(game))
        say(said, "Saved the setup.");
    else if (saved)
        say(said, "Saved %d %s%s.", count, game ? "move" : "game", plural(count));
    return saved;
}

static bool load(Controller *controller, const char *path, Text *said, Error *error) {
    Text bytes = {0};
    bool read = read_file(path, &bytes, error);
    if (read) {
        controller_end(controller, controller_begin(controller) &&
                                       import_whole_file(controller->session, text_chars(&bytes),
                                                         bytes.length, false, NULL));
        say(said, "%s", controller_reply(controller));
    }
    text_free(&bytes);
    return read;
}

bool is_file_command(const char *word) {
    return is_listed("save backup load", word);
}

void run_file_command(Controller *controller, Input *input, const char *word, const char *rest,
                      Text *said) {
    const SavedGame *game = same(word, "save") ? open_game(controller->session) : NULL;
    Text path = {0};
    Error error;
    if (!read_path(rest, word, &path, &error) ||
        !(same(word, "load") ? load(controller, path.chars, said, &error)
                             : save(controller->session, game, input, path.chars, said, &error)))
        say(said, "%s", error.message);
    text_free(&path);
}
