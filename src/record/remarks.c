#include "record/remarks.h"

#include <string.h>

#include "core/unicode.h"
#include "record/lines.h"

#define WORD "abcdefghijklmnopqrstuvwxyz0123456789"
#define SPACING " \n-,;:=./"

static bool has_word(const char *text, const char *word, size_t length) {
    for (const char *at = text; *(at += strcspn(at, WORD)); at += strspn(at, WORD))
        if (strspn(at, WORD) == length && strncmp(at, word, length) == 0)
            return true;
    return false;
}

/* Spacing, letter case and turn numbers say nothing. */
static bool says_more(const char *line, const char *written) {
    while (*(line += strspn(line, SPACING))) {
        size_t length = strspn(line, WORD);
        bool numbers_turn =
            length == strspn(line, "0123456789") && (line[length] == '.' || line[length] == ')');
        if (length == 0 || !(numbers_turn || has_word(written, line, length)))
            return true;
        line += length + numbers_turn;
    }
    return false;
}

bool has_remarks(const char *text, const Record *record) {
    Record game = *record;
    game.notes = (Text){0};
    Text written = {0};
    record_write(&game, &written);
    const char *notes = text_chars(&record->notes);
    Text line = {0};
    Lines lines = {0};
    bool found = false;
    for (lines_rewind(&lines, text); !found && lines_next(&lines);) {
        text_clear(&line);
        text_add_printable(&line, text_chars(&lines.raw));
        text_add(&line, "\n");
        if (line.failed) {
            found = true;
        } else if (starts_with(notes, line.chars)) {
            notes += line.length;
        } else {
            simplify(line.chars);
            found = says_more(line.chars, text_chars(&written));
        }
    }
    Error unused;
    found |= !lines_close(&lines, !written.failed, &unused);
    text_free(&line);
    text_free(&written);
    return found;
}
