/* crisscross backup and crisscross restore: the server's live games, to a file and back. */
#include <signal.h>

#include "cli.h"
#include "files.h"
#include "live/backup.h"

static volatile sig_atomic_t stop_signal;

static void note_stop(int number) {
    stop_signal = number;
}

/* Defers them, so that an unfinished copy is removed first. A signal that is ignored, as under
 * nohup, stays ignored. */
static void defer_stop_signals(void) {
    static const int stops[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    for (int i = 0; i < COUNT_OF(stops); i++)
        if (signal(stops[i], note_stop) == SIG_IGN)
            signal(stops[i], SIG_IGN);
}

static int copy_and_report(const Arguments *arguments, bool is_restore) {
    DataFile database;
    DataFile backup;
    Error cause;
    Error error;
    if (!data_file_find(&database, arguments->options[OPTION_DATA], &cause) ||
        !data_file_find(&backup, arguments->operands[0], &cause)) {
        error_set(&error, "Nothing was copied: %s.", cause.message);
        return report_failure(&error);
    }
    backup.noun = "the backup";
    DataFile *from = is_restore ? &backup : &database;
    DataFile *to = is_restore ? &database : &backup;
    Transfer transfer = {.is_restore = is_restore, .stop = &stop_signal};
    if (!transfer_games(from, to, &transfer, &cause)) {
        error_set(&error, "Cannot copy %s to %s: %s.", shown_path(from->path).chars,
                  shown_path(to->path).chars, cause.message);
        return report_failure(&error);
    }
    Text text = {0};
    int games = transfer.games;
    say(&text, "Copied %d game%s from %s to %s.", games, plural(games),
        shown_path(from->path).chars, shown_path(to->path).chars);
    if (transfer.kept.chars[0])
        say(&text, "The old file is kept as %s.", shown_path(transfer.kept.chars).chars);
    text_add(&text, "\n");
    return print_result(&text);
}

static int run(const Arguments *arguments, bool is_restore) {
    defer_stop_signals();
    int status = copy_and_report(arguments, is_restore);
    if (stop_signal) {
        signal(stop_signal, SIG_DFL);
        raise(stop_signal);
    }
    return status;
}

static int run_backup(const Arguments *arguments) {
    return run(arguments, false);
}

static int run_restore(const Arguments *arguments) {
    return run(arguments, true);
}

const Subcommand backup_command = {
    .name = "backup",
    .summary = "Copy the server's live games to a file",
    .operands = "FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = TAKES(DATA),
    .details = "Games go on meanwhile. Only you can read the file.\n"
               "It replaces nothing but an earlier backup.",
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
    .details = "Stop the server first. The old database is kept, under a numbered name.\n"
               "Players' browsers put back the moves made since the backup.",
    .example = "crisscross restore live-backup.db",
    .run = run_restore,
};
