#include "play/saved.h"

#include <inttypes.h>
#include <string.h>

#include "core/notation.h"
#include "core/solver.h"
#include "play/change.h"
#include "play/coach/puzzle.h"
#include "play/record/lines.h"

enum { SAVED_FORMAT = 1, MOST_GAMES = 1000000000 };

/* Ends each part. A record never holds a control character. */
#define PART_END "\f"

static const char *const activity_ids[] = {"game", "watch", "lesson", "puzzle", "setup"};

static void save_table(const Table *table, Text *text) {
    const Rules *rules = &table->record.rules;
    text_addf(text, "format: %d\nactivity: %s\nperson: %s\nopponent: %s\nstand-in: %s\n",
              SAVED_FORMAT, activity_ids[table->activity], side_id(rules, table->person),
              player_id(rules->game, table->opponent), player_id(rules->game, table->stand_in));
    text_addf(text, "seed: %" PRIu64 "\nply: %d\nstage: %d\nbase: %d\ngoal: %d\n", table->seed,
              table->ply, table->stage, table->base, table->goal);
    text_addf(text, "paused: %d\nscored: %d\nunshelved: %d\nscore:", table->paused, table->scored,
              table->unshelved);
    for (int i = 0; i < 6; i++)
        text_addf(text, " %d", table->score[i / 3][i % 3]);
    text_add(text, "\n" PART_END);
    record_write(&table->record, text);
    text_add(text, PART_END);
}

void session_save(const Session *session, Text *text) {
    save_table(&session->state.own, text);
    if (session->state.visiting)
        save_table(&session->state.visit, text);
}

typedef struct {
    Text headers;
    Lines lines;
    bool sound; /* every field so far was there and in range */
} Fields;

static const char *field(Fields *fields, const char *name) {
    lines_rewind(&fields->lines, text_chars(&fields->headers));
    return lines_find(&fields->lines, name) ? fields->lines.value : "";
}

static uint64_t number(Fields *fields, const char *digits, uint64_t most) {
    uint64_t value = 0;
    fields->sound &= read_number(digits, most, &value);
    return value;
}

static int number_field(Fields *fields, const char *name, int most) {
    return (int)number(fields, field(fields, name), (uint64_t)most);
}

/* The moves of a lesson are those that it called for, on one of its own boards. */
static bool follows_lesson(Table table) {
    const History *history = &table.record.history;
    const Rules *rules = &table.record.rules;
    if (!solver_of(rules)->pairing || table.person != 0 || history->first != 0)
        return false;
    for (table.ply = 0; table.ply < history->count; table.ply += 2)
        if (history->moves[table.ply] != lesson_move(&table))
            return false;
    Position start = position_start(rules, 0);
    return count_owned(rules, &start, NOBODY) == rules->places;
}

static bool is_consistent(const Table *table) {
    bool watching = table->activity == WATCHING;
    bool needs_computer = table->activity != PLAYING && table->activity != EDITING;
    return watching == (table->stand_in != HUMAN) &&
           !(needs_computer && table->opponent == HUMAN) &&
           (table->activity == SOLVING || table->base == 0) &&
           (table->activity != EDITING || table->record.history.count == 0) &&
           (table->activity != LEARNING || follows_lesson(*table));
}

static bool read_seats(Fields *fields, Table *table, Error *error) {
    const Rules *rules = &table->record.rules;
    if (!read_side(rules, field(fields, "person"), &table->person, error) ||
        !read_player(rules->game, field(fields, "opponent"), &table->opponent, error) ||
        !read_player(rules->game, field(fields, "stand-in"), &table->stand_in, error))
        return false;
    const char *activity = field(fields, "activity");
    while (table->activity < ACTIVITY_COUNT && !same(activity, activity_ids[table->activity]))
        table->activity++;
    table->seed = number(fields, field(fields, "seed"), UINT64_MAX);
    table_seek(table, number_field(fields, "ply", table->record.history.count));
    table->stage = number_field(fields, "stage", GRADE_COUNT - 1);
    table->base = number_field(fields, "base", table->ply);
    table->goal = (Value)number_field(fields, "goal", WIN);
    table->paused = number_field(fields, "paused", 1);
    table->scored = number_field(fields, "scored", 1);
    table->unshelved = number_field(fields, "unshelved", 1);
    const char *score = field(fields, "score");
    for (int i = 0; i < 6; i++)
        table->score[i / 3][i % 3] = (int)number(fields, next_word(&score).chars, MOST_GAMES);
    return (fields->sound && table->activity < ACTIVITY_COUNT && is_consistent(table)) ||
           fail(error, "The saved game has a field that is missing or out of range.");
}

static bool check_format(Fields *fields, Error *error) {
    int format = number_field(fields, "format", INT32_MAX);
    if (!fields->sound)
        return fail(error, "The saved game has no format.");
    return format == SAVED_FORMAT ||
           fail(error, "The saved game has format %d, and this release reads format %d.", format,
                SAVED_FORMAT);
}

/* Reads one table and steps past it. Its record needs freeing even after a failure. */
static bool restore_table(const char **at, Table *table, Error *error) {
    size_t headers_length = strcspn(*at, PART_END);
    const char *record = *at + headers_length + ((*at)[headers_length] != '\0');
    size_t record_length = strcspn(record, PART_END);
    Fields fields = {.sound = true};
    text_add_bytes(&fields.headers, *at, headers_length);
    bool read = text_is_whole(&fields.headers, error) && check_format(&fields, error) &&
                (record[record_length] || fail(error, "The saved game has been cut short.")) &&
                record_read(record, record_length, &table->record, error) &&
                read_seats(&fields, table, error);
    text_free(&fields.headers);
    *at = record + record_length + (record[record_length] != '\0');
    return lines_close(&fields.lines, read, error);
}

Session *session_restore(const char *saved, Error *error) {
    Session *session = session_new((Table){0}, error);
    if (!session)
        return NULL;
    State *state = &session->state;
    bool restored = restore_table(&saved, &state->own, error);
    state->visiting = *saved != '\0';
    if (!restored || (state->visiting && !restore_table(&saved, &state->visit, error))) {
        session_free(session);
        return NULL;
    }
    clear_aids(session);
    return session;
}
