#include "store/fields.h"

#include <string.h>

Fields fields_of(const char *text) {
    return (Fields){.text = text, .sound = true};
}

const char *field(Fields *fields, const char *name) {
    lines_rewind(&fields->lines, fields->text);
    return lines_find(&fields->lines, name) ? fields->lines.value : "";
}

const char *exact_field(Fields *fields, const char *name) {
    if (!*field(fields, name))
        return "";
    const char *value = strpbrk(fields->lines.raw.chars, ":=") + 1;
    return value + strspn(value, " ");
}

uint64_t take_number(Fields *fields, const char **at, uint64_t most) {
    uint64_t value = 0;
    fields->sound &= read_number(next_word(at).chars, most, &value);
    return value;
}

int number_field(Fields *fields, const char *name, int most) {
    const char *value = field(fields, name);
    return (int)take_number(fields, &value, (uint64_t)most);
}

bool field_has(Fields *fields, const char *name, const char *word) {
    return is_listed(field(fields, name), word);
}

Score score_field(Fields *fields, const char *name) {
    enum { MOST_GAMES = 100000000 };
    Score score = {0};
    const char *cells = field(fields, name);
    for (int cell = 0; cell < 6; cell++)
        score.games[cell / 3][cell % 3] = (int)take_number(fields, &cells, MOST_GAMES);
    return score;
}

bool check_format(Fields *fields, const char *name, int version, Error *error) {
    int format = number_field(fields, name, INT32_MAX);
    if (!fields->sound)
        return fail(error, "The saved game has no format.");
    return format == version ||
           fail(error, "The saved game has format %d, and this release reads format %d.", format,
                version);
}

bool fields_close(Fields *fields, bool succeeded, Error *error) {
    bool sound =
        succeeded && (fields->sound ||
                      fail(error, "The saved game has a field that is missing or out of range."));
    return lines_close(&fields->lines, sound, error);
}
