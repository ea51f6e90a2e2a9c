/* The WebAssembly boundary: text in, JSON out. web/src/engine.ts is the other side.
 * An instance holds one session. The caller fills the buffer from `input`, then calls `call`. */
#include <stdlib.h>
#include <string.h>

#include "core/json.h"
#include "core/options.h"
#include "core/player.h"
#include "core/registry.h"
#include "play/record/link.h"
#include "play/saved.h"
#include "play/show/view.h"

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(name)))
#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))
#else /* the linter reads this file as native code */
#define EXPORT(name)
#define IMPORT(name)
#endif

IMPORT("progress") void host_progress(int done, int total);
EXPORT("input") char *reserve_input(size_t length);
EXPORT("call") const char *call(void);

static char *input;
static size_t input_length;
static Text output;
static Session *session;

/* What follows the operation's name and a line end in the input. */
typedef struct {
    const char *chars;
    size_t length;
} Argument;

typedef bool Operation(Argument argument, Error *error);

/* What the session said and how it now looks. A refusal is an ordinary reply. */
static bool write_reply(Error *error) {
    const Shelved *shelved = &session->shelved;
    Text saved = {0};
    session_save(session, &saved);
    json_take_text(&output, "saved", &saved);
    json_string(&output, "reply", session_reply(session));
    json_bool(&output, "refused", session->refused);
    if (shelved->record.length > 0) {
        json_open_object(&output, "shelved");
        json_string(&output, "game", session_rules(session)->game->id);
        json_string(&output, "record", shelved->record.chars);
        json_string(&output, "summary", shelved->summary.chars);
        json_string(&output, "seats", shelved->seats.chars);
        json_bool(&output, "finished", shelved->finished);
        json_close_object(&output);
    }
    return write_view(session, &output, error);
}

static bool replace_session(Session *fresh) {
    if (!fresh)
        return false;
    if (session) {
        /* The solver's tables are worth keeping. */
        fresh->cache = session->cache;
        session->cache = (Cache){0};
    }
    session_free(session);
    session = fresh;
    return true;
}

static bool catalogue(Argument argument, Error *error) {
    (void)argument;
    (void)error;
    write_catalogue(&output);
    return true;
}

/* "GAME SEED" */
static bool start(Argument argument, Error *error) {
    const Game *game;
    uint64_t seed;
    if (!find_game(next_word(&argument.chars).chars, &game, error))
        return false;
    if (!read_number(argument.chars, UINT64_MAX, &seed))
        return fail(error, "The seed must be a number.");
    Rules rules = rules_preset(game);
    Table table =
        table_for(record_empty(&rules, 0), 0, game->mechanics->players->usual_level, seed);
    return replace_session(session_new(table, error));
}

static bool restore(Argument argument, Error *error) {
    return replace_session(session_restore(argument.chars, error));
}

/* The game that a record belongs to, so that the page can open it there. */
static bool identify(Argument argument, Error *error) {
    Record record;
    if (!record_read(argument.chars, argument.length, &record, error))
        return false;
    json_string(&output, "game", record.rules.game->id);
    record_free(&record);
    return true;
}

/* "words|letters DATE": what belongs to the device rather than to the game. */
static bool configure(Argument argument, Error *error) {
    (void)error;
    session->state.words = same(next_word(&argument.chars).chars, "words");
    session->today = next_word(&argument.chars);
    return true;
}

static bool view(Argument argument, Error *error) {
    (void)argument;
    return write_view(session, &output, error);
}

static bool greet(Argument argument, Error *error) {
    (void)argument;
    session_greet(session);
    return write_reply(error);
}

static bool execute(Argument argument, Error *error) {
    session_execute(session, argument.chars);
    return write_reply(error);
}

static bool load(Argument argument, Error *error) {
    session_visit(session, argument.chars, argument.length, "");
    return write_reply(error);
}

/* A shelved game's seats, a line end, and its record. */
static bool reopen(Argument argument, Error *error) {
    size_t length = strcspn(argument.chars, "\n");
    Name seats = name_of("%.*s", (int)length, argument.chars);
    session_visit(session, argument.chars + length, argument.length - length, seats.chars);
    return write_reply(error);
}

static bool open_link(Argument argument, Error *error) {
    session_open_link(session, argument.chars);
    return write_reply(error);
}

static bool accept(Argument argument, Error *error) {
    session_accept(session, argument.chars);
    return write_reply(error);
}

static bool work(Argument argument, Error *error) {
    (void)argument;
    Text answer = {0};
    bool worked = session_work(session, host_progress, &answer, error);
    json_take_text(&output, "answer", &answer);
    return worked;
}

/* The game as a link and a record, and its board before any move, for printing. */
static bool share(Argument argument, Error *error) {
    (void)argument;
    (void)error;
    Record shown = session_record(session);
    Text text = {0};
    session_write_link(session, &text);
    json_take_text(&output, "link", &text);
    record_write(&shown, &text);
    json_take_text(&output, "record", &text);
    Position start = position_start(&shown.rules, 0);
    Scene scene;
    scene_of_position(&shown.rules, &start, NO_MOVE, 0, &scene);
    write_board(&scene, &start, (Voice){0}, &output);
    return true;
}

static const struct {
    const char *name;
    bool needs_session;
    Operation *run;
} operations[] = {
    {"catalogue", false, catalogue},
    {"start", false, start},
    {"restore", false, restore},
    {"identify", false, identify},
    {"configure", true, configure},
    {"greet", true, greet},
    {"execute", true, execute},
    {"load", true, load},
    {"link", true, open_link},
    {"accept", true, accept},
    {"work", true, work},
    {"share", true, share},
    {"view", true, view},
    {"reopen", true, reopen},
};

static bool run_operation(Error *error) {
    size_t name_length = strcspn(input, "\n");
    size_t skipped = name_length + (name_length < input_length);
    input[name_length] = '\0';
    for (int i = 0; i < COUNT_OF(operations); i++)
        if (same(input, operations[i].name) && (session || !operations[i].needs_session))
            return operations[i].run((Argument){input + skipped, input_length - skipped}, error);
    return fail(error, "No game is open.");
}

char *reserve_input(size_t length) {
    free(input);
    input = calloc(length + 1, 1);
    input_length = length;
    return input;
}

/* The result lasts until the next call. */
const char *call(void) {
    Error error;
    text_clear(&output);
    json_open_object(&output, NULL);
    if (!run_operation(&error)) {
        text_clear(&output);
        json_open_object(&output, NULL);
        json_string(&output, "error", with_line_number(&error)->message);
    }
    json_close_object(&output);
    return output.failed ? "{\"error\":\"Out of memory.\"}" : output.chars;
}
