/* Reads a record's own text. */
#include "core/notation.h"
#include "record/reader.h"

static bool apply_resignation(Reader *reader) {
    Record *record = reader->record;
    if (reader->resigned != NOBODY &&
        record_position(record, record->history.count).outcome != ONGOING) {
        error_set(reader->error, "Nobody can resign: the moves finish the game.");
        return fail_at_line(reader->error, reader->found[reader->found_count - 1].first_line);
    }
    record->resigned = reader->resigned;
    return true;
}

bool record_parse(const char *text, Record *record, Warnings *warnings, Error *error) {
    *record = (Record){.resigned = NOBODY};
    Warnings unheard = {0};
    Reader reader = {.text = text,
                     .record = record,
                     .resigned = NOBODY,
                     .warnings = warnings ? warnings : &unheard,
                     .error = error};
    bool read =
        read_headers(&reader) &&
        (naming_of(&record->rules)->has_coordinates ? read_body : read_named_body)(&reader) &&
        apply_resignation(&reader);
    read = text_is_whole(&reader.whole, error) && text_is_whole(&reader.value, error) &&
           text_is_whole(&reader.warnings->text, error) && read;
    read = lines_close(&reader.lines, read, error);
    text_free(&reader.whole);
    text_free(&reader.value);
    text_free(&unheard.text);
    if (!read || record->notes.length == 0)
        record_free(record);
    return read;
}
