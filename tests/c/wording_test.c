/* The sentences that put facts into words, each pinned once. Other tests check the facts, and
 * listening_test.c has what stands in for a glance at the board. */
#include "support.h"

#include <fnmatch.h>

#include "play/commands.h"
#include "store/backup.h"
#include "words/help.h"
#include "words/narration.h"

/* A step is a typed line, a link after "#", or one of these in brackets. Only the last may be
 * refused. */
static const char *take_steps(Controller *controller, const char *steps) {
    const char *said = "";
    for (size_t length; *steps; steps += length + strspn(steps + length, "; ")) {
        if (controller->refused)
            assert_string_equal(said, steps);
        length = strcspn(steps, ";");
        ShortString step = short_printf("%.*s", (int)length, steps);
        if (same(step.chars, "(play best)")) {
            said = play_best(controller);
        } else if (same(step.chars, "(play badly)")) {
            play_as_level(controller, "medium", 1);
        } else if (same(step.chars, "(play as taught)")) {
            while (position_of(controller)->outcome == ONGOING)
                said = type_place(controller, hints_of(session_of(controller)).wanted);
        } else if (same(step.chars, "(play the hint)")) {
            said = type_place(controller, overlay_of(controller)->hint.move);
        } else if (same(step.chars, "(share)")) {
            offered_link(controller);
            said = hear(controller);
        } else if (step.chars[0] == '#') {
            said = follow_link(controller, step.chars + 1);
        } else {
            said = type(controller, step.chars);
        }
    }
    return said;
}

/* A row's reply is a shell pattern for the last step's, and one that starts with "!" must not
 * match. Every wrong row is reported, so that sentences can be rewritten together. */
TEST(every_reply_in_the_table_is_worded_as_it_says) {
    Rows rows;
    int count = 0;
    int wrong = 0;
    for (rows_open(&rows, "replies.tsv"); rows_next(&rows); count++) {
        Controller *controller = controller_for(rows.fields[0], rows.fields[1], rows.fields[2]);
        host_of(controller)->review_work = strstr(rows.fields[3], "badly") ? USUAL_WORK : 1;
        const char *said = take_steps(controller, rows.fields[3]);
        char *pattern = unescaped(rows.fields[4]);
        bool forbidden = *pattern == '!';
        if ((fnmatch(pattern + forbidden, said, 0) == 0) == forbidden) {
            print_error("replies.tsv:%d: \"%s\" does not fit \"%s\"\n", count + 2, said, pattern);
            wrong++;
        }
        free(pattern);
        controller_free(controller);
    }
    assert_true(count > 50);
    assert_int_equal(wrong, 0);
}

#define TTT "game: tic-tac-toe\n"

TEST(a_file_is_told_by_its_counts_and_its_players) {
    Controller *controller = controller_for("tic-tac-toe", "", "hard");
    const char *games = TTT "b2 a1\n" TTT "c3 b2\n" TTT "b2 a1\n";
    assert_string_equal(import(controller, games),
                        "Read 3 games. 2 were added to Your games. The rest were there already, or "
                        "repeat a game in the file.");
    assert_contains(import(controller, games), "had everything already");
    assert_contains(import(controller, TTT "a3\n" TTT "e5"),
                    "1 more could not be read. Line 4: Game 2");
    Text backup = {0};
    backup_write(library_of(controller), "", &backup);
    Controller *other = controller_for("crossways", "", "hard");
    assert_string_equal(
        import(other, backup.chars),
        "The backup holds 3 games. 3 were added to Your games, or brought up to date.");
    assert_contains(import(other, backup.chars), "had everything already");
    assert_contains(import(other, "# damaged:x\n" TTT "c1 a1 a1"), "Recovered the moves of 1 game");
    assert_contains(import(other, "game: crossways\nRed: Ana <b>\nBlue: Bo\n\nc3-c4 c4-d4"),
                    "Red is Ana <b>. Blue is Bo.");
    assert_contains(play(other, "games"), "Ana <b>'s turn. 5 by 5, Ana <b> as Red and Bo as Blue.");
    text_free(&backup);
    controller_free(controller);
    controller_free(other);
}

TEST(a_friends_resignation_and_a_replayed_game_are_named) {
    Controller *here = controller_for("tic-tac-toe", "", "human");
    Controller *there = controller_for("tic-tac-toe", "", "human");
    play(here, "a1");
    follow_link(there, offered_link(here));
    play(there, "b1; resign");
    assert_contains(follow_link(here, offered_link(there)), "You win by resignation!");
    play(there, "undo; undo; c1");
    follow_link(here, offered_link(there));
    assert_contains(play(here, "games"),
                    "A later version of another of your games. Not in the score.");
    controller_free(here);
    controller_free(there);
}

