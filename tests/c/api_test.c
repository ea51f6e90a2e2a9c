/* The public header's promises. */
#include "support.h"

TEST(a_game_is_played_valued_undone_and_written) {
    crisscross_game *game = crisscross_new("Tic-Tac-Toe", NULL);
    assert_string_equal(crisscross_to_move(game), "x");
    assert_null(crisscross_result(game));
    assert_false(crisscross_undo(game));
    assert_string_equal(crisscross_legal_move(game, 8), "c3");
    assert_null(crisscross_legal_move(game, 9));
    assert_true(crisscross_play(game, crisscross_legal_move(game, 0), NULL));
    assert_string_equal(crisscross_value(game, "b2", NULL), "draw");
    assert_string_equal(crisscross_value(game, "b1", NULL), "loss");
    assert_string_equal(crisscross_write(game, NULL),
                        "format: 1\ngame: tic-tac-toe\nfirst: x\n\na1\n");
    while (crisscross_to_move(game))
        assert_true(crisscross_play(game, crisscross_choose(game, "hard", 1, NULL), NULL));
    assert_string_equal(crisscross_result(game), "draw");
    assert_null(crisscross_choose(game, "hard", 1, &error));
    assert_contains(error.message, "over");
    assert_true(crisscross_undo(game));
    assert_string_equal(crisscross_to_move(game), "x");
    crisscross_free(game);
    crisscross_free(NULL);
}

TEST(failures_name_their_cause_and_change_nothing) {
    assert_null(crisscross_new("chess", NULL));
    const char record[] = "game: crossways\nsize: 9\nfirst: blue\nsize: 4";
    assert_null(crisscross_read(record, sizeof record - 1, &error));
    assert_int_equal(error.line, 4);
    crisscross_game *game = crisscross_read(record, sizeof record - 9, &error);
    assert_false(crisscross_play(game, "a1-a2", &error));
    assert_contains(error.message, "Blue's own goal edge");
    assert_int_equal(error.line, 0);
    assert_null(crisscross_choose(game, "brutal", 1, &error));
    assert_contains(error.message, "easy, medium, hard, expert, perfect or step-1 to step-15");
    assert_string_equal(crisscross_to_move(game), "blue");
    crisscross_free(game);
}

TEST(what_a_record_left_unplayed_can_be_asked_for) {
    const char text[] = "game: tic-tac-toe\nRoom: B2\n\na1";
    crisscross_game *game = crisscross_read(text, sizeof text - 1, NULL);
    assert_contains(crisscross_warnings(game), "Line 2: Did not play b2");
    crisscross_free(game);
    game = crisscross_new("crossways", NULL);
    assert_string_equal(crisscross_warnings(game), "");
    crisscross_free(game);
}

MAIN(RUN(what_a_record_left_unplayed_can_be_asked_for),
     RUN(a_game_is_played_valued_undone_and_written),
     RUN(failures_name_their_cause_and_change_nothing))
