#include "console.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "cli.h"
#include "core/notation.h"
#include "core/player.h"
#include "files.h"
#include "input.h"
#include "play/commands/commands.h"
#include "terminal.h"

typedef struct {
    Session *session;
    bool plain;
    Input input;
    Text sentences; /* waiting to be printed */
    Text diagram;   /* the last one printed */
} Console;

static bool complete_word(void *context, int index, Name *word) {
    static const char *const own_commands[] = {"save", "load", "quit"};
    const Table *table = session_table(((Console *)context)->session);
    const Rules *rules = &table->record.rules;
    int commands = 0;
    while (command_at(commands))
        commands++;
    Move moves[MAX_PLACES];
    if (index < commands)
        *word = name_of("%s", command_at(index)->name);
    else if ((index -= commands) < COUNT_OF(own_commands))
        *word = name_of("%s", own_commands[index]);
    else if ((index -= COUNT_OF(own_commands)) < players_of(rules)->level_count)
        *word = name_of("%s", players_of(rules)->levels[index].id);
    else if ((index -= players_of(rules)->level_count) <
             legal_moves(rules, &table->position, moves))
        *word = move_id(rules, table_voice(table, false).listener, moves[index]);
    else
        return false;
    return true;
}

static void hear_reply(Console *console) {
    if (*session_reply(console->session))
        say(&console->sentences, "%s", session_reply(console->session));
}

/* Draws the board if it looks different from last time. */
static void add_diagram(Console *console, Text *out) {
    Scene scene;
    Error error;
    if (!scene_of_session(console->session, &scene, &error)) {
        say(&console->sentences, "%s", error.message);
        return;
    }
    Text diagram = {0};
    draw_diagram(&scene, terminal_style(), &diagram);
    if (!same(text_chars(&diagram), text_chars(&console->diagram)))
        text_addf(out, "\n%s\n", text_chars(&diagram));
    out->failed |= diagram.failed;
    text_free(&console->diagram);
    console->diagram = diagram;
}

static bool show(Console *console) {
    Text out = {0};
    if (console->plain) {
        if (console->sentences.length > 0)
            text_addf(&out, "%s\n", text_chars(&console->sentences));
    } else {
        add_diagram(console, &out);
        add_paragraph(&out, text_chars(&console->sentences));
    }
    bool whole = !console->sentences.failed && !out.failed;
    text_clear(&console->sentences);
    if (whole)
        return print_result(&out) == EXIT_DONE;
    /* The game is intact, and the person may yet save it. */
    text_free(&out);
    fputs("crisscross: Out of memory while printing. Type status to see the game.\n", stderr);
    return true;
}

/* Lets the computer do what it has to, then shows all that was said. */
static bool finish_turn(Console *console) {
    enum { WATCHING_PACE_MS = 900 };
    Session *session = console->session;
    for (Job job; (job = session_job(session)) == JOB_MOVE || job == JOB_VERDICT;) {
        const Table *table = session_table(session);
        if (table->activity == WATCHING && !table->paused) {
            if (!show(console))
                return false;
            if (input_interrupts(WATCHING_PACE_MS)) {
                session_execute(session, "pause");
                hear_reply(console);
                break;
            }
        }
        Text answer = {0};
        Error error;
        bool worked = session_work(session, NULL, &answer, &error);
        bool accepted = worked && session_accept(session, text_chars(&answer));
        text_free(&answer);
        say(&console->sentences, "%s", worked ? session_reply(session) : error.message);
        if (!accepted)
            break;
    }
    return show(console);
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
    bool from_home = home && strncmp(typed, "~/", 2) == 0;
    text_addf(path, "%s%.*s", from_home ? home : "", (int)length - from_home, typed + from_home);
    return text_is_whole(path, error);
}

static bool save_game(Console *console, const char *path, Error *error) {
    Text bytes = {0};
    Record shown = session_record(console->session);
    record_write(&shown, &bytes);
    bool saved = text_is_whole(&bytes, error) && write_file_atomically(path, &bytes, error);
    text_free(&bytes);
    if (saved)
        say(&console->sentences, "Saved %d move%s.", shown.history.count,
            plural(shown.history.count));
    return saved;
}

static bool load_game(Console *console, const char *path, Error *error) {
    Text bytes = {0};
    bool read = read_file(path, &bytes, error);
    if (read) {
        session_load(console->session, text_chars(&bytes), bytes.length);
        hear_reply(console);
    }
    text_free(&bytes);
    return read;
}

/* Returns false for `quit`. */
static bool obey(Console *console, const char *line) {
    const char *start = line + strspn(line, " \t");
    size_t length = strcspn(start, " \t");
    Name word = simple_word(name_of("%.*s", (int)length, start).chars);
    const char *rest = start + length + strspn(start + length, " \t");
    if (!*start)
        return true;
    if ((same(word.chars, "quit") || same(word.chars, "exit")) && !*rest)
        return false;
    if ((same(word.chars, "save") || same(word.chars, "load")) && strlen(line) <= MAX_LINE) {
        Text path = {0};
        Error error;
        if (!read_path(rest, word.chars, &path, &error) ||
            !(same(word.chars, "save") ? save_game : load_game)(console, path.chars, &error))
            say(&console->sentences, "%s", error.message);
        text_free(&path);
        return true;
    }
    session_execute(console->session, line);
    hear_reply(console);
    if (same(word.chars, "help"))
        text_add(&console->sentences, "\nHere you also have save FILE, load FILE and quit.");
    if (same(word.chars, "board"))
        text_clear(&console->diagram);
    return true;
}

int converse(Session *session, bool plain) {
    Console console = {.session = session, .plain = plain};
    time_t now = time(NULL);
    struct tm today;
    if (localtime_r(&now, &today))
        strftime(session->today.chars, sizeof session->today.chars, "%Y-%m-%d", &today);
    input_open(&console.input, !plain, complete_word, &console);
    session_greet(session);
    hear_reply(&console);
    bool shown = finish_turn(&console);
    const Table *table = session_table(session);
    Move example =
        example_move(&table->record.rules, &table->position, session_voice(session).listener);
    if (shown && example != NO_MOVE) {
        say(&console.sentences, "Type a move such as %s, or help, or quit.",
            move_id(&table->record.rules, session_voice(session).listener, example).chars);
        shown = show(&console);
    }
    for (Line line; shown && input_read(&console.input, &line) && obey(&console, line.chars);)
        shown = finish_turn(&console);
    input_close(&console.input);
    text_free(&console.sentences);
    text_free(&console.diagram);
    return shown ? EXIT_DONE : EXIT_FAILED;
}
