#include "fuzz.h"

#include "play/activities/activities.h"
#include "play/asking.h"
#include "store/bookmark_text.h"
#include "store/entries.h"
#include "store/exchange.h"
#include "view/choices.h"
#include "view/drawn.h"
#include "view/library.h"
#include "view/menu.h"
#include "view/view.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    memcpy(text, data, size);
    fuzz(text, size);
    free(text);
    return 0;
}

void require_printable(const char *chars) {
    while (*chars) {
        const char *start = chars;
        uint32_t code = utf8_next(&chars);
        REQUIRE(code == '\n' || !is_control(code));
        REQUIRE(code != UNICODE_REPLACEMENT || chars - start == 3);
    }
}

void require_round_trip(const Record *record) {
    Text first = {0};
    Text second = {0};
    Record read;
    Error error;
    record_write(record, &first);
    require_printable(first.chars);
    REQUIRE(record_read(first.chars, first.length, &read, &error));
    record_write(&read, &second);
    REQUIRE(same(first.chars, second.chars));
    REQUIRE(memcmp(read.rules.start, record->rules.start, MAX_PLACES) == 0);
    record_free(&read);
    text_free(&first);
    text_free(&second);
}

const Game *game_for(char byte) {
    int count = 1;
    while (game_at(count))
        count++;
    return game_at((unsigned char)(byte - '0') % count);
}

Conversation *start_talking(const Game *game) {
    Conversation *talk = conversation_new(1);
    talk->session.host.review_work = 1;
    talk->session.host.today = name_of("2027-01-31");
    REQUIRE(conversation_open(talk, usual_game(game, 1)));
    return talk;
}

/* Leaves out the slow ones, which would starve the fuzzer. */
void do_some_jobs(Conversation *talk) {
    enum { MOST_JOBS = 3 };
    static Answer answer;
    static Cache cache;
    require_printable(conversation_reply(talk));
    for (int count = 0; count < MOST_JOBS; count++) {
        Job job = session_job(&talk->session);
        if (job.kind == NO_JOB || job.kind == JOB_FORECAST ||
            (job.kind == JOB_NEW_PUZZLE && job.level != GRADE_EASY))
            return;
        job_run(&job, &cache, NULL, &answer);
        REQUIRE(conversation_accept(talk, &answer) || job.kind != JOB_MOVE);
        require_printable(conversation_reply(talk));
    }
}

static void require_readable(void *library, const char *key, const char *value) {
    Error error;
    static BoardCache boards;
    REQUIRE(load_entry(library, key, value, &boards, &error));
}

void require_sound_end(Conversation *talk) {
    Text text = {0};
    Bookmark bookmark;
    Library reloaded = {0};
    Error error;
    conversation_end(talk, conversation_begin(talk) && offer_game(&talk->session));
    write_view(&talk->session, &text);
    write_changes_to_draw(&talk->session, &(Drawn){0}, &text);
    write_menu(&talk->session, &text);
    write_choices(&talk->session, &text);
    write_rows(&talk->session, 100, true, &text);
    text_clear(&text);
    bookmark_write(&talk->session.state.bookmark, &text);
    REQUIRE(bookmark_read(text.chars, &bookmark, &error));
    REQUIRE(list_entries(&talk->session.library, require_readable, &reloaded, &error));
    bookmark_free(&bookmark);
    library_free(&reloaded);
    text_free(&text);
    conversation_free(talk);
}
