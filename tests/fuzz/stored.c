/* The text as each thing that storage or a file may hold: a game, a bookmark, a backup, what was
 * set aside, and format 1's tables. Whatever is accepted must then be playable. */
#include "fuzz.h"
#include "play/returning.h"
#include "store/bookmark_text.h"
#include "store/format_1.h"
#include "store/import.h"

static void try_commands(Conversation *talk) {
    static const char *const lines[] = {"status", "redo", "hint", "undo", "new", "games", "back"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        do_some_jobs(talk);
        conversation_type(talk, lines[i]);
    }
}

static void try_bookmark(Conversation *talk, const char *text) {
    Bookmark bookmark;
    Error error;
    if (!bookmark_read(text, &bookmark, &error))
        return;
    REQUIRE(conversation_begin(talk));
    REQUIRE(conversation_end(talk, return_to(&talk->session, &bookmark)));
    try_commands(talk);
}

void fuzz(char *text, size_t length) {
    Conversation *talk = start_talking(game_at(0));
    Session *session = &talk->session;
    Text out = {0};
    if (conversation_end(talk, conversation_begin(talk) &&
                                   import_file(session, text, length, true, &out)))
        try_commands(talk);
    try_bookmark(talk, text);
    text_clear(&out);
    if (conversation_end(talk,
                         conversation_begin(talk) &&
                             migrate_tables(&session->library, text, 1, &out, &session->error)))
        try_bookmark(talk, text_chars(&out));
    text_free(&out);
    require_sound_end(talk);
}
