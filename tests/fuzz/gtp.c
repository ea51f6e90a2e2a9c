#include "../../apps/cli/gtp.h"
#include "fuzz.h"

void fuzz(char *text, size_t length) {
    (void)length;
    Engine engine = engine_new("medium", 1);
    for (const char *line; (line = strsep(&text, "\n"));) {
        Text response = {0};
        engine_answer(&engine, line, &response);
        if (response.length > 0) {
            require_printable(response.chars);
            REQUIRE(response.chars[0] == '=' || response.chars[0] == '?');
            REQUIRE(strstr(response.chars, "\n\n") == response.chars + response.length - 2);
        }
        text_free(&response);
    }
    require_round_trip(&engine.record);
    engine_free(&engine);
}
