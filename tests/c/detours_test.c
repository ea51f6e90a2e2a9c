/* Detours within one tab: undo after the end, a look back, a change of mind. */
#include "support.h"

#include "play/activities/activities.h"
#include "play/score.h"

static Controller *controller;

static void begin(const char *game, const char *options, const char *level) {
    controller_free(controller);
    controller = controller_for(game, options, level);
}

static Side starter(void) {
    return history_of(controller)->first;
}

/* The coach is not asked, so the win is unaided. */
static void play_perfectly(int most_plies) {
    for (Move move;
         position_of(controller)->outcome == ONGOING && plies_of(controller) < most_plies;) {
        assert_true(find_best_move(rules_of(controller), position_of(controller), &cache, &move,
                                   NULL, &error));
        type_place(controller, move);
        assert_false(controller->refused);
    }
}

static void win(void) {
    play_best(controller);
    assert_won(controller);
}

TEST(the_score_follows_a_games_final_result) {
    begin("tic-tac-toe", "", "human");
    play(controller, "a1; b1; a2; b2; a3");
    assert_score(controller, "1-0-0 0-0-0");
    play(controller, "undo");
    assert_score(controller, NO_SCORE);
    play(controller, "c3; b3");
    assert_score(controller, "0-1-0 0-0-0");
    assert_int_equal(count_games(controller), 1);
}

TEST(each_opponent_has_its_own_score_and_loading_leaves_it) {
    begin("crossways", "size 3", "medium");
    win();
    play(controller, "level human");
    assert_score(controller, NO_SCORE);
    play(controller, "resign");
    assert_score(controller, "0-0-0 1-0-0");
    play(controller, "level hard");
    assert_score(controller, NO_SCORE);
    play(controller, "level medium");
    load(controller, "game: crossways\nc3-c4 c4-d4");
    assert_score(controller, "1-0-0 0-0-0");
    assert_int_equal(count_scored(controller), 2);
}

TEST(a_reset_can_be_taken_back_and_deleting_takes_nothing_away) {
    begin("crossways", "size 3", "easy");
    win();
    expect(controller, "score reset", EVENT_SCORE, EVENT_SCORE_RESET);
    assert_score(controller, NO_SCORE);
    play(controller, "hint; undo; redo");
    assert_score(controller, NO_SCORE);
    expect(controller, "score restore", EVENT_SCORE);
    assert_score(controller, "1-0-0 0-0-0");
    assert_true(library_delete(library_of(controller), game_numbered(controller, 1)->id, &error));
    library_commit(library_of(controller));
    assert_int_equal(count_games(controller), 0);
    assert_score(controller, "1-0-0 0-0-0");
}

TEST(wins_with_hints_or_take_backs_are_marked) {
    const char *cases[] = {"who; review; goto 0; close",
                           "hint",
                           "values",
                           "proof; close",
                           "undo; redo",
                           "resign; undo"};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        begin("crossways", "size 3", "easy");
        play_perfectly(2);
        play(controller, cases[i]);
        win();
        /* Nothing that is done after the win can have helped it. */
        play(controller, "undo; redo; goto 0; hint; close");
        assert_int_equal(score_of(library_of(controller), game_of(controller)).helped, i > 0);
    }
}

TEST(a_new_opponent_is_never_given_a_game) {
    begin("crossways", "size 3", "easy");
    win();
    expect(controller, "level hard", EVENT_NEW_GAME, EVENT_LEFT_GAME);
    assert_no_event(EVENT_ENDED);
    assert_score(controller, NO_SCORE);
    play(controller, "back");
    assert_seats(controller, "you easy");

    play(controller, "first red");
    play_perfectly(2);
    expect(controller, "level perfect", EVENT_BRANCHED, EVENT_UNCOUNTED);
    assert_int_equal(find_event(EVENT_BRANCHED)->number, 2);
    expect(controller, "level hard; level easy", EVENT_WENT_BACK, EVENT_PLAYERS);
    assert_seats(controller, "you easy");
    assert_false(game_of(controller)->uncounted);
    play(controller, "level medium");
    assert_seats(controller, "you medium");
    win();
    assert_score(controller, NO_SCORE);
    const SavedGame *left = game_numbered(controller, 2);
    assert_string_equal(seats_of(left), "you easy");
    assert_int_equal(left->outcome, ONGOING);
    assert_int_equal(left->record.history.count, 2);
    assert_int_equal(count_games(controller), 3);
}

