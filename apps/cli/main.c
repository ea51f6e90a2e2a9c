/* Picks the subcommand. */
#include <locale.h>
#include <signal.h>
#include <stdio.h>

#include "cli.h"
#include "core/unicode.h"

static const Subcommand *const subcommands[] = {
    &serve_command,      &play_command,   &analyze_command, &review_command, &match_command,
    &tournament_command, &survey_command, &engine_command,  &backup_command, &restore_command,
};

static void write_overview(Text *text) {
    text_add(text,
             "Usage: crisscross COMMAND [OPTIONS]\n\n"
             "Crossways (Bridg-It), Crossed Corners, Four-in-a-Row and Gomoku.\n\nCommands:\n");
    for (int i = 0; i < COUNT_OF(subcommands); i++)
        text_addf(text, "  %-11s %s\n", subcommands[i]->name, subcommands[i]->summary);
    text_add(text, "\nEach command has --help. crisscross --version gives the version.\n\n"
                   "Example:\n  crisscross play crossways\n");
}

int main(int argc, char **argv) {
    /* Characters only: numbers keep their decimal point in JSON and CSV. */
    setlocale(LC_CTYPE, "");
    /* A closed pipe or a file size limit becomes an error that can be reported. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    const char *name = argc > 1 ? argv[1] : "";
    bool asks_help = same(name, "help") || same(name, "--help") || same(name, "-h");
    for (int i = 0; i < COUNT_OF(subcommands); i++) {
        if (same(name, subcommands[i]->name))
            return run_subcommand(subcommands[i], argc - 1, argv + 1);
        if (asks_help && argc > 2 && same(argv[2], subcommands[i]->name))
            return run_subcommand(subcommands[i], 2, (char *[]){argv[2], "--help", NULL});
    }
    Text text = {0};
    if (same(name, "--version")) {
        text_addf(&text, "crisscross %s\n", crisscross_version());
        return print_result(&text);
    }
    if (argc > 1 && !asks_help)
        text_addf(&text, "crisscross: There is no command %s.\n\n", quoted(name).chars);
    write_overview(&text);
    if (asks_help)
        return print_result(&text);
    fputs(text_chars(&text), stderr);
    text_free(&text);
    return EXIT_USAGE;
}
