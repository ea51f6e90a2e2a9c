/* Answers GTP commands, for `crisscross engine`. */
#include "gtp.h"

#include <string.h>

#include "core/notation.h"
#include "core/options.h"
#include "core/player.h"
#include "core/registry.h"
#include "core/solver.h"
#include "view/diagram.h"

/* One command in progress. Its arguments are simplified. */
typedef struct {
    Engine *engine;
    const Rules *rules;
    const char *arguments;
    ShortString first_as_sent; /* the first of them, in its own letter case */
    Text result;
    Error error;
} Request;

typedef bool Handler(Request *request);

static void clear(Engine *engine, Rules rules) {
    engine->record = record_empty(&rules, 0);
    engine->position = record_position(&engine->record, 0);
}

static bool protocol_version(Request *request) {
    text_add(&request->result, "2");
    return true;
}

static bool name(Request *request) {
    text_add(&request->result, "Crisscross");
    return true;
}

static bool version(Request *request) {
    text_add(&request->result, crisscross_version());
    return true;
}

static bool quit(Request *request) {
    request->engine->quit = true;
    return true;
}

static bool clear_board(Request *request) {
    clear(request->engine, *request->rules);
    return true;
}

static bool boardsize(Request *request) {
    const char *size = request->arguments;
    Rules rules = *request->rules;
    const char *end = size + strspn(size, "0123456789");
    if (end > size && *end == 'x' && is_digit(end[1]))
        end += 1 + strspn(end + 1, "0123456789");
    if (*end)
        return fail(&request->error, "syntax error");
    if (!rules_set(&rules, "size", size, &request->error))
        return fail(&request->error, "unacceptable size");
    clear(request->engine, rules);
    return true;
}

static bool set_game(Request *request) {
    const Game *game;
    if (!find_game(request->arguments, &game, &request->error))
        return false;
    clear(request->engine, rules_preset(game));
    return true;
}

static bool set_rules(Request *request) {
    Rules rules = *request->rules;
    if (!rules_change(&rules, request->arguments, &request->error))
        return false;
    clear(request->engine, rules);
    return true;
}

static bool set_level(Request *request) {
    int level;
    if (!read_level(request->rules->game, request->arguments, NULL, &level, &request->error))
        return false;
    request->engine->level = short_printf("%s", request->arguments);
    return true;
}

static bool set_seed(Request *request) {
    return read_number(request->arguments, UINT64_MAX, &request->engine->seed) ||
           fail(&request->error, "syntax error");
}

/* Accepts GTP's colours as well as the game's own names. Black is side 0. */
static bool read_colour(Request *request, Side *side) {
    ShortString word = next_word(&request->arguments);
    bool black = same(word.chars, "black") || same(word.chars, "b");
    bool white = same(word.chars, "white") || same(word.chars, "w");
    *side = black ? 0 : 1;
    return black || white || read_side(request->rules, word.chars, side, &request->error);
}

/* Reads a side, and gives the position with that side to move. If it is not its turn, the position
 * is marked as over, so that no move is legal. On a cleared board either side may start. */
static bool read_turn(Request *request, Position *position) {
    Side side;
    if (!read_colour(request, &side))
        return fail(&request->error, "syntax error");
    *position = request->engine->position;
    if (request->engine->record.history.count > 0 && side != position->to_move)
        position->outcome = DRAWN;
    position->to_move = side;
    return true;
}

static void make_move(Engine *engine, Position position, Move move) {
    History *history = &engine->record.history;
    if (history->count == 0)
        history->first = position.to_move;
    history->moves[history->count++] = (uint16_t)move;
    position_play(&engine->record.rules, &position, move);
    engine->position = position;
}

/* Whether it has the form of a move, legal or not. GTP counts a pass as one. */
static bool is_well_formed_move(Request *request) {
    TypedMove typed;
    return same(request->arguments, "pass") ||
           read_typed_move(request->rules, request->arguments, &typed, &request->error);
}

static bool play(Request *request) {
    Position position;
    Move move;
    if (!read_turn(request, &position) || !is_well_formed_move(request))
        return fail(&request->error, "syntax error");
    if (!read_move(request->rules, &position, request->arguments,
                   (Perspective){.listener = position.to_move}, &move, &request->error))
        return fail(&request->error, "illegal move");
    make_move(request->engine, position, move);
    return true;
}

static bool genmove(Request *request) {
    Engine *engine = request->engine;
    Position position;
    if (!read_turn(request, &position))
        return false;
    if (position.outcome != ONGOING)
        return fail(&request->error, "illegal move");
    int level;
    if (!read_level(request->rules->game, engine->level.chars, NULL, &level, &request->error))
        level = players_of(request->rules)->usual_level;
    Move move;
    if (!choose_move(request->rules, &position, level, engine->seed, &engine->cache, &move,
                     &request->error))
        return false;
    text_add(&request->result, move_id(request->rules, position.to_move, move).chars);
    if (!request->result.failed)
        make_move(engine, position, move);
    return true;
}

static bool undo(Request *request) {
    Record *record = &request->engine->record;
    if (!record_undo(record))
        return fail(&request->error, "cannot undo");
    request->engine->position = record_position(record, record->history.count);
    return true;
}

