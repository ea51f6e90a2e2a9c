/* Simplifies typed or dictated text, and scans it for words, numbers and points. */
#include "core/typed.h"

#include <string.h>

#include "core/unicode.h"

static const char *const column_words[] = {
    "alpha",  "bravo", "charlie", "delta",  "echo",     "foxtrot", "golf",   "hotel",  "india",
    "juliet", "kilo",  "lima",    "mike",   "november", "oscar",   "papa",   "quebec", "romeo",
    "sierra", "tango", "uniform", "victor", "whiskey",  "xray",    "yankee", "zulu"};

static const char *const number_words[] = {
    "zero",     "one",     "two",     "three",     "four",     "five",     "six",
    "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen",
    "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"};

typedef struct {
    const char *heard;
    int meant;
} SoundAlike;

/* What dictation writes when it mishears a letter or a number. */
static const SoundAlike column_sounds[] = {{"alfa", 0}, {"ay", 0},      {"be", 1},     {"bee", 1},
                                           {"see", 2},  {"sea", 2},     {"dee", 3},    {"eff", 5},
                                           {"gee", 6},  {"juliett", 9}, {"whisky", 22}};
static const SoundAlike number_sounds[] = {{"won", 1},  {"to", 2},  {"too", 2}, {"for", 4},
                                           {"fore", 4}, {"ate", 8}, {"tree", 3}};

/* Cyrillic and Greek letters that look like Latin ones, and the digits of other scripts. */
static char look_alike(uint32_t code) {
    static const uint16_t foreign[] =
        u"аАвВсСеЕнНіІјЈкКмМоОрРѕЅтТхХуУԁΑαΒβϲϹΕεΗΙιΚκΜΝΟοΡρΤτΧχΥΖνıİ";
    static const char latin[] = "aabbcceehhiijjkkmmooppssttxxyydaabbcceehiikkmnooppttxxyzvii";
    static const uint16_t zeros[] = {0x660, 0x6F0, 0x966, 0x9E6, 0xE50};
    _Static_assert(COUNT_OF(foreign) == COUNT_OF(latin), "one Latin letter for each");
    for (int i = 0; foreign[i]; i++)
        if (foreign[i] == code)
            return latin[i];
    for (int i = 0; i < COUNT_OF(zeros); i++)
        if (code - zeros[i] < 10)
            return (char)('0' + code - zeros[i]);
    return '~';
}

/* Returns 0 for a character that is dropped. */
static char plain_character(uint32_t code) {
    if (code >= 0xFF01 && code <= 0xFF5E) /* full-width forms */
        code -= 0xFF01 - '!';
    if (code >= 'A' && code <= 'Z')
        return (char)(code - 'A' + 'a');
    if (code == '"' || code == '\'' || code == '`' || (code >= 0x2018 && code <= 0x201F) ||
        (code >= 0x200B && code <= 0x200F) || code == 0x2060 || code == 0xFEFF || code == 0xAD)
        return 0;
    if (is_control(code) || code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F ||
        code == 0x3000)
        return ' ';
    if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212 || code == 0x2192 || code == 0x30FC)
        return '-';
    if (code == 0x3002)
        return '.';
    if (code == 0x3001 || code == 0x60C)
        return ',';
    return (char)(code < 0x80 ? code : (uint32_t)look_alike(code));
}

void simplify(char *chars) {
    enum { ELLIPSIS = 0x2026 };
    char *out = chars;
    for (const char *at = chars; *at;) {
        uint32_t code = utf8_next(&at);
        char plain = plain_character(code);
        if (code == ELLIPSIS) {
            /* Phones make one of "...", as in a board. It takes three bytes, so this fits. */
            memset(out, '.', 3);
            out += 3;
        } else if (plain && (plain != ' ' || (out > chars && out[-1] != ' '))) {
            *out++ = plain;
        }
    }
    if (out > chars && out[-1] == ' ')
        out--;
    *out = '\0';
}

bool simplify_line(const char *line, char simple[MAX_LINE + 1], Error *error) {
    size_t length = strlen(line);
    if (length > MAX_LINE)
        return fail(error, "That line is too long: the limit is 4 KiB.");
    memcpy(simple, line, length + 1);
    simplify(simple);
    return true;
}

/* A tab separates columns, and so does a space between two quoted names. */
static void mark_columns(char *line) {
    for (char *at = line; *at; at++)
        if (*at == '\t' || (at > line && starts_with(at - 1, "\" \"")))
            *at = ',';
}

void text_add_list(Text *list, const char *lines) {
    static const char margin[] = " ,;>";
    bool has_line_ends = strchr(lines, '\n');
    Text line = {0};
    for (const char *at = lines; *at; at = after_line(at)) {
        text_truncate(&line, 0);
        text_add_bytes(&line, at, strcspn(at, "\n"));
        if (line.failed)
            break;
        mark_columns(line.chars);
        simplify(line.chars);
        const char *start = line.chars + strspn(line.chars, margin);
        size_t length = strcspn(start, has_line_ends ? "#" : "");
        while (length > 0 && strchr(margin, start[length - 1]))
            length--;
        if (length > 0)
            text_addf(list, "%s%.*s", list->length ? "; " : "", (int)length, start);
    }
    list->failed |= line.failed;
    text_free(&line);
}

