#include "fuzz.h"

void fuzz(char *text, size_t length) {
    Record record;
    Error error;
    if (!record_read(text, length, &record, &error)) {
        require_printable(error.message);
        REQUIRE(error.line > 0 || starts_with(error.message, "The file is "));
        return;
    }
    require_round_trip(&record);
    record_free(&record);
}
