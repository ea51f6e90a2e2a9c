#include "record/link.h"
#include "fuzz.h"

void fuzz(char *text, size_t length) {
    (void)length;
    Record record;
    LinkExtras extras = {0};
    Error error;
    if (!link_read(text, &record, &extras, &error)) {
        require_printable(error.message);
        return;
    }
    require_round_trip(&record);
    Text link = {0};
    Record again;
    link_write(&record, &extras, &link);
    REQUIRE(link_read(link.chars, &again, &extras, &error));
    REQUIRE(again.history.count == record.history.count);
    text_free(&link);
}
