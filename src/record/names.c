#include "record/names.h"

#include <string.h>

#include "core/notation.h"
#include "core/unicode.h"

bool record_name_player(Record *record, Side side, const char *name, Error *error) {
    ShortString header = short_printf("%s: ", side_id(&record->rules, side));
    Text notes = {0};
    name += strspn(name, " ");
    if (*name) {
        text_add(&notes, header.chars);
        text_add_printable(&notes, name);
        text_add(&notes, "\n");
    }
    for (const char *line = text_chars(&record->notes); *line; line = after_line(line))
        if (!starts_with(line, header.chars))
            text_add_bytes(&notes, line, (size_t)(after_line(line) - line));
    if (notes.failed) {
        text_free(&notes);
        return out_of_memory(error);
    }
    text_free(&record->notes);
    record->notes = notes;
    return true;
}

static const char HEX[] = "0123456789abcdef";

void add_hex(Text *text, const char *chars) {
    for (; *chars; chars++)
        text_addf(text, "%c%c", HEX[(unsigned char)*chars / 16], HEX[(unsigned char)*chars % 16]);
}

int hex_digit(char digit) {
    static const char digits[] = "0123456789abcdef0123456789ABCDEF";
    const char *found = digit ? strchr(digits, digit) : NULL;
    return found ? (int)(found - digits) % 16 : -1;
}

ShortString read_hex(const char *digits) {
    ShortString name = {""};
    for (size_t i = 0;
         i + 1 < sizeof name.chars && hex_digit(digits[0]) >= 0 && hex_digit(digits[1]) >= 0;
         i++, digits += 2)
        name.chars[i] = (char)(16 * hex_digit(digits[0]) + hex_digit(digits[1]));
    return name;
}
