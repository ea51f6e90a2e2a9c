#include "view/worksheet.h"

#include <inttypes.h>

#include "core/json.h"
#include "core/registry.h"
#include "core/speech.h"
#include "core/unicode.h"
#include "play/activities/linked.h"
#include "view/board.h"
#include "words/topics.h"

/* Worksheet 42 has the puzzles 42001, 42002 and so on, so no two share a seed. */
enum { SEEDS_TO_A_WORKSHEET = 1000 };

static ShortString typed_field(ArgumentList order, const char *name) {
    ShortString field = short_printf("%s", argument_text(order, name));
    simplify(field.chars);
    return field;
}

static bool read_count(ShortString field, const char *what, int least, int most, int *number,
                       Error *error) {
    uint64_t read;
    if (!read_number(field.chars, (uint64_t)most, &read) || read < (uint64_t)least)
        return fail(error, "The %s must be a whole number from %d to %d, and %s is not.", what,
                    least, most, quoted(field.chars).chars);
    *number = (int)read;
    return true;
}

static uint64_t latest_seed(const Worksheet *worksheet) {
    return worksheet->seed * SEEDS_TO_A_WORKSHEET + (uint64_t)worksheet->tried;
}

static bool want_puzzle(Worksheet *worksheet, Error *error) {
    worksheet->job = (Job){0};
    if (worksheet->count == worksheet->wanted)
        return true;
    if (++worksheet->tried == SEEDS_TO_A_WORKSHEET)
        return fail(error, "Only %d different %s puzzles were found. Ask for fewer pages.",
                    worksheet->count, grade_ids[worksheet->grade]);
    worksheet->job = (Job){JOB_NEW_PUZZLE, rules_preset(worksheet->game),
                           .level = (int)worksheet->grade, .seed = latest_seed(worksheet)};
    return true;
}

bool worksheet_begin(Worksheet *worksheet, ArgumentList order, Text *json, Error *error) {
    int seed;
    int pages;
    *worksheet = (Worksheet){0};
    if (!find_game(typed_field(order, "game").chars, &worksheet->game, error) ||
        !read_grade(typed_field(order, "grade").chars, &worksheet->grade, error) ||
        !read_count(typed_field(order, "seed"), "seed", 0, MOST_WORKSHEET_SEED, &seed, error) ||
        !read_count(typed_field(order, "pages"), "number of pages", 1, MOST_PAGES, &pages, error))
        return false;
    worksheet->seed = (uint64_t)seed;
    worksheet->wanted = pages * PUZZLES_TO_A_PAGE;
    say(json_text(json, "title"), "%s: %s puzzles, seed %d", worksheet->game->title,
        grade_ids[worksheet->grade], seed);
    json_string(json, "game", worksheet->game->id);
    json_integer(json, "count", worksheet->wanted);
    json_integer(json, "perPage", PUZZLES_TO_A_PAGE);
    return want_puzzle(worksheet, error);
}

/* Small boards have few puzzles, and different moves lead to the same one. */
static bool is_repeat(Worksheet *worksheet, const Puzzle *puzzle) {
    Position position = position_after(&puzzle->rules, &puzzle->history, puzzle->history.count);
    char owners[MAX_PLACES + 2] = {(char)('0' + position.to_move)};
    for (Move place = 0; place < puzzle->rules.places; place++)
        owners[place + 1] = (char)('0' + position.owner[place]);
    worksheet->seen[worksheet->count] = hash_of(owners);
    for (int i = 0; i < worksheet->count; i++)
        if (worksheet->seen[i] == worksheet->seen[worksheet->count])
            return true;
    return false;
}

/* The link names the seed and not the moves, so that its QR code can be scanned from paper. */
static void write_ways_to_open(const Worksheet *worksheet, Text *json) {
    Rules rules = rules_preset(worksheet->game);
    Record record = record_empty(&rules, 0);
    LinkExtras extras = {.opening = opening_of_puzzle(worksheet->grade, latest_seed(worksheet))};
    link_write(&record, &extras, json_text(json, "link"));
    say(json_text(json, "line"), "puzzle %s %" PRIu64, grade_ids[worksheet->grade],
        latest_seed(worksheet));
}

static void write_puzzle(const Worksheet *worksheet, const Advice *advice, Text *json) {
    const Rules *rules = &worksheet->job.rules;
    Position position =
        position_after(rules, &worksheet->job.history, worksheet->job.history.count);
    Perspective pov = {.listener = advice->side};
    json_open_object(json, "puzzle");
    say_printed_task(rules, advice, json_text(json, "task"));
    speech_of(rules)->describe_area(rules, &position, (Area){EVERY, EVERY}, pov,
                                    json_text(json, "described"));
    say_printed_answer(rules, &position, advice, json_text(json, "answer"));
    write_ways_to_open(worksheet, json);
    write_picture("picture", rules, &position, NO_MOVE, advice->side, json);
    position_play(rules, &position, advice->move);
    write_picture("solved", rules, &position, advice->move, advice->side, json);
    json_close_object(json);
}

bool worksheet_accept(Worksheet *worksheet, const Answer *answer, Text *json, Error *error) {
    if (worksheet->job.kind == NO_JOB || !job_equal(&worksheet->job, &answer->job))
        return fail(error, "That answer is for another worksheet.");
    if (answer->failed) {
        *error = answer->error;
        return false;
    }
    if (answer->job.kind == JOB_ADVICE) {
        write_puzzle(worksheet, &answer->advice, json);
        worksheet->count++;
    } else if (!is_repeat(worksheet, &answer->puzzle)) {
        worksheet->job =
            (Job){JOB_ADVICE, answer->puzzle.rules, answer->puzzle.history, .level = 0};
        return true;
    }
    return want_puzzle(worksheet, error);
}

bool write_blank_boards(ArgumentList order, Text *json, Error *error) {
    const Game *game;
    int to_a_page;
    int pages;
    if (!find_game(typed_field(order, "game").chars, &game, error))
        return false;
    Rules rules = rules_preset(game);
    if (!rules_change(&rules, typed_field(order, "board").chars, error) ||
        !read_count(typed_field(order, "each"), "number of boards to a page", 1, PUZZLES_TO_A_PAGE,
                    &to_a_page, error) ||
        !read_count(typed_field(order, "pages"), "number of pages", 1, MOST_PAGES, &pages, error))
        return false;
    Position start = position_start(&rules, 0);
    say(json_text(json, "title"), "%s: blank boards", game->title);
    say_printed_aims(&rules, json_text(json, "aims"));
    json_integer(json, "perPage", to_a_page);
    json_integer(json, "pages", pages);
    write_picture("picture", &rules, &start, NO_MOVE, 0, json);
    return true;
}
