#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    memcpy(text, data, size);
    fuzz(text, size);
    free(text);
    return 0;
}

void require_printable(const char *chars) {
    while (*chars) {
        const char *start = chars;
        uint32_t code = utf8_next(&chars);
        REQUIRE(code == '\n' || !is_control(code));
        REQUIRE(code != UNICODE_REPLACEMENT || chars - start == 3);
    }
}

void require_round_trip(const Record *record) {
    Text first = {0};
    Text second = {0};
    Record read;
    Error error;
    record_write(record, &first);
    require_printable(first.chars);
    REQUIRE(record_read(first.chars, first.length, &read, &error));
    record_write(&read, &second);
    REQUIRE(same(first.chars, second.chars));
    REQUIRE(memcmp(read.rules.start, record->rules.start, MAX_PLACES) == 0);
    record_free(&read);
    text_free(&first);
    text_free(&second);
}
