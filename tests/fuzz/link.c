#include "play/record/link.h"
#include "fuzz.h"

void fuzz(char *text, size_t length) {
    (void)length;
    Record record;
    Name puzzle;
    Error error;
    if (!link_read(text, &record, &puzzle, &error)) {
        require_printable(error.message);
        return;
    }
    require_round_trip(&record);
    Text link = {0};
    Record again;
    link_write(&record, record.history.count, NULL, &link);
    REQUIRE(link_read(link.chars, &again, &puzzle, &error));
    REQUIRE(again.history.count == record.history.count);
    text_free(&link);
}
