/* Detours within one tab: undo after the end, a look back, a change of mind. */
#include "support.h"

#define X_WINS "a1; b1; a2; b2; a3"
#define NO_SCORE                                                                                   \
    "you won 0, your opponent won 0. When your opponent started: you won 0, your opponent won 0."

static Controller *controller;

static void begin(const char *game, const char *options, const char *level) {
    controller_free(controller);
    controller = controller_for(game, options, level);
}

static Side starter(void) {
    return history_of(controller)->first;
}

/* The coach is not asked, so the win is unaided. */
static const char *play_perfectly(int most_plies) {
    const char *said = "";
    while (!is_over(session_of(controller)) && shown_plies(session_of(controller)) < most_plies) {
        const Rules *rules = rules_of(controller);
        const Position *position = position_of(controller);
        Move move;
        assert_true(find_best_move(rules, position, &cache, &move, &error));
        said = play(controller, move_id(rules, position->to_move, move).chars);
    }
    return said;
}

static void win(void) {
    assert_contains(play_perfectly(MAX_PLACES), "You win!");
}

TEST(the_score_follows_a_games_final_result) {
    begin("tic-tac-toe", "", "human");
    assert_contains(play(controller, X_WINS "; score"), "When X started: X won 1, O won 0.");
    assert_contains(play(controller, "undo; score"), "When X started: X won 0, O won 0.");
    assert_contains(play(controller, "c3; b3; score"), "When X started: X won 0, O won 1.");
    assert_int_equal(count_games(controller), 1);
}

TEST(each_opponent_has_its_own_score_and_loading_leaves_it) {
    begin("crossways", "size 3", "medium");
    win();
    assert_contains(
        play(controller, "level human; score"),
        "When Red started: Red won 0, Blue won 0. When Blue started: Red won 0, Blue won 0.");
    assert_contains(play(controller, "resign; level hard; score"), NO_SCORE);
    play(controller, "level medium");
    load(controller, "game: crossways\nc3-c4 c4-d4");
    assert_contains(play(controller, "score"), "When you started: you won 1, your opponent won 0.");
    const char *all = play(controller, "score all");
    assert_contains(all, "Against Medium. When you started: you won 1");
    assert_contains(all,
                    "Between two people here. When Red started: Red won 0, Blue won 0. When Blue "
                    "started: Red won 1");
    assert_lacks(all, "Hard");
}

TEST(a_reset_can_be_taken_back_and_deleting_takes_nothing_away) {
    begin("crossways", "size 3", "easy");
    win();
    assert_contains(play(controller, "score reset"), NO_SCORE);
    assert_contains(play(controller, "hint; undo; redo; score"), NO_SCORE);
    assert_contains(play(controller, "score restore"), "you won 1");
    assert_true(library_delete(library_of(controller), game_numbered(controller, 1)->id, &error));
    library_commit(library_of(controller));
    assert_int_equal(count_games(controller), 0);
    assert_contains(play(controller, "score"), "you won 1");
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
        const char *score = play(controller, "undo; redo; goto 0; hint; close; score");
        assert_int_equal(strstr(score, "1 of your wins used hints or take-backs.") != NULL, i > 0);
    }
}

TEST(a_new_opponent_is_never_given_a_game) {
    begin("crossways", "size 3", "easy");
    win();
    const char *said = play(controller, "level hard");
    assert_contains(said, "New game. The last one is in Your games; back returns to it.");
    assert_lacks(said, "win");
    assert_contains(play(controller, "back"), "against Easy");

    play(controller, "first red");
    play_perfectly(2);
    assert_contains(play(controller, "level perfect"),
                    "New game, from move 2. This one does not count");
    assert_contains(play(controller, "level hard; level easy"),
                    "Back to your game. You are Red, against Easy");
    assert_false(game_of(controller)->uncounted);
    assert_contains(play(controller, "level medium"), "against Medium");
    win();
    assert_contains(play(controller, "score"), NO_SCORE);
    assert_contains(play(controller, "games"), "2. Crossways: Unfinished against Easy, 2 moves.");
    assert_int_equal(count_games(controller), 3);
}

TEST(the_opponent_may_still_change_after_the_computers_first_move) {
    begin("crossways", "size 3", "easy");
    assert_lacks(play(controller, "new; level hard"), "does not count");
    assert_int_equal(count_games(controller), 0);
    assert_int_equal(shown_plies(session_of(controller)), 1);
    assert_contains(play(controller, "resign; score"),
                    "started: you won 0, your opponent won 1. That is against Hard.");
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
        assert_contains(play(controller, "back"), "12 moves so far");
        assert_string_equal(exported(controller), whole);
        assert_contains(play(controller, "score"), NO_SCORE);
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
        assert_contains(play(controller, changes[i]), "is in Your games; back returns to it.");
        play(controller, i % 2 ? "size 3; level easy" : "status");
        assert_contains(play(controller, "back"),
                        "You are Red, against Medium. Goal: bottom to top. 2 moves");
        assert_int_equal(count_games(controller), 1);
    }
}

TEST(watching_starts_from_the_board_and_outlasts_a_change_of_level) {
    begin("crossways", "", "medium");
    play(controller, "setup; c3-c4; first blue; watch; watch easy hard");
    assert_contains(play(controller, "step"), "Blue blocks");
    play(controller, "step; watch hard hard");
    assert_int_equal(shown_plies(session_of(controller)), 2);
    play(controller, "back; a1-a2; watch");
    assert_contains(moves_of(game_of(controller)), "a1-a2 ");
}

TEST(the_editor_undoes_clear_and_a_setup_reopens_as_one) {
    begin("crossways", "", "medium");
    play(controller, "setup; c3-c4; blue a1-b1");
    char *setup = strdup(exported(controller));
    assert_contains(play(controller, "clear"),
                    "The last setup is in Your games; undo brings it back.");
    assert_contains(play(controller, "b2-c2; undo"), "Cleared B2 to C2.");
    play(controller, "undo");
    assert_string_equal(exported(controller), setup);
    play(controller, "size 3; undo");
    assert_string_equal(exported(controller), setup);
    assert_contains(play(controller, "back; open 1"), "Set up a position.");
    assert_contains(play(controller, "play"), "You are Red, against Medium");
    free(setup);
}

TEST(a_puzzles_review_neither_stalls_nor_replaces_it) {
    begin("crossways", "", "medium");
    play(controller, "puzzle hard 3");
    int base = shown_plies(session_of(controller));
    assert_contains(play_perfectly(base + 1), "That is the move.");
    play(controller, "review");
    assert_string_equal(type(controller, "next"), "This is the latest move.");
    assert_string_equal(play(controller, "previous; close"), "Closed. Your turn.");
    play(controller, "undo");
    assert_contains(type(controller, "next"), "Redo replays");
    assert_contains(play_perfectly(MAX_PLACES), "Puzzle solved.");
    assert_contains(play(controller, "next"), "Hard puzzle.");
}

TEST(a_hint_leaves_a_review_open_and_a_proof_takes_every_click) {
    begin("crossways", "", "human");
    play(controller, "c3-c4; c4-d4; review; previous; hint");
    assert_contains(whole_state(controller), "\"title\":\"Review\"");
    play(controller, "proof");
    assert_contains(whole_state(controller), "\"prefix\":\"cut \"");
    play(controller, "close");
    assert_contains(whole_state(controller), "\"prefix\":\"\"");
    assert_int_equal(shown_plies(session_of(controller)), 1);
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
