#include "play/record/record.h"

#include <string.h>

#include "core/notation.h"
#include "core/options.h"

Record record_empty(const Rules *rules, Side first) {
    return (Record){.rules = *rules, .history = {.first = first}, .resigned = NOBODY};
}

void record_free(Record *record) {
    text_free(&record->notes);
}

Position record_position(const Record *record, int plies) {
    Position position = position_after(&record->rules, &record->history, plies);
    if (plies == record->history.count && record->resigned != NOBODY)
        position.outcome = other_side(record->resigned);
    return position;
}

Record record_until(const Record *record, int plies) {
    Record earlier = *record;
    earlier.history.count = plies;
    if (plies < record->history.count)
        earlier.resigned = NOBODY;
    return earlier;
}

bool record_continues(const Record *record, const Record *earlier) {
    const History *history = &earlier->history;
    return rules_equal(&record->rules, &earlier->rules) &&
           record->history.first == history->first && record->history.count >= history->count &&
           memcmp(record->history.moves, history->moves,
                  (size_t)history->count * sizeof *history->moves) == 0 &&
           earlier->resigned == NOBODY && earlier->notes.length == 0;
}

bool record_undo(Record *record) {
    if (record->resigned != NOBODY)
        record->resigned = NOBODY;
    else if (record->history.count > 0)
        record->history.count--;
    else
        return false;
    return true;
}

static void write_setup(const Rules *rules, Side side, Text *text) {
    int count = 0;
    for (Move place = 0; place < rules->places; place++) {
        if (rules->start[place] != side)
            continue;
        if (count++ == 0)
            text_addf(text, "setup-%s:", side_id(rules, side));
        text_addf(text, " %s", move_id(rules, side, place).chars);
    }
    if (count > 0)
        text_add(text, "\n");
}

void record_write_headers(const Record *record, Text *text) {
    const Rules *rules = &record->rules;
    Setting settings[MOST_OPTIONS];
    int count = boards_of(rules)->list_settings(rules, settings);
    for (int i = 0; i < count; i++)
        text_addf(text, "%s: %s\n", settings[i].name, settings[i].value.chars);
    for (Side side = 0; side < 2 && has_setup(rules); side++)
        write_setup(rules, side, text);
    text_addf(text, "first: %s\n", side_id(rules, record->history.first));
    if (record->resigned != NOBODY)
        text_addf(text, "resigned: %s\n", side_id(rules, record->resigned));
}

void record_write(const Record *record, Text *text) {
    const History *history = &record->history;
    text_addf(text, "format: %d\ngame: %s\n", RECORD_FORMAT, record->rules.game->id);
    record_write_headers(record, text);
    text_add(text, text_chars(&record->notes));
    for (int ply = 0; ply < history->count; ply++)
        text_addf(text, "%s%s", ply % 2 ? " " : "\n",
                  move_id(&record->rules, mover_after(history, ply), history->moves[ply]).chars);
    if (history->count > 0)
        text_add(text, "\n");
}
