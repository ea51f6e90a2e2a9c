#include "fuzz.h"

#include "play/asking.h"
#include "play/choices.h"
#include "store/entries.h"
#include "store/exchange.h"
#include "store/tab_state_text.h"
#include "view/board.h"
#include "view/page.h"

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

Controller *start_controller(const Game *game) {
    Controller *controller = controller_new(1);
    host_to_change(controller->session)->review_work = 1;
    host_to_change(controller->session)->today = short_printf("2027-01-31");
    REQUIRE(controller_open(controller, usual_game(game, 1)));
    return controller;
}

/* Leaves out the slow ones, which would starve the fuzzer. */
void do_some_jobs(Controller *controller) {
    enum { MOST_JOBS = 3 };
    static Answer answer;
    static Cache cache;
    require_printable(controller_reply(controller));
    for (int count = 0; count < MOST_JOBS; count++) {
        Job job = session_job(controller->session);
        if (job.kind == NO_JOB || job.kind == JOB_FORECAST ||
            (job.kind == JOB_NEW_PUZZLE && job.level != GRADE_EASY))
            return;
        job_run(&job, &cache, &answer);
        REQUIRE(controller_accept(controller, &answer) || job.kind != JOB_MOVE);
        require_printable(controller_reply(controller));
    }
}

static void require_readable(void *library, const char *key, const char *value) {
    Error error;
    static BoardCache boards;
    REQUIRE(load_entry(library, key, value, &boards, &error));
}

void require_valid_end(Controller *controller) {
    Text text = {0};
    TabState tab;
    Library reloaded = {0};
    Error error;
    controller_end(controller, controller_begin(controller) && offer_game(controller->session));
    write_view(controller->session, &text);
    write_changes_to_draw(controller->session, &(Drawn){0}, &text);
    write_menu(controller->session, &text);
    write_choices(controller->session, &text);
    write_rows(controller->session, 100, true, &text);
    text_clear(&text);
    tab_state_write(session_tab(controller->session), &text);
    REQUIRE(tab_state_read(text.chars, &tab, &error));
    REQUIRE(
        list_entries(library_to_change(controller->session), require_readable, &reloaded, &error));
    tab_state_free(&tab);
    library_free(&reloaded);
    text_free(&text);
    controller_free(controller);
}
