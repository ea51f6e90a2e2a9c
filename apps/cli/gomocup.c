#include "gomocup.h"

#include <stdlib.h>
#include <string.h>

#include "clock.h"
#include "core/options.h"
#include "core/unicode.h"
#include "gomoku/gomoku.h"
#include "record/foreign.h"

enum { MEMORY_NEEDED = 16000000, USUAL_TURN_MS = 1000, MOVES_TO_PLAN_FOR = 20 };
enum { NO_TIME_LIMIT = INT32_MAX };

typedef struct {
    Brain *brain;
    const char *arguments; /* simplified */
    Text *answer;
    Error error;
} Request;

static bool read_numbers(const char *at, int count, int *numbers) {
    return scan_numbers(&at, count, numbers) && !*at;
}

static bool locate(const Brain *brain, const int *numbers, Move *move, Error *error) {
    const Rules *rules = &brain->rules;
    if (numbers[0] >= rules->columns || numbers[1] >= rules->rows)
        return fail(error, "%d,%d is off the board.", numbers[0], numbers[1]);
    *move = numbers[1] * rules->columns + numbers[0];
    return true;
}

static bool put_stone(Brain *brain, const int *numbers, Side side, Error *error) {
    Move move;
    if (!locate(brain, numbers, &move, error))
        return false;
    if (brain->position.owner[move] != NOBODY)
        return fail(error, "%d,%d is taken.", numbers[0], numbers[1]);
    brain->position.owner[move] = (uint8_t)side;
    return true;
}

static bool is_past(void *deadline) {
    return now_ms() >= *(const int64_t *)deadline;
}

/* A little is kept back for the pipe, and for a busy machine. */
static int64_t thinking_ms(const Brain *brain) {
    int64_t share = brain->left_ms / MOVES_TO_PLAN_FOR;
    int64_t turn = share < brain->turn_ms ? share : brain->turn_ms;
    return turn - turn / 20 - 5;
}

/* The protocol has INFO that cannot be met refused only when a move is asked for. */
static bool check_can_move(Brain *brain, Error *error) {
    Rules *rules = &brain->rules;
    if (brain->memory > 0 && brain->memory < MEMORY_NEEDED)
        return fail(error, "This engine needs %d MB.", MEMORY_NEEDED / 1000000);
    if (!apply_foreign_rule(short_printf("%d", brain->rule).chars, rules, error))
        return false;
    return (count_owned(rules, &brain->position, NOBODY) > 0 &&
            !referee_of(rules)->has_won(rules, &brain->position, 0, NULL) &&
            !referee_of(rules)->has_won(rules, &brain->position, 1, NULL)) ||
           fail(error, "The game is over.");
}

static bool think(Request *request) {
    Brain *brain = request->brain;
    int64_t deadline = now_ms() + thinking_ms(brain);
    Move move;
    if (!check_can_move(brain, &request->error) ||
        !timed_move(&brain->rules, &brain->position, (Timer){is_past, &deadline}, &brain->cache,
                    &move, &request->error))
        return false;
    brain->position.owner[move] = 0;
    text_addf(request->answer, "%d,%d\n", move % brain->rules.columns, move / brain->rules.columns);
    return true;
}

static bool restart(Request *request) {
    request->brain->position = position_start(&request->brain->rules, 0);
    text_add(request->answer, "OK\n");
    return true;
}

static bool start(Request *request) {
    Rules rules = rules_preset(&gomoku);
    ShortString size = short_printf("%s", request->arguments);
    if (strchr(size.chars, ','))
        *strchr(size.chars, ',') = 'x';
    if (!rules_set(&rules, "size", size.chars, &request->error))
        return fail(&request->error, "The board must be from %d to %d each way.", SMALLEST_SIZE,
                    LARGEST_SIZE);
    request->brain->rules = rules;
    return restart(request);
}

static bool turn(Request *request) {
    int numbers[2];
    if (!read_numbers(request->arguments, 2, numbers))
        return fail(&request->error, "Expected TURN X,Y.");
    Position before = request->brain->position;
    if (put_stone(request->brain, numbers, 1, &request->error) && think(request))
        return true;
    request->brain->position = before; /* the manager may change an option and try again */
    return false;
}