ShortString next_word(const char **at) {
    size_t length = strcspn(*at, " ");
    ShortString word = short_from(*at, length);
    *at += length + strspn(*at + length, " ");
    return word;
}

bool is_listed(const char *list, const char *word) {
    size_t length = strlen(word);
    for (const char *at = list; length > 0 && (at = strstr(at, word)); at++)
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return true;
    return false;
}

void drop_final_punctuation(char *chars) {
    size_t length = strlen(chars);
    while (length > 0 && strchr(".,;:!? ", chars[length - 1]))
        chars[--length] = '\0';
}

ShortString first_word(const char **at) {
    ShortString word = next_word(at);
    drop_final_punctuation(word.chars);
    return word;
}

static const char *skip_punctuation(const char *at) {
    while (*at && !is_letter(*at) && !is_digit(*at) && strchr(" -.,;:!?()>_|", *at))
        at++;
    return at;
}

bool at_end(const char *at) {
    return *skip_punctuation(at) == '\0';
}

/* Steps past `word` if it is the whole of the next run of letters. */
static bool scan_word(const char **at, const char *word) {
    const char *start = skip_punctuation(*at);
    for (; *word && *start == *word; word++)
        start++;
    if (*word || is_letter(*start))
        return false;
    *at = start;
    return true;
}

static bool scan_listed(const char **at, const char *const *words, int count, int *index) {
    char initial = *skip_punctuation(*at);
    for (int i = 0; i < count; i++) {
        if (words[i][0] == initial && scan_word(at, words[i])) {
            *index = i;
            return true;
        }
    }
    return false;
}

static bool scan_sound(const char **at, const SoundAlike *sounds, int count, int *meant) {
    for (int i = 0; i < count; i++) {
        if (scan_word(at, sounds[i].heard)) {
            *meant = sounds[i].meant;
            return true;
        }
    }
    return false;
}

bool scan_column(const char **at, int *column) {
    const char *start = skip_punctuation(*at);
    const char letter[] = {*start, '\0'};
    if (*start >= 'a' && *start <= 'z' && scan_word(at, letter)) {
        *column = *start - 'a';
        if (*start == 'x')
            scan_word(at, "ray");
        return true;
    }
    return scan_listed(at, column_words, COUNT_OF(column_words), column) ||
           scan_sound(at, column_sounds, COUNT_OF(column_sounds), column);
}

bool scan_number(const char **at, int *number) {
    enum { CAP = 100000000 };
    const char *digit = skip_punctuation(*at);
    if (*digit >= '0' && *digit <= '9') {
        for (*number = 0; *digit >= '0' && *digit <= '9'; digit++)
            *number = *number < CAP ? 10 * *number + (*digit - '0') : CAP;
        *at = digit;
        return true;
    }
    if (!scan_listed(at, number_words, COUNT_OF(number_words), number))
        return scan_sound(at, number_sounds, COUNT_OF(number_sounds), number);
    int units;
    if (*number == 20 && scan_listed(at, number_words, 10, &units))
        *number += units;
    return true;
}

bool scan_point(const char **at, Point *point) {
    const char *rest = *at;
    if (scan_word(at, "before")) { /* what dictation makes of B4 */
        *point = (Point){1, 3};
        return true;
    }
    if (!scan_column(&rest, &point->column) || !scan_number(&rest, &point->row))
        return false;
    point->row--;
    *at = rest;
    return true;
}

bool scan_joiner(const char **at) {
    static const char *const joiners[] = {"to", "too", "two", "dash", "hyphen", "minus"};
    int which;
    const char *digit = skip_punctuation(*at);
    const char *rest = digit + (*digit == '2');
    Point next;
    if (rest > digit && (*rest == ' ' || is_letter(*rest)) && scan_point(&rest, &next)) {
        *at = digit + 1;
        return true;
    }
    return scan_listed(at, joiners, COUNT_OF(joiners), &which);
}

bool scan_direction(const char **at, Point *step) {
    static const char *const ways[] = {"left", "up",    "right", "down",
                                       "west", "north", "east",  "south"};
    static const Point steps[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    int way;
    if (!scan_listed(at, ways, COUNT_OF(ways), &way))
        return false;
    *step = steps[way % COUNT_OF(steps)];
    return true;
}

bool scan_lead_in(const char **at) {
    static const char *const words[] = {
        "move", "play",   "place", "put",    "take", "draw", "join", "connect", "go",   "mark",
        "line", "square", "from",  "at",     "on",   "in",   "the",  "a",       "i",    "ill",
        "will", "my",     "is",    "please", "ok",   "okay", "um",   "uh",      "then", "and"};
    int which;
    return scan_listed(at, words, COUNT_OF(words), &which) || scan_joiner(at);
}

const char *column_word(int column) {
    return column_words[column];
}
