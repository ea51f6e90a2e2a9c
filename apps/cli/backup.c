/* crisscross backup and crisscross restore: the server's live games, to a file and back. */
#include "live/backup.h"
#include "cli.h"
#include "files.h"

static int transfer(const Arguments *arguments, bool is_restore) {
    DataFile database;
    DataFile backup;
    Error cause;
    Error error;
    if (!data_file_find(&database, arguments->options[OPTION_DATA], &cause) ||
        !data_file_find(&backup, arguments->operands[0], &cause)) {
        error_set(&error, "Nothing was copied: %s.", cause.message);
        return report_failure(&error);
    }
    Name from = shown_path(is_restore ? backup.path : database.path);
    Name to = shown_path(is_restore ? database.path : backup.path);
    int games;
    if (is_restore ? !database_restore(&backup, &database, &games, &cause)
                   : !database_back_up(&database, &backup, &games, &cause)) {
        error_set(&error, "Cannot copy %s to %s: %s.", from.chars, to.chars, cause.message);
        return report_failure(&error);
    }
    Text text = {0};
    text_addf(&text, "Copied %d game%s from %s to %s.\n", games, plural(games), from.chars,
              to.chars);
    return print_result(&text);
}

static int run_backup(const Arguments *arguments) {
    return transfer(arguments, false);
}

static int run_restore(const Arguments *arguments) {
    return transfer(arguments, true);
}

const Subcommand backup_command = {
    .name = "backup",
    .summary = "Copy the server's live games to a file",
    .operands = "FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = TAKES(DATA),
    .details = "Games go on meanwhile. Only you can read the file.",
    .example = "crisscross backup live-backup.db",
    .run = run_backup,
};

const Subcommand restore_command = {
    .name = "restore",
    .summary = "Replace the server's live games with a backup's",
    .operands = "FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = TAKES(DATA),
    .details = "Stop the server first. Players' browsers put back the moves made since the backup.",
    .example = "crisscross restore live-backup.db",
    .run = run_restore,
};