TEST(the_opponent_may_still_change_after_the_computers_first_move) {
    begin("crossways", "size 3", "easy");
    play(controller, "new; level hard");
    assert_no_event(EVENT_UNCOUNTED);
    assert_int_equal(count_games(controller), 0);
    assert_int_equal(plies_of(controller), 1);
    play(controller, "resign");
    assert_seats(controller, "you hard");
    assert_score(controller, "0-0-0 0-1-0");
}

TEST(starts_alternate_by_person_whatever_their_colour) {
    const char *changes[] = {
        "side blue", "side red", "new; side blue", "size 3; side red", "level hard; side blue",
        "new"};
    begin("crossways", "", "easy");
    for (int i = 0; i < COUNT_OF(changes); i++) {
        assert_int_equal(starter() == game_of(controller)->own, i % 2 == 0);
        play(controller, "resign");
        play(controller, changes[i]);
    }
    play(controller, "first blue; side red");
    assert_int_equal(starter(), 1);
}

TEST(acting_on_an_earlier_position_leaves_the_game_whole) {
    const char *acts[] = {"resign", "play", "a1-a2", "level easy", "undo; e1-e2", "watch; step"};
    for (int i = 0; i < COUNT_OF(acts); i++) {
        begin("crossways", "size 9", "hard");
        play_perfectly(12);
        char *whole = strdup(exported(controller));
        play(controller, "review; goto 2");
        assert_string_equal(exported(controller), whole);
        play(controller, acts[i]);
        assert_true(history_of(controller)->count <= 4);
        expect(controller, "back", EVENT_ARRIVED);
        assert_int_equal(plies_of(controller), 12);
        assert_false(is_looking_back(session_of(controller)));
        assert_string_equal(exported(controller), whole);
        assert_score(controller, NO_SCORE);
        free(whole);
    }
}

TEST(saving_and_sharing_give_the_whole_game_whatever_is_looked_at) {
    begin("crossways", "", "human");
    play(controller, "c3-c4; c4-d4; c2-c3; a1-b1");
    char *link = strdup(offered_link(controller));
    const char *looks[] = {"goto 2", "hint",         "proof",
                           "undo",   "puzzle; back", "goto 1; lesson; back"};
    for (int i = 0; i < COUNT_OF(looks); i++) {
        play(controller, looks[i]);
        assert_contains(exported(controller), "\n\nc3-c4 c4-d4\nc2-c3 a1-b1\n");
        assert_string_equal(offered_link(controller), link);
    }
    play(controller, "undo");
    assert_lacks(exported(controller), "a1-b1");
    free(link);
}

TEST(each_new_game_can_be_taken_back) {
    const char *changes[] = {"new", "size 7", "side blue", "first blue", "level hard"};
    begin("crossways", "", "medium");
    play(controller, "c3-c4");
    for (int i = 0; i < COUNT_OF(changes); i++) {
        expect(controller, changes[i], EVENT_LEFT_GAME);
        play(controller, i % 2 ? "size 3; level easy" : "status");
        expect(controller, "back", EVENT_ARRIVED);
        assert_seats(controller, "you medium");
        assert_int_equal(plies_of(controller), 2);
        assert_int_equal(count_games(controller), 1);
    }
}

