/* Where a review opens, what it shows there, and the tips that follow. */
#include "support.h"

#include "play/modes/review.h"

static const Review *review_of(const Controller *controller) {
    return known_review(session_of(controller));
}

static Verdict verdict_here(const Controller *controller) {
    return verdict_at(review_of(controller), plies_of(controller));
}

static const char *caption_of(const Controller *controller) {
    return controller->reply.caption.chars;
}

static void assert_only_caption_is_printed(const Controller *controller) {
    for (size_t at = 0; at < controller->reply.text.length; at++)
        assert_true(is_aside(&controller->reply, at) || controller->reply.text.chars[at] == ' ');
}

TEST(beating_hard_after_its_slip_opens_at_that_slip) {
    int wins = 0;
    Controller *controller = controller_for("crossways", "", "hard");
    for (int game = 0; game < 12; game++) {
        play(controller, "new; first blue");
        play_best(controller);
        if (game_of(controller)->outcome == game_of(controller)->own) {
            wins++;
            const char *said = play(controller, game % 2 ? "review" : "review last");
            int ply = plies_of(controller);
            assert_true(is_slip(review_of(controller), ply));
            assert_int_equal(mover_after(history_of(controller), ply), 1);
            assert_contains(said, short_printf("Move %d, Blue's", ply + 1).chars);
            assert_contains(caption_of(controller), "Blue made a mistake here");
            assert_only_caption_is_printed(controller);
            assert_int_equal(count_marked(controller, MARK_PLAYED), 1);
            play(controller, "review next");
            assert_in_range(verdict_here(controller), WINNING_MOVE, ONLY_MOVE);
            assert_int_equal(count_marked(controller, MARK_HINT), 1);
        }
    }
    assert_true(wins > 3);
    controller_free(controller);
}

TEST(a_missed_block_comes_first_and_is_tried_before_it_is_shown) {
    Controller *controller = controller_for("crossways", "size 3", "medium");
    play(controller, "first blue");
    play_as_level(controller, "medium", 1);
    assert_lacks(play(controller, "review"), "Better was");
    assert_events(EVENT_REVIEW_BEGUN, EVENT_TRY);
    int ply = plies_of(controller);
    assert_int_equal(verdict_here(controller), MISSED_BLOCK);
    assert_only_caption_is_printed(controller);
    assert_contains(whole_state(controller), "Blue was one line from winning. Can you find");
    assert_int_equal(count_marked(controller, MARK_HINT | MARK_WAY), 0);
    Move block = review_of(controller)->better[ply].move;
    assert_lacks(play(controller, "close; review last"), "Better was");
    type_place(controller, block);
    assert_events(EVENT_TRY_SUCCEEDED);
    play(controller, short_printf("goto %d", ply).chars);
    assert_string_equal(caption_of(controller),
                        "Blue was one line from winning. You had to block here.");
    assert_only_caption_is_printed(controller);
    controller_free(controller);
}

TEST(a_missed_win_is_mended_only_by_a_win_at_once) {
    Controller *controller = controller_for("crossways", "size 3", "human");
    play(controller, "a1-a2; c1-d1; a2-a3; c2-d2; b1-b2; review last");
    assert_int_equal(verdict_here(controller), MISSED_WIN);
    expect(controller, "b3-b4", EVENT_WRONG_TRY);
    expect(controller, "a3-a4", EVENT_TRY_SUCCEEDED);
    controller_free(controller);
}

TEST(the_tips_are_visited_once_each_with_the_plainest_mistake_first) {
    int visited = 0;
    for (int trial = 0; game_at(trial / 4); trial++) {
        Controller *controller =
            controller_for(game_at(trial / 4)->id, quick_options(game_at(trial / 4)), "easy");
        play_as_level(controller, "easy", trial);
        char *before = strdup(exported(controller));
        play(controller, "review");
        Tips tips = tips_of(game_of(controller), review_of(controller));
        Verdict last = LEFT_PAIRING;
        for (int i = 0; i < tips.count; i++, visited++) {
            assert_int_equal(plies_of(controller), tips.plies[i]);
            assert_only_caption_is_printed(controller);
            assert_int_not_equal(is_retrying(controller), caption_of(controller)[0] != '\0');
            if (is_retrying(controller)) {
                assert_true(verdict_here(controller) <= last);
                last = verdict_here(controller);
            }
            type(controller, "review next");
        }
        assert_true(tips.count == 0 || find_event(REFUSED_NO_MORE_TIPS));
        assert_string_equal(exported(controller), before);
        free(before);
        controller_free(controller);
    }
    assert_true(visited > 30);
}

TEST(a_game_in_play_stays_where_it_is) {
    Controller *controller = controller_for("tic-tac-toe", "", "human");
    expect(controller, "b2; b1; review; a1", EVENT_MOVED);
    assert_int_equal(count_games(controller), 1);
    controller_free(controller);
}

TEST(the_lessons_review_speaks_of_the_pairing) {
    Controller *controller = controller_for("crossways", "", "medium");
    host_of(controller)->review_work = 20;
    play(controller, "lesson 4");
    play_as_level(controller, "hard", 1);
    assert_lacks(play(controller, "review"), "Better was");
    assert_string_equal(caption_of(controller),
                        "Red answered each line with its partner, so no move could win.");
    assert_int_equal(chance_after(review_of(controller), 1, 1), 0);

    play(controller, "lesson 5");
    for (int move = 0; move < 2; move++)
        type_place(controller, hints_of(session_of(controller)).wanted);
    Move partner = hints_of(session_of(controller)).wanted;
    play_as_level(controller, "easy", 1);
    assert_contains(play(controller, "review"), "left the pairing");
    assert_int_equal(plies_of(controller), 4);
    type_place(controller, partner);
    assert_events(EVENT_TRY_SUCCEEDED);
    assert_contains(caption_of(controller), "partner");
    controller_free(controller);
}

MAIN(RUN(beating_hard_after_its_slip_opens_at_that_slip),
     RUN(a_missed_block_comes_first_and_is_tried_before_it_is_shown),
     RUN(a_missed_win_is_mended_only_by_a_win_at_once),
     RUN(the_tips_are_visited_once_each_with_the_plainest_mistake_first),
     RUN(a_game_in_play_stays_where_it_is), RUN(the_lessons_review_speaks_of_the_pairing))
