#include "../../apps/cli/gomocup.h"
#include "fuzz.h"

void fuzz(char *text, size_t length) {
    (void)length;
    Brain brain = new_brain();
    for (const char *line; !brain.ended && (line = strsep(&text, "\n"));) {
        Text answer = {0};
        brain.turn_ms = 1; /* no time to think */
        brain_answer(&brain, line, &answer);
        if (answer.length > 0) {
            require_printable(answer.chars);
            REQUIRE(strchr(answer.chars, '\n') == answer.chars + answer.length - 1);
        }
        text_free(&answer);
    }
    cache_free(&brain.cache);
}
