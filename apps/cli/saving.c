#include "saving.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli.h"
#include "files.h"
#include "store/backup.h"
#include "store/import.h"
#include "store/kept_text.h"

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
    bool from_home = home && strncmp(typed, "~/", 2) == 0;
    text_addf(path, "%s%.*s", from_home ? home : "", (int)length - from_home, typed + from_home);
    return text_is_whole(path, error);
}

/* Whether replacing these bytes would lose nothing but an earlier state of the same game. */
static bool holds_game(const Text *bytes, const Kept *game) {
    Record record;
    Kept old;
    Error unused;
    if (!record_read(text_chars(bytes), bytes->length, &record, &unused) ||
        !kept_from_record(record, &old, &unused))
        return false;
    /* Runs with one seed give out the same ids, so the moves must agree too. */
    Record whole = game->record;
    whole.history.count += game->undone;
    Relation relation = record_relation(&whole, &old.record);
    bool same_game =
        (relation == RECORD_SAME || relation == RECORD_AHEAD) &&
        (old.id.family ? id_equal(old.id, game->id)
                       : same(text_chars(&old.record.notes), text_chars(&whole.notes)));
    kept_free(&old);
    return same_game;
}

/* A person is asked before something else is replaced. A script is not. */
static bool may_replace(Input *input, const char *path, const Kept *game) {
    struct stat file;
    if (!isatty(STDIN_FILENO) || stat(path, &file) != 0 || !S_ISREG(file.st_mode) ||
        file.st_size == 0)
        return true;
    Text bytes = {0};
    Error unused;
    bool harmless = game && read_file(path, &bytes, &unused) && holds_game(&bytes, game);
    text_free(&bytes);
    if (harmless)
        return true;
    printf("%s %s. Replace it? Type yes or no.\n", shown_path(path).chars,
           game && is_unseated(game) ? "differs from this setup" : "holds something else");
    fflush(stdout);
    Line answer;
    if (!input_read(input, &answer))
        return false;
    simplify(answer.chars);
    drop_final_punctuation(answer.chars);
    return same(answer.chars, "yes") || same(answer.chars, "y");
}

/* `game` is NULL for a backup. */
static bool save(const Session *session, const Kept *game, Input *input, const char *path,
                 Text *said, Error *error) {
    if (!may_replace(input, path, game))
        return fail(error, "Nothing was saved, and the file is unchanged.");
    Text bytes = {0};
    if (game)
        kept_export(game, &bytes);
    else
        backup_write(&session->library, "", &bytes);
    bool saved = text_is_whole(&bytes, error) && write_file_atomically(path, &bytes, error);
    text_free(&bytes);
    int count = game ? game->record.history.count : library_size(&session->library);
    if (saved && game && is_unseated(game))
        say(said, "Saved the setup.");
    else if (saved)
        say(said, "Saved %d %s%s.", count, game ? "move" : "game", plural(count));
    return saved;
}

static bool load(Conversation *talk, const char *path, Text *said, Error *error) {
    Text bytes = {0};
    Text device = {0}; /* the page's settings, which mean nothing here */
    bool read = read_file(path, &bytes, error);
    if (read) {
        conversation_end(talk,
                         conversation_begin(talk) && import_file(&talk->session, text_chars(&bytes),
                                                                 bytes.length, false, &device));
        say(said, "%s", conversation_reply(talk));
    }
    text_free(&bytes);
    text_free(&device);
    return read;
}

bool is_file_command(const char *word) {
    return same(word, "save") || same(word, "backup") || same(word, "load");
}

void run_file_command(Conversation *talk, Input *input, const char *word, const char *rest,
                      Text *said) {
    const Kept *game = same(word, "save") ? open_game(&talk->session) : NULL;
    Text path = {0};
    Error error;
    if (!read_path(rest, word, &path, &error) ||
        !(same(word, "load") ? load(talk, path.chars, said, &error)
                             : save(&talk->session, game, input, path.chars, said, &error)))
        say(said, "%s", error.message);
    text_free(&path);
}
