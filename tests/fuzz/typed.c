/* The first byte picks a game, and the rest is typed into a session line by line. */
#include "fuzz.h"

/* Enough to move the game on, and few enough to keep each run short. */
enum { MOST_LINES = 24 };

void fuzz(char *text, size_t length) {
    const Game *game = length > 0 ? game_for(*text++) : NULL;
    if (!game)
        return;
    Conversation *talk = start_talking(game);
    const char *line;
    for (int count = 0; count < MOST_LINES && (line = strsep(&text, "\n")); count++) {
        conversation_type(talk, line);
        do_some_jobs(talk);
    }
    require_sound_end(talk);
}