static bool take_back(Request *request) {
    int numbers[2];
    Move move;
    if (!read_numbers(request->arguments, 2, numbers))
        return fail(&request->error, "Expected TAKEBACK X,Y.");
    if (!locate(request->brain, numbers, &move, &request->error))
        return false;
    if (request->brain->position.owner[move] == NOBODY)
        return fail(&request->error, "%d,%d is empty.", numbers[0], numbers[1]);
    request->brain->position.owner[move] = NOBODY;
    text_add(request->answer, "OK\n");
    return true;
}

static bool begin_board(Request *request) {
    Brain *brain = request->brain;
    brain->reading_board = true;
    brain->position = position_start(&brain->rules, 0);
    error_set(&brain->fault, "%s", brain->rules.game ? "" : "Send START first.");
    return true;
}

/* Its lines must be read up to DONE all the same, or each would get an answer. */
static bool refuse_swap(Request *request) {
    request->brain->reading_board = true;
    error_set(&request->brain->fault, "This engine does not play Swap2.");
    return true;
}

static bool read_board_line(Request *request, const char *line) {
    Brain *brain = request->brain;
    int numbers[3];
    if (same(line, "done")) {
        brain->reading_board = false;
        request->error = brain->fault;
        return !*brain->fault.message && think(request);
    }
    if (*brain->fault.message)
        return true;
    if (read_numbers(line, 3, numbers) && (numbers[2] == 1 || numbers[2] == 2))
        put_stone(brain, numbers, numbers[2] - 1, &brain->fault);
    else
        error_set(&brain->fault, "Expected X,Y,1 or X,Y,2, not %s.", quoted(line).chars);
    return true;
}

static bool note_info(Request *request) {
    Brain *brain = request->brain;
    const char *value = request->arguments;
    ShortString key = next_word(&value);
    int64_t given = strtoll(value, NULL, 10);
    int number = given < 0 ? 0 : given > NO_TIME_LIMIT ? NO_TIME_LIMIT : (int)given;
    if (same(key.chars, "timeout_turn"))
        brain->turn_ms = number;
    else if (same(key.chars, "time_left"))
        brain->left_ms = number;
    else if (same(key.chars, "timeout_match"))
        brain->left_ms = number ? number : NO_TIME_LIMIT;
    else if (same(key.chars, "max_memory"))
        brain->memory = number;
    else if (same(key.chars, "rule"))
        brain->rule = number;
    return true;
}

static bool about(Request *request) {
    text_addf(request->answer, "name=\"Crisscross\", version=\"%s\"\n", crisscross_version());
    return true;
}

static bool end(Request *request) {
    request->brain->ended = true;
    return true;
}

static const struct {
    const char *name;
    bool (*handle)(Request *);
    bool needs_board;
} commands[] = {
    {"start", start, false},
    {"rectstart", start, false},
    {"restart", restart, true},
    {"begin", think, true},
    {"turn", turn, true},
    {"board", begin_board, false},
    {"takeback", take_back, true},
    {"info", note_info, false},
    {"about", about, false},
    {"end", end, false},
    {"swap2board", refuse_swap, false},
};

static bool handle(Request *request, const char *line) {
    request->arguments = line;
    ShortString name = next_word(&request->arguments);
    if (request->brain->reading_board && !same(name.chars, "end"))
        return read_board_line(request, line);
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (same(name.chars, commands[i].name))
            return commands[i].needs_board && !request->brain->rules.game
                       ? fail(&request->error, "Send START first.")
                       : commands[i].handle(request);
    text_addf(request->answer, "UNKNOWN There is no command %s.\n", quoted(name.chars).chars);
    return true;
}

Brain new_brain(void) {
    return (Brain){.turn_ms = USUAL_TURN_MS, .left_ms = NO_TIME_LIMIT};
}

void brain_answer(Brain *brain, const char *line, Text *answer) {
    ShortString simple = short_printf("%s", line);
    simplify(simple.chars);
    Request request = {brain, .answer = answer};
    if (*simple.chars && !handle(&request, simple.chars))
        text_addf(answer, "ERROR %s\n", request.error.message);
}
