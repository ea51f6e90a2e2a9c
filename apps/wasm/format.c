/* Stands in for the C library's vsnprintf, which with the stdio that it brings is about 5 KB of the
 * page's first download. It knows only what src/ uses: %s, %c, %d, %u, %x and %%, with 0, a width,
 * a string's precision, and l or ll. tests/c/format_test.c holds it to the C library's results. */
#include <stdarg.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "format.h"

typedef struct {
    char *chars;
    size_t room; /* with the final NUL */
    size_t length;
} Output;

typedef struct {
    char padding;
    int width;
    int precision; /* or -1 */
    int longs;
} Flags;

static void put(Output *out, const char *bytes, size_t count) {
    size_t left = out->room > out->length ? out->room - out->length - 1 : 0;
    if (left > 0)
        memcpy(out->chars + out->length, bytes, count < left ? count : left);
    out->length += count;
}

static void put_padded(Output *out, const char *bytes, size_t count, Flags flags) {
    for (int missing = flags.width - (int)count; missing > 0; missing--)
        put(out, &flags.padding, 1);
    put(out, bytes, count);
}

static void put_number(Output *out, unsigned long long size, bool negative, unsigned base,
                       Flags flags) {
    char digits[24];
    size_t start = sizeof digits;
    do
        digits[--start] = "0123456789abcdef"[size % base];
    while (size /= base);
    if (negative && flags.padding == '0') {
        put(out, "-", 1);
        flags.width--;
    } else if (negative) {
        digits[--start] = '-';
    }
    put_padded(out, digits + start, sizeof digits - start, flags);
}

static int take_count(const char **at, va_list *arguments) {
    int count = 0;
    if (**at == '*') {
        ++*at;
        return va_arg(*arguments, int);
    }
    while (**at >= '0' && **at <= '9')
        count = 10 * count + *(*at)++ - '0';
    return count;
}

static Flags take_flags(const char **at, va_list *arguments) {
    Flags flags = {.padding = **at == '0' ? '0' : ' ', .precision = -1};
    flags.width = take_count(at, arguments);
    if (**at == '.') {
        ++*at;
        flags.precision = take_count(at, arguments);
    }
    for (; **at == 'l'; ++*at)
        flags.longs++;
    return flags;
}

/* Where this runs, and where it is tested, a 64-bit number has either l or ll. */
static void convert(Output *out, char kind, Flags flags, va_list *arguments) {
    bool wide = flags.longs == 2 || (flags.longs == 1 && sizeof(long) == sizeof(long long));
    if (kind == 's') {
        const char *string = va_arg(*arguments, const char *);
        size_t length = 0;
        while (length != (size_t)flags.precision && string[length])
            length++;
        put_padded(out, string, length, flags);
    } else if (kind == 'c') {
        put_padded(out, &(char){(char)va_arg(*arguments, int)}, 1, flags);
    } else if (kind == 'd') {
        long long number = wide ? va_arg(*arguments, long long) : va_arg(*arguments, int);
        unsigned long long size = (unsigned long long)number;
        put_number(out, number < 0 ? -size : size, number < 0, 10, flags);
    } else if (kind == 'u' || kind == 'x') {
        put_number(out,
                   wide ? va_arg(*arguments, unsigned long long) : va_arg(*arguments, unsigned),
                   false, kind == 'u' ? 10 : 16, flags);
    } else if (kind == '%') {
        put(out, "%", 1);
    } else {
        abort();
    }
}

int small_vsnprintf(char *chars, size_t room, const char *format, va_list given) {
    Output out = {chars, room, 0};
    va_list arguments;
    va_copy(arguments, given);
    while (*format) {
        size_t plain = 0;
        while (format[plain] && format[plain] != '%')
            plain++;
        put(&out, format, plain);
        format += plain;
        if (!*format)
            break;
        format++;
        Flags flags = take_flags(&format, &arguments);
        convert(&out, *format++, flags, &arguments);
    }
    va_end(arguments);
    if (room > 0)
        chars[out.length < room ? out.length : room - 1] = '\0';
    return (int)out.length;
}

#ifdef __wasm__
int vsnprintf(char *chars, size_t room, const char *format, va_list arguments)
    __attribute__((alias("small_vsnprintf")));
#endif
