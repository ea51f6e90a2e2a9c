/* The first byte picks a game, and the rest is typed into a session line by line. */
#include "fuzz.h"

/* Enough to move the game on, and few enough to keep each run short. */
enum { MOST_LINES = 24 };

void fuzz(char *text, size_t length) {
    const Game *game = length > 0 ? game_for(*text++) : NULL;
    if (!game)
        return;
    Controller *controller = start_controller(game);
    const char *line;
    for (int count = 0; count < MOST_LINES && (line = strsep(&text, "\n")); count++) {
        controller_type(controller, line);
        do_some_jobs(controller);
    }
    require_valid_end(controller);
}
