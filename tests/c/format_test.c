/* The page's own vsnprintf against the C library's. */
#include "support.h"

#include <inttypes.h>

#include "../apps/wasm/format.h"

PRINTF_LIKE(1) static void check(const char *format, ...) {
    for (size_t room = 0; room < 60; room++) {
        char ours[64];
        char theirs[64];
        memset(ours, '#', sizeof ours);
        memset(theirs, '#', sizeof theirs);
        va_list arguments;
        va_start(arguments, format);
        int length = small_vsnprintf(room ? ours : NULL, room, format, arguments);
        assert_int_equal(length, vsnprintf(theirs, room, format, arguments));
        va_end(arguments);
        assert_memory_equal(ours, theirs, sizeof ours);
    }
}

TEST(every_conversion_agrees_in_any_amount_of_room) {
    Random random = {3};
    check("plain, 100%%");
    check("%s|%s|%.*s|%.*s|%.*s", "", "caf\xc3\xa9", 0, "a", 2, "abc", 9, "abc");
    check("%c%*c%*c", 'a', 4, 'b', 0, 'c');
    check("%" PRId64 " %" PRId64 " %" PRIu64, INT64_MIN, INT64_MAX, UINT64_MAX);
    for (int i = 0; i < 200; i++) {
        int number = (int)(random_below(&random, UINT32_MAX) >> i % 32);
        int small = i - 100;
        check("%d %02d %3d %03d \\u%04" PRIx32, number, small, small, small, (uint32_t)number);
    }
}

MAIN(RUN(every_conversion_agrees_in_any_amount_of_room))
