#include "saving.h"

#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "replacing.h"
#include "store/backup.h"
#include "store/import.h"
#include "store/saved_game_text.h"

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
        replace_with_care(input, path, game, &bytes, said, error);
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
    Text device = {0}; /* the page's settings, which mean nothing here */
    bool read = read_file(path, &bytes, error);
    if (read) {
        controller_end(controller, controller_begin(controller) &&
                                       import_whole_file(controller->session, text_chars(&bytes),
                                                         bytes.length, false, &device));
        say(said, "%s", controller_reply(controller));
    }
    text_free(&bytes);
    text_free(&device);
    return read;
}

bool is_file_command(const char *word) {
    return same(word, "save") || same(word, "backup") || same(word, "load");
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
