/* Fails each allocation in turn. The error must say so, and nothing may change or leak. */
#include "support.h"

#include "play/saved.h"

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

static bool do_step(Session *session, const char *step) {
    if (strncmp(step, "game:", 5) == 0)
        return session_visit(session, step, strlen(step), "");
    return strchr(step, '?') ? session_open_link(session, step) : session_execute(session, step);
}

static void do_jobs_despite_failures(Session *session) {
    for (int nth = 1; session_job(session) != NO_JOB; nth++) {
        Text answer = {0};
        countdown = nth;
        bool worked = session_work(session, NULL, &answer, &error);
        bool accepted = worked && session_accept(session, text_chars(&answer));
        failure_was_met();
        if (!accepted)
            assert_contains(worked ? session_reply(session) : error.message, "Out of memory");
        text_free(&answer);
    }
}

static void run_despite_failures(const char *game, const char *const *steps) {
    Session *session = session_for(game, "", "hard");
    int failures = 0;
    for (; *steps; steps++) {
        char *before = strdup(saved_text(session));
        for (int nth = 1;; nth++, failures++) {
            cache_free(&session->cache);
            text_free(&session->reply);
            countdown = nth;
            bool done = do_step(session, *steps);
            assert_int_equal(done, !failure_was_met());
            if (done)
                break;
            assert_contains(session_reply(session), "Out of memory");
            assert_string_equal(saved_text(session), before);
        }
        free(before);
        do_jobs_despite_failures(session);
    }
    assert_true(failures > 20);
    session_free(session);
}

TEST(sessions_lose_nothing) {
    run_despite_failures(
        "crossways",
        (const char *[]){"c3-c4", "hint", "proof", "review", "resign", "new", "level expert",
                         "game: crossways\nevent: club\na1-a2 c3-d3", "a2-a3", "undo", "puzzle",
                         "crossways?size=3&moves=a1-a2&v=1", "back", NULL});
    run_despite_failures("tic-tac-toe",
                         (const char *[]){"a1", "hint", "values", "review", "daily", "setup", "b2",
                                          "who", "play", "new", "help all", NULL});
}

TEST(restoring_reports_a_lack_of_memory_rather_than_damage) {
    Session *session = session_for("crossways", "", "hard");
    type(session, "lesson");
    const char *saved = saved_text(session);
    session_free(session);
    for (int nth = 1;; nth++) {
        countdown = nth;
        Session *restored = session_restore(saved, &error);
        assert_int_equal(restored == NULL, failure_was_met());
        session_free(restored);
        if (restored)
            break;
        assert_contains(error.message, "Out of memory");
    }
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

MAIN(RUN(sessions_lose_nothing), RUN(restoring_reports_a_lack_of_memory_rather_than_damage),
     RUN(the_public_functions_report_it))
