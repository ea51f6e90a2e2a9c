/* Growing buffers, short strings and small string helpers. */
#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(Text *text, size_t extra) {
    if (text->failed)
        return false;
    size_t needed = text->length + extra + 1;
    if (needed <= text->capacity)
        return true;
    char *grown = realloc(text->chars, 2 * needed);
    if (!grown) {
        text->failed = true;
        return false;
    }
    text->chars = grown;
    text->capacity = 2 * needed;
    return true;
}

void text_add_bytes(Text *text, const char *bytes, size_t length) {
    if (!make_room(text, length))
        return;
    memcpy(text->chars + text->length, bytes, length);
    text->length += length;
    text->chars[text->length] = '\0';
}

void text_add(Text *text, const char *chars) {
    text_add_bytes(text, chars, strlen(chars));
}

__attribute__((format(printf, 2, 0))) static void add_formatted(Text *text, const char *format,
                                                                va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    size_t length = (size_t)vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    if (!make_room(text, length))
        return;
    vsnprintf(text->chars + text->length, length + 1, format, arguments);
    text->length += length;
}

void text_addf(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_formatted(text, format, arguments);
    va_end(arguments);
}

void say(Text *text, const char *format, ...) {
    if (text->length > text->start && text->chars[text->length - 1] != '\n')
        text_add(text, " ");
    va_list arguments;
    va_start(arguments, format);
    add_formatted(text, format, arguments);
    va_end(arguments);
}

const char *text_chars(const Text *text) {
    return text->length > 0 ? text->chars : "";
}

void text_clear(Text *text) {
    text->length = text->start = 0;
    text->failed = false;
}

void text_truncate(Text *text, size_t length) {
    if (length < text->length)
        text->chars[text->length = length] = '\0';
}

void text_free(Text *text) {
    free(text->chars);
    *text = (Text){0};
}

ShortString short_printf(const char *format, ...) {
    ShortString string;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(string.chars, sizeof string.chars, format, arguments);
    va_end(arguments);
    return string;
}

ShortString short_from(const char *chars, size_t length) {
    ShortString string;
    length = length < sizeof string.chars ? length : sizeof string.chars - 1;
    memcpy(string.chars, chars, length);
    string.chars[length] = '\0';
    return string;
}

void short_list_add(ShortString *list, const char *item, int index, int count) {
    if (index == 0)
        *list = short_printf("%s", item);
    else
        *list = short_printf("%s%s%s", list->chars, index == count - 1 ? " or " : ", ", item);
}

const char *plural(int count) {
    return count == 1 ? "" : "s";
}

const char *number_word(int number) {
    static const char *const words[] = {"zero", "one", "two",   "three", "four",
                                        "five", "six", "seven", "eight", "nine"};
    return words[number];
}

bool same(const char *left, const char *right) {
    return strcmp(left, right) == 0;
}

bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

const char *after_line(const char *text) {
    const char *end = text + strcspn(text, "\n");
    return end + (*end != '\0');
}

bool read_number(const char *digits, uint64_t most, uint64_t *number) {
    uint64_t value = 0;
    for (const char *at = digits; *at; at++) {
        uint64_t digit = (uint64_t)(*at - '0');
        if (digit > 9 || digit > most || value > (most - digit) / 10)
            return false;
        value = 10 * value + digit;
    }
    *number = value;
    return *digits != '\0';
}

ShortString capitalized(ShortString string) {
    if (string.chars[0] >= 'a' && string.chars[0] <= 'z')
        string.chars[0] = (char)(string.chars[0] - 'a' + 'A');
    return string;
}
