/* Matches a line to a known header that it names loosely or misspells. */
#include <string.h>

#include "record/reader.h"

/* Other names for each header, as letters only. */
static const char *const aliases[][2] = {
    {"game", "gamename gametype variant"},
    {"size", "sz boardsize gridsize sizeofboard grid dimension dimensions"},
    {"first", "firstplayer firstside firstmove firstmover firstturn firsttomove firsttoplay "
              "goesfirst movesfirst playsfirst whostarts start starts starter startedby "
              "startingplayer startingside"},
    {"board", "layout startingboard startinglayout startingposition"},
    {"line", "linelength inarow winlength"},
    {"patch", "block"},
    {"resigned", "resign resigns resignation resignedby"},
};

/* Headers of their own, though each is a letter away from one of ours. */
static const char other_words[] = "site side match name link games designed";

static ShortString letters_of(const char *chars, size_t length) {
    ShortString letters = {""};
    for (size_t i = 0, count = 0; i < length && count + 1 < sizeof letters.chars; i++)
        if (is_letter(chars[i]) || (count > 0 && is_digit(chars[i])))
            letters.chars[count++] = chars[i];
    return letters;
}

static bool is_alias(const char *letters, const char *known) {
    if (same(letters, letters_of(known, strlen(known)).chars))
        return true;
    if (starts_with(known, "setup-"))
        return same(letters, short_printf("%ssetup", known + strlen("setup-")).chars);
    for (int i = 0; i < COUNT_OF(aliases); i++)
        if (same(known, aliases[i][0]))
            return is_listed(aliases[i][1], letters);
    return false;
}

/* One letter added, lost, changed, or swapped with the next. */
static bool is_one_typo_from(const char *typed, const char *meant) {
    for (; *typed && *typed == *meant; meant++)
        typed++;
    if (!*typed || !*meant)
        return strlen(typed) + strlen(meant) == 1;
    return same(typed + 1, meant) || same(typed, meant + 1) || same(typed + 1, meant + 1) ||
           (typed[0] == meant[1] && typed[1] == meant[0] && same(typed + 2, meant + 2));
}

/* Without the marks around it; and "7x7" or "7 by 7" is 7. */
static void take_value(const char *start, Text *value) {
    static const char marks[] = " *_|,;=-()[]";
    start += strspn(start, marks);
    size_t length = strlen(start);
    while (length > 0 && strchr(marks, start[length - 1]))
        length--;
    size_t digits = strspn(start, "0123456789");
    size_t gap = strspn(start + digits, " xby~");
    if (digits > 0 && length == 2 * digits + gap && gap > 0 &&
        strncmp(start, start + digits + gap, digits) == 0)
        length = digits;
    text_truncate(value, 0);
    text_add_bytes(value, start, length);
}

static Likeness likeness_of_name(const char *letters, const char *known) {
    ShortString plain = letters_of(known, strlen(known));
    if (is_alias(letters, known))
        return ALIKE;
    if (strpbrk(letters, "0123456789") || is_listed(other_words, letters))
        return UNLIKE;
    if (is_one_typo_from(letters, plain.chars))
        return MISSPELT;
    return strstr(letters, plain.chars) ? MENTIONS : UNLIKE;
}

/* With no colon, as in a table, the name is the first few words; or the last, in "Blue starts". */
static bool is_unmarked(const char *line, const char *known, Text *value) {
    const char *end = line;
    text_truncate(value, 0);
    for (int words = 0; words < 3; words++) {
        end += strcspn(end, "abcdefghijklmnopqrstuvwxyz");
        if (!*end)
            break;
        while (is_letter(*end))
            end++;
        if (is_alias(letters_of(line, (size_t)(end - line)).chars, known))
            take_value(end, value);
        else if (words == 0 && is_listed("first resigned", known) &&
                 is_alias(letters_of(end, strlen(end)).chars, known))
            take_value(letters_of(line, (size_t)(end - line)).chars, value);
    }
    return value->length > 0;
}

Likeness likeness_to(const char *line, const char *known, Text *value) {
    const char *colon = find_colon(line);
    if (!colon)
        return is_unmarked(line, known, value) ? ALIKE : UNLIKE;
    /* A chat's own label may come first. */
    for (const char *next; (next = find_colon(colon + 1)); colon = next)
        line = colon + 1;
    Likeness likeness = likeness_of_name(letters_of(line, (size_t)(colon - line)).chars, known);
    if (likeness == UNLIKE)
        return is_unmarked(colon + 1, known, value) ? MENTIONS : UNLIKE;
    take_value(colon + 1, value);
    return likeness;
}