static bool showboard(Request *request) {
    const Engine *engine = request->engine;
    const History *history = &engine->record.history;
    Scene scene;
    scene_of_position(request->rules, &engine->position, last_move(history, history->count),
                      engine->position.to_move, &scene);
    text_add(&request->result, "\n");
    draw_diagram(&scene, (DiagramStyle){0}, &request->result);
    if (!request->result.failed)
        request->result.chars[--request->result.length] = '\0'; /* the framing ends the last line */
    return true;
}

static bool list_legal_moves(Request *request) {
    Position position;
    if (!read_turn(request, &position))
        return false;
    Move moves[MAX_PLACES];
    int count = listed_moves(request->rules, &position, moves);
    for (int i = 0; i < count; i++)
        say(&request->result, "%s", move_id(request->rules, position.to_move, moves[i]).chars);
    return true;
}

static bool winner(Request *request) {
    const char *outcome = outcome_id(request->rules, request->engine->position.outcome);
    text_add(&request->result, outcome ? outcome : "none");
    return true;
}

static bool analyze(Request *request) {
    Position position;
    if (!read_turn(request, &position))
        return false;
    Move moves[MAX_PLACES];
    int count = listed_moves(request->rules, &position, moves);
    Valuation valuation;
    if (count > 0 && !value_position(request->rules, &position, &request->engine->cache, &valuation,
                                     &request->error))
        return false;
    for (int i = 0; i < count; i++)
        text_addf(&request->result, "%s%s %s", i ? "\n" : "",
                  move_id(request->rules, position.to_move, moves[i]).chars,
                  value_id(value_of(valuation.of[moves[i]])));
    return true;
}

static Handler known_command, list_commands;

typedef struct {
    const char *name;
    bool needs_arguments;
    Handler *handle;
} GtpCommand;

static const GtpCommand commands[] = {
    {"protocol_version", false, protocol_version},
    {"name", false, name},
    {"version", false, version},
    {"known_command", true, known_command},
    {"list_commands", false, list_commands},
    {"quit", false, quit},
    {"boardsize", true, boardsize},
    {"clear_board", false, clear_board},
    {"play", true, play},
    {"genmove", true, genmove},
    {"undo", false, undo},
    {"showboard", false, showboard},
    {"set_game", true, set_game},
    {"set_rules", true, set_rules},
    {"set_level", true, set_level},
    {"set_seed", true, set_seed},
    {"legal_moves", true, list_legal_moves},
    {"winner", false, winner},
    {"analyze", true, analyze},
};

static const GtpCommand *find_command(const char *wanted) {
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (same(wanted, commands[i].name))
            return &commands[i];
    return NULL;
}

static bool known_command(Request *request) {
    text_add(&request->result, find_command(request->first_as_sent.chars) ? "true" : "false");
    return true;
}

static bool list_commands(Request *request) {
    for (int i = 0; i < COUNT_OF(commands); i++)
        text_addf(&request->result, "%s%s", i ? "\n" : "", commands[i].name);
    return true;
}

/* The specification's preprocessing. Returns how long the line is without its comment. */
static size_t clean_line(const char *line, char clean[MAX_OPTIONS + 1]) {
    size_t length = 0;
    size_t end = strcspn(line, "#");
    for (size_t at = 0; at < end && at < MAX_OPTIONS; at++) {
        unsigned char byte = (unsigned char)line[at];
        if (byte == '\t' || (byte >= ' ' && byte != 0x7F))
            clean[length++] = (char)(byte == '\t' ? ' ' : byte);
    }
    clean[length] = '\0';
    return end;
}

static bool handle(Request *request, const char *command_name) {
    const GtpCommand *command = find_command(command_name);
    if (!command)
        return fail(&request->error, "unknown command");
    if (command->needs_arguments && !*request->arguments)
        return fail(&request->error, "syntax error");
    return command->handle(request) && text_is_whole(&request->result, &request->error);
}

void engine_answer(Engine *engine, const char *line, Text *response) {
    char clean[MAX_OPTIONS + 1];
    size_t length = clean_line(line, clean);
    char *id = clean + strspn(clean, " ");
    if (length <= MAX_LINE && !*id)
        return;
    size_t id_length = strspn(id, "0123456789");
    if (id[id_length] && id[id_length] != ' ')
        id_length = 0;
    char *word = id + id_length + strspn(id + id_length, " ");
    size_t word_length = strcspn(word, " ");
    ShortString command = short_from(word, word_length); /* command names keep their case */
    const char *first = word + word_length + strspn(word + word_length, " ");
    ShortString first_as_sent = short_from(first, strcspn(first, " "));
    simplify(word + word_length);

    Request request = {engine, &engine->record.rules, word + word_length, first_as_sent,
                       .result = {0}};
    int limit = same(command.chars, "set_rules") ? MAX_OPTIONS : MAX_LINE;
    bool succeeded = length <= (size_t)limit
                         ? handle(&request, command.chars)
                         : fail(&request.error, "line too long: the limit is %d KiB", limit / 1024);
    text_addf(response, "%c%.*s %s\n\n", succeeded ? '=' : '?', (int)id_length, id,
              succeeded ? text_chars(&request.result) : request.error.message);
    text_free(&request.result);
}

Engine engine_new(const char *level, uint64_t seed) {
    Engine engine = {.level = short_printf("%s", level), .seed = seed};
    clear(&engine, rules_preset(game_at(0)));
    return engine;
}

void engine_free(Engine *engine) {
    cache_free(&engine->cache);
}