TEST(a_streak_is_told_with_the_puzzle_that_adds_to_it) {
    Controller *controller = controller_for("tic-tac-toe", "", "hard");
    play(controller, "daily");
    play_best(controller);
    host_of(controller)->today = short_printf("2027-02-01");
    play(controller, "daily");
    assert_contains(play_best(controller), "Streak: 2 days.");
    controller_free(controller);
}

TEST(the_button_after_three_losses_names_the_step_below) {
    Controller *controller = controller_for("crossways", "", "medium");
    play(controller, "resign; new; resign; new; resign");
    assert_contains(whole_state(controller), "Take on Piglet");
    controller_free(controller);
}

TEST(every_event_and_command_has_words) {
    for (EventKind kind = 0; kind < REFUSED_WITH_ERROR; kind++)
        assert_true(can_narrate(kind));
    Controller *controller = controller_for("crossways", "", "hard");
    for (EventKind kind = REFUSED_NOT_A_MOVE; kind < EVENT_KINDS; kind++) {
        session_of(controller)->refusal = (Event){kind, .word = {"row"}};
        session_of(controller)->error = (Error){0};
        word_refusal(session_of(controller), &error);
        assert_true(strlen(error.message) > 10);
    }
    for (int i = 0; command_at(i); i++)
        assert_non_null(command_summary(command_at(i)));
    controller_free(controller);
}

TEST(a_review_always_says_something_of_the_persons_own_play) {
    const char *findings[] = {"Better was", "was the only move", "never let the",
                              "never had a win"};
    const char *levels[] = {"easy", "medium", "hard"};
    for (int trial = 0; trial < 90; trial++) {
        Controller *controller = controller_for(game_at(trial % 2)->id, "", levels[trial % 3]);
        if (trial / 6 % 2)
            play(controller, "new");
        play_as_level(controller, levels[trial / 12 % 3], trial);
        const char *said = play(controller, "review all");
        const char *own = strstr(said, ", yours: ");
        int found = 0;
        for (int i = 0; i < COUNT_OF(findings); i++)
            found += strstr(own ? own : said, findings[i]) != NULL;
        assert_true(found > 0 && (own || strstr(said, "You never")));
        controller_free(controller);
    }
}

TEST(advice_has_a_players_reason_or_is_called_a_trap) {
    Controller *controller = controller_for("crossways", "", "human");
    host_of(controller)->review_work = USUAL_WORK;
    play(controller, "first blue; a2-b2; a1-a2; b2-c2; b1-b2; e2-f2; c1-c2; c2-d2; d1-d2; d2-e2");
    const char *said = play(controller, "review all");
    assert_contains(said, "Better was");
    for (; (said = strstr(said, "Better was")); said++)
        assert_true(starts_with(strchr(said, '.'), ". It ") ||
                    starts_with(strchr(said, '.'), ". Blue wins next turn otherwise."));
    controller_free(controller);
}

TEST(a_game_that_is_lost_by_degrees_still_shows_a_missed_block) {
    Controller *controller = controller_for("crossways", "size 13", "human");
    play(controller, "first blue");
    for (int line = 0; line < 11; line++) {
        play(controller, short_printf("%c7 right", 'a' + line).chars);
        if (line < 10)
            play(controller, short_printf("%c2 right", 'a' + line).chars);
    }
    assert_contains(play(controller, "resign; review all"), "Move 20, Red's: ");
    assert_contains(play(controller, "try"), "Find a block.");
    assert_contains(play(controller, "a9-a10"),
                    "Blue's shortest way is as short as before. Try again.");
    assert_contains(play(controller, "k7-k8"), "Yes: K7 to K8 is a block. It blocks Blue's");
    controller_free(controller);
}

MAIN(RUN(every_reply_in_the_table_is_worded_as_it_says),
     RUN(a_file_is_told_by_its_counts_and_its_players),
     RUN(a_friends_resignation_and_a_replayed_game_are_named),
     RUN(a_streak_is_told_with_the_puzzle_that_adds_to_it),
     RUN(the_button_after_three_losses_names_the_step_below),
     RUN(every_event_and_command_has_words),
     RUN(a_review_always_says_something_of_the_persons_own_play),
     RUN(advice_has_a_players_reason_or_is_called_a_trap),
     RUN(a_game_that_is_lost_by_degrees_still_shows_a_missed_block))
