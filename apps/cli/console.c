/* The loop of `crisscross play`: read a line, let the computer answer, show the board. */
#include "console.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "cli.h"
#include "core/notation.h"
#include "core/player.h"
#include "input.h"
#include "play/asking.h"
#include "play/commands.h"
#include "terminal.h"

typedef struct {
    Controller *controller;
    Opponent *engine;
    Cache cache;
    Answer answer;
    bool plain;
    Input input;
    Text sentences; /* waiting to be printed */
    Text diagram;   /* the last one printed */
} Console;

static bool complete_word(void *context, int index, ShortString *word) {
    static const char *const own_commands[] = {"save", "backup", "load", "quit"};
    const Session *session = ((Console *)context)->controller->session;
    const Rules *rules = open_rules(session);
    int commands = 0;
    while (command_at(commands))
        commands++;
    Move moves[MAX_PLACES];
    if (index < commands)
        *word = short_printf("%s", command_at(index)->name);
    else if ((index -= commands) < COUNT_OF(own_commands))
        *word = short_printf("%s", own_commands[index]);
    else if ((index -= COUNT_OF(own_commands)) < players_of(rules)->named_count)
        *word = short_printf("%s", players_of(rules)->levels[index].id);
    else if ((index -= players_of(rules)->named_count) <
             legal_moves(rules, shown_position(session), moves))
        *word = move_id(rules, session_perspective(session).listener, moves[index]);
    else
        return false;
    return true;
}

static void collect_reply(Console *console) {
    if (*controller_reply(console->controller))
        say(&console->sentences, "%s", controller_reply(console->controller));
}

/* Draws the board if it looks different from last time. */
static void add_diagram(Console *console, Text *out) {
    Scene scene;
    scene_of_session(console->controller->session, &scene);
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

/* Runs the pending jobs, and then prints all that was said. */
static bool finish_turn(Console *console) {
    enum { WATCHING_PACE_MS = 900 };
    const Session *session = console->controller->session;
    for (Job job; (job = session_job(session)).kind != NO_JOB;) {
        if (job.kind == JOB_MOVE && is_running_by_itself(session)) {
            if (!show(console))
                return false;
            if (wait_for_input(WATCHING_PACE_MS)) {
                controller_type(console->controller, "pause");
                collect_reply(console);
                break;
            }
        }
        if (job.kind == JOB_MOVE && job.level == ENGINE_LEVEL)
            opponent_move(console->engine, &job, &console->answer);
        else
            job_run(&job, &console->cache, &console->answer);
        bool accepted = controller_accept(console->controller, &console->answer);
        collect_reply(console);
        if (!accepted)
            break;
    }
    return show(console);
}

static bool read_line(Console *console, Line *line) {
    console->input.takes_columns = hints_of(console->controller->session).offers & OFFER_DRAWING;
    return input_read(&console->input, line);
}

/* In the network editor, "Backup Server,Router" is an edge and not a backup command. A path or a
 * link would have a ".", "/" or "#". */
static bool is_row_of_list(const Console *console, const char *line) {
    return console->input.takes_columns && !strpbrk(line, "./#") &&
           (strpbrk(line, ",;|\t") || strstr(line, " -"));
}

/* Returns false for `quit`. */
static bool handle_line(Console *console, const char *line) {
    const char *start = line + strspn(line, " \t");
    size_t length = strcspn(start, " \t");
    ShortString word = simple_word(short_from(start, length).chars);
    const char *rest = start + length + strspn(start + length, " \t");
    if (!*start)
        return true;
    if ((same(word.chars, "quit") || same(word.chars, "exit")) && !*rest)
        return false;
    if (is_file_command(word.chars) && strlen(line) <= MAX_LINE &&
        !is_row_of_list(console, start)) {
        run_file_command(console->controller, &console->input, word.chars, rest,
                         &console->sentences);
        return true;
    }
    controller_type(console->controller, line);
    collect_reply(console);
    if (same(word.chars, "help") && (!*rest || same(simple_word(rest).chars, "all")))
        text_add(&console->sentences,
                 "\nHere you also have save FILE, backup FILE, load FILE and quit.");
    if (same(word.chars, "board"))
        text_clear(&console->diagram);
    return true;
}

int run_console(Controller *controller, Opponent *engine, bool plain) {
    Session *session = controller->session;
    Console console = {.controller = controller, .engine = engine, .plain = plain};
    time_t now = time(NULL);
    struct tm today;
    if (localtime_r(&now, &today))
        strftime(host_to_change(session)->today.chars, sizeof host_to_change(session)->today.chars,
                 "%Y-%m-%d", &today);
    input_open(&console.input, !plain, complete_word, &console);
    collect_reply(&console);
    bool shown = finish_turn(&console);
    Move example = example_move(open_rules(session), shown_position(session),
                                session_perspective(session).listener);
    if (shown && example != NO_MOVE) {
        say(&console.sentences, "Type a move such as %s, or help, or quit.",
            move_id(open_rules(session), session_perspective(session).listener, example).chars);
        shown = show(&console);
    }
    for (Line line; shown && read_line(&console, &line) && handle_line(&console, line.chars);)
        shown = finish_turn(&console);
    cache_free(&console.cache);
    input_close(&console.input);
    text_free(&console.sentences);
    text_free(&console.diagram);
    return shown ? EXIT_DONE : EXIT_FAILED;
}
