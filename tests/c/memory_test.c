/* Fails each allocation in turn. The error must say so, and nothing may change or leak. */
#include "support.h"

#include "play/commands.h"
#include "store/backup.h"
#include "store/exchange.h"
#include "store/format_1.h"
#include "store/import.h"
#include "store/tab_state_text.h"

/* The linker sends the engine's allocations here, by names that it chooses. */
// NOLINTBEGIN(bugprone-reserved-identifier)
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);

/* The allocation that brings this to 0 fails. */
static int countdown = -1;

void *__wrap_calloc(size_t count, size_t size) {
    return --countdown == 0 ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size) {
    return --countdown == 0 ? NULL : __real_realloc(block, size);
}
// NOLINTEND(bugprone-reserved-identifier)

/* Ends a trial, and says whether it met its failure. */
static bool failure_was_met(void) {
    bool met = countdown <= 0;
    countdown = -1;
    return met;
}

static const char old_tables[] =
    "format: 1\nactivity: game\nperson: x\nopponent: hard\nstand-in: human\nseed: 5\nply: 2\n"
    "stage: 0\nbase: 0\ngoal: 0\npaused: 0\nscored: 0\nunshelved: 1\nscore: 1 0 0 0 0 0\n"
    "\fgame: tic-tac-toe\nevent: club\nb2 a1 c3 a3\n\f";

/* The old tables, a file, a link, "share" or a typed line. */
static bool change(Session *session, const char *step) {
    Text unused = {0};
    bool changed;
    if (step == old_tables)
        changed = migrate_tables(&session->library, step, 1, &unused, &session->error);
    else if (strchr(step, '\n'))
        changed = import_file(session, step, strlen(step), true, &unused);
    else if (strchr(step, '?'))
        changed = open_link(session, step);
    else
        changed = same(step, "share") ? offer_game(session) : run_line(session, step);
    text_free(&unused);
    return changed;
}

static void do_jobs_despite_failures(Controller *controller) {
    for (int nth = 1;; nth++) {
        cache_free(&cache);
        countdown = nth;
        bool worked = do_job(controller);
        bool failed = failure_was_met();
        if (!worked)
            break;
        assert_int_equal(controller->refused, failed);
        if (failed)
            assert_contains(controller_reply(controller), "Out of memory");
        if (failed && computer_is_to_move(session_of(controller)))
            assert_true(controller_type(controller, "play"));
    }
}

static void run_despite_failures(Controller *controller, const char *const *steps) {
    int failures = 0;
    for (; *steps; steps++) {
        char *before = strdup(whole_state(controller));
        for (int nth = 1;; nth++) {
            text_free(&controller->reply.text);
            countdown = nth;
            bool done = controller_end(controller, controller_begin(controller) &&
                                                       change(session_of(controller), *steps));
            if (done == failure_was_met())
                assert_string_equal(*steps, "a step that fails just when an allocation does");
            failures += !done;
            if (done)
                break;
            assert_contains(controller_reply(controller), "Out of memory");
            assert_string_equal(whole_state(controller), before);
        }
        free(before);
        do_jobs_despite_failures(controller);
    }
    assert_true(failures > 10);
}

TEST(sessions_lose_nothing) {
    Controller *controller = controller_for("crossways", "", "hard");
    run_despite_failures(
        controller,
        (const char *[]){
            "c3-c4",
            "hint",
            "proof",
            "review",
            "tutorial",
            "b1-b2",
            "ladder",
            "ladder next",
            "back",
            "resign",
            "new",
            "level expert",
            "game: crossways\nevent: club\na1-a2 c3-d3",
            "a2-a3",
            "undo",
            "level easy",
            "goto 1",
            "resign",
            "back",
            "puzzle",
            "crossways?size=3&moves=a1-a2&v=1",
            "b2-c2",
            "share",
            "crossways?size=3&moves=a1-a2,b2-c2,c1-c2&v=1",
            "score reset",
            "**game:** crossways\nsise: 3\nAna: a1-a2\nBo: b2-c2\nRoom: B2",
            "I chose a1\n#crossways?size=4&moves=a1-a2&v=1",
            "game: crossways\nRoom: B2\nb1-b2\ngame: x\n\ngame: y\n\ngame: switching\nedges:\ns t",
            "games",
            "open 1",
            "back",
            NULL});
    Text backup = {0};
    backup_write(library_of(controller), "{}", &backup);
    int games = count_games(controller);
    controller_free(controller);

    controller = controller_for("tic-tac-toe", "", "hard");
    run_despite_failures(controller, (const char *[]){backup.chars, NULL});
    assert_int_equal(count_games(controller), games);
    run_despite_failures(
        controller, (const char *[]){"a1", "hint", "values", "review", "daily", "setup", "b2",
                                     "who", "clear", "undo", "play", "new", "help all", old_tables,
                                     "# damaged:x\ngame: tic-tac-toe\nb2 a1 a1", NULL});
    text_free(&backup);
    controller_free(controller);
}

TEST(reading_a_tab_state_reports_a_lack_of_memory_rather_than_damage) {
    Controller *controller = controller_for("crossways", "", "hard");
    Text saved = {0};
    play(controller, "c3-c4; lesson");
    tab_state_write(&session_of(controller)->state.tab, &saved);
    controller_free(controller);
    TabState tab;
    for (int nth = 1;; nth++) {
        countdown = nth;
        bool read = tab_state_read(saved.chars, &tab, &error);
        assert_int_equal(!read, failure_was_met());
        if (read)
            break;
        assert_contains(error.message, "Out of memory");
    }
    tab_state_free(&tab);
    text_free(&saved);
}

TEST(the_public_functions_report_it) {
    const char record[] = "game: tic-tac-toe\nevent: club\nb2";
    bool done = false;
    for (int nth = 1; !done; nth++) {
        countdown = nth;
        crisscross_game *game = crisscross_read(record, sizeof record - 1, &error);
        done = game && crisscross_choose(game, "hard", 1, &error) && crisscross_write(game, &error);
        assert_int_equal(done, !failure_was_met());
        if (!done)
            assert_contains(error.message, "Out of memory");
        crisscross_free(game);
    }
}

MAIN(RUN(sessions_lose_nothing),
     RUN(reading_a_tab_state_reports_a_lack_of_memory_rather_than_damage),
     RUN(the_public_functions_report_it))
