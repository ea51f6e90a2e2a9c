/* Building text: a growing buffer, and short strings that are passed by value. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Starts zeroed. A failed allocation sets `failed` and later writes do nothing, so a writer
 * checks once, at the end. */
typedef struct {
    char *chars;
    size_t length;
    size_t capacity;
    size_t start; /* of the words being written: 0, except within a string from json_text */
    bool failed;
} Text;

void text_add(Text *text, const char *chars);
void text_add_bytes(Text *text, const char *bytes, size_t length);
PRINTF_LIKE(2) void text_addf(Text *text, const char *format, ...);

/* Starts a sentence: like text_addf, after a space where one is needed. */
PRINTF_LIKE(2) void say(Text *text, const char *format, ...);

/* Never NULL. Lasts until the text is next changed. */
const char *text_chars(const Text *text);
void text_clear(Text *text);
void text_truncate(Text *text, size_t length);
void text_free(Text *text);

/* A string that needs no allocation. `short_printf(...).chars` lasts for the statement. */
typedef struct {
    char chars[96];
} ShortString;

PRINTF_LIKE(1) ShortString short_printf(const char *format, ...);

/* The first `length` bytes, or as many as fit. */
ShortString short_from(const char *chars, size_t length);

ShortString capitalized(ShortString string);

/* Adds item `index` of `count` to a list such as "a, b or c". */
void short_list_add(ShortString *list, const char *item, int index, int count);

/* The ending for a count of things: "" or "s". */
const char *plural(int count);

/* "two", for a number from 0 to 9. */
const char *number_word(int number);

bool same(const char *left, const char *right);
bool starts_with(const char *text, const char *start);

/* The start of the next line, or the end of the text. */
const char *after_line(const char *text);

/* Reads decimal digits and nothing else. False if there are none or they exceed `most`. */
bool read_number(const char *digits, uint64_t most, uint64_t *number);
