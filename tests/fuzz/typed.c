/* The first byte picks a game, and the rest is typed into a session line by line. */
#include "fuzz.h"
#include "play/saved.h"
#include "play/show/view.h"

/* Enough to move the game on, and few enough to keep each run short. */
enum { MOST_LINES = 24, MOST_REPLIES = 2 };

static void let_computer_move(Session *session) {
    for (int reply = 0; reply < MOST_REPLIES && session_job(session) == JOB_MOVE; reply++) {
        Text answer = {0};
        Error error;
        REQUIRE(session_work(session, NULL, &answer, &error));
        REQUIRE(session_accept(session, text_chars(&answer)));
        text_free(&answer);
    }
}

void fuzz(char *text, size_t length) {
    const Game *game = length > 0 ? game_at(*text++ & 3) : NULL;
    if (!game)
        return;
    Rules rules = rules_preset(game);
    Error error;
    Session *session = session_new(table_for(record_empty(&rules, 0), 0, 0, 1), &error);
    const char *line;
    for (int count = 0; count < MOST_LINES && (line = strsep(&text, "\n")); count++) {
        session_execute(session, line);
        require_printable(session_reply(session));
        let_computer_move(session);
    }
    Text out = {0};
    REQUIRE(write_view(session, &out, &error));
    text_clear(&out);
    session_save(session, &out);
    Session *restored = session_restore(out.chars, &error);
    REQUIRE(restored);
    session_free(restored);
    session_free(session);
    text_free(&out);
}
