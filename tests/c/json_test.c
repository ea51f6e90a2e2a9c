/* Strings that are written straight into JSON. */
#include "support.h"

#include "core/json.h"

TEST(text_is_escaped_and_ended_by_the_next_call) {
    Text json = {0};
    json_open_object(&json, NULL);
    Text *note = json_text(&json, "note");
    say(note, "Type \"a\\b\".");
    say(note, "Then wait.\n");
    json_text(&json, "empty");
    json_open_array(&json, "list");
    say(json_text(&json, NULL), "[");
    say(json_text(&json, NULL), "%d", 2);
    json_close_array(&json);
    say(json_text(&json, "last"), "Done.");
    json_close_object(&json);
    assert_string_equal(json.chars, "{\"note\":\"Type \\\"a\\\\b\\\". Then wait.\\u000a\","
                                    "\"empty\":\"\",\"list\":[\"[\",\"2\"],\"last\":\"Done.\"}");
    text_free(&json);
}

/* As it does when an operation fails halfway through its result. */
TEST(clearing_drops_an_unfinished_string) {
    Text json = {0};
    say(json_text(&json, "note"), "Half");
    text_clear(&json);
    json_integers(&json, NULL, (int[]){1, -2}, 2);
    assert_string_equal(json.chars, "[1,-2]");
    text_free(&json);
}

MAIN(RUN(text_is_escaped_and_ended_by_the_next_call), RUN(clearing_drops_an_unfinished_string))