TEST(watching_starts_from_the_board_and_outlasts_a_change_of_level) {
    begin("crossways", "", "medium");
    play(controller, "setup; c3-c4; first blue; watch; watch easy hard");
    assert_int_equal(expect(controller, "step", EVENT_MOVED)->side, 1);
    play(controller, "step; watch hard hard");
    assert_int_equal(plies_of(controller), 2);
    play(controller, "back; back; a1-a2; watch");
    assert_contains(moves_of(game_of(controller)), "a1-a2 ");
}

TEST(the_editor_undoes_clear_and_a_setup_reopens_as_one) {
    begin("crossways", "", "medium");
    play(controller, "setup; c3-c4; blue a1-b1");
    char *setup = strdup(exported(controller));
    expect(controller, "clear", EVENT_LEFT_SETUP);
    assert_int_equal(expect(controller, "b2-c2; undo", EVENT_PLACED)->side, NOBODY);
    assert_false(has_setup(rules_of(controller)));
    play(controller, "undo");
    assert_string_equal(exported(controller), setup);
    play(controller, "size 3; undo");
    assert_string_equal(exported(controller), setup);
    expect(controller, "back; open 1", EVENT_ARRIVED);
    assert_ptr_equal(game_of(controller)->activity, &editor_activity);
    expect(controller, "play", EVENT_ARRIVED);
    assert_seats(controller, "you medium");
    free(setup);
}

TEST(a_puzzles_review_neither_stalls_nor_replaces_it) {
    begin("crossways", "", "medium");
    play(controller, "puzzle hard 3");
    play_perfectly(plies_of(controller) + 1);
    assert_events(EVENT_RIGHT_MOVE);
    play(controller, "review");
    expect_refusal(controller, "next", REFUSED_AT_END);
    expect_only(controller, "previous; close", EVENT_CLOSED, EVENT_TURN);
    assert_int_equal(position_of(controller)->to_move, game_of(controller)->own);
    play(controller, "undo");
    expect_refusal(controller, "next", REFUSED_AT_END);
    assert_true(game_of(controller)->undone > 0);
    play_best(controller);
    assert_task_done(controller);
    expect(controller, "next", EVENT_ARRIVED);
    assert_ptr_equal(game_of(controller)->activity, &puzzle_activity);
    assert_int_equal(game_of(controller)->stage, GRADE_HARD);
}

TEST(a_hint_leaves_a_review_open_and_a_proof_takes_every_click) {
    begin("crossways", "", "human");
    play(controller, "c3-c4; c4-d4; review; previous; hint");
    assert_contains(whole_state(controller), "\"title\":\"Review\"");
    play(controller, "proof");
    assert_contains(whole_state(controller), "\"prefix\":\"hint \"");
    play(controller, "trees 1");
    assert_contains(whole_state(controller), "\"prefix\":\"cut \"");
    play(controller, "close");
    assert_contains(whole_state(controller), "\"prefix\":\"explore \"");
    assert_int_equal(plies_of(controller), 1);
}

MAIN(RUN(the_score_follows_a_games_final_result),
     RUN(each_opponent_has_its_own_score_and_loading_leaves_it),
     RUN(a_reset_can_be_taken_back_and_deleting_takes_nothing_away),
     RUN(wins_with_hints_or_take_backs_are_marked), RUN(a_new_opponent_is_never_given_a_game),
     RUN(the_opponent_may_still_change_after_the_computers_first_move),
     RUN(starts_alternate_by_person_whatever_their_colour),
     RUN(acting_on_an_earlier_position_leaves_the_game_whole),
     RUN(saving_and_sharing_give_the_whole_game_whatever_is_looked_at),
     RUN(each_new_game_can_be_taken_back),
     RUN(watching_starts_from_the_board_and_outlasts_a_change_of_level),
     RUN(the_editor_undoes_clear_and_a_setup_reopens_as_one),
     RUN(a_puzzles_review_neither_stalls_nor_replaces_it),
     RUN(a_hint_leaves_a_review_open_and_a_proof_takes_every_click))
