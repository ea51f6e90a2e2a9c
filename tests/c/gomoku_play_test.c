/* Gomoku's levels, puzzles, reasons and speech. */
#include "support.h"

#include "coach/advice.h"
#include "coach/motif.h"
#include "core/player.h"
#include "gomoku/gomoku.h"
#include "gomoku/motifs.h"
#include "lines/lines.h"

static Position end_of(const Record *record) {
    return record_position(record, record->history.count);
}

static Move move_by(const Rules *rules, const Position *position, int level, uint64_t seed) {
    Move move;
    assert_true(choose_move(rules, position, level, seed, &cache, &move, &error));
    return move;
}

static void check_urgent_moves(const Rules *rules, const Position *position, int *checked) {
    const Players *players = players_of(rules);
    Move urgent[MAX_PLACES];
    int count = find_finishing_squares(rules, position, position->to_move, urgent);
    count = count ? count
                  : find_finishing_squares(rules, position, other_side(position->to_move), urgent);
    /* The two slowest search as the others do, so a few positions are enough for them. */
    int steps = players->step_count - (*checked % 16 ? 2 : 0);
    for (int step = step_of(players, players->usual_level); count && step < steps; step++) {
        uint32_t weights[MAX_PLACES];
        assert_true(weigh_moves(rules, position, players->ladder[step], &cache, weights, &error));
        bool any = false;
        for (int i = 0; i < count; i++) {
            any |= weights[urgent[i]] > 0;
            weights[urgent[i]] = 0;
        }
        assert_true(any);
        for (Move move = 0; move < rules->places; move++)
            assert_int_equal(weights[move], 0);
    }
    *checked += count > 0;
}

TEST(from_medium_up_no_level_misses_a_five_or_a_block) {
    const char *const boards[] = {"size 9", "size 8 exact yes", "size 6 line 4", "size 9 line 6"};
    int checked = 0;
    for (int trial = 0; trial < 24; trial++) {
        Rules rules = rules_for("gomoku", boards[trial % COUNT_OF(boards)]);
        for (Position position = position_start(&rules, trial % 2); position.outcome == ONGOING;
             position_play(&rules, &position,
                           move_by(&rules, &position, level_named(&rules, "step-3"), trial)))
            check_urgent_moves(&rules, &position, &checked);
    }
    assert_true(checked > 30);
}

TEST(no_level_always_opens_the_same_way) {
    Record record = record_from("game: gomoku\nsize: 7\nd4");
    Position position = end_of(&record);
    for (int level = 0; level < players_of(&record.rules)->level_count; level++) {
        uint32_t weights[MAX_PLACES];
        assert_true(weigh_moves(&record.rules, &position, level, &cache, weights, &error));
        int choices = 0;
        for (Move move = 0; move < record.rules.places; move++)
            choices += weights[move] > 0;
        assert_true(choices > 1);
    }
}

TEST(a_lost_master_still_blocks) {
    Record record = record_from("game: gomoku\nh8 a1 h9 a15 f10 o1 g10 o15 h10");
    Position position = end_of(&record);
    Move move = move_by(&record.rules, &position, level_named(&record.rules, "master"), 1);
    assert_int_equal(motif_for(&record.rules, &position, move, NO_MOVE).kind, BLOCKS_IN_VAIN);
}

TEST(in_a_puzzle_one_move_is_proven_to_win_and_all_others_to_lose) {
    const int lengths[][2] = {{1, 2}, {3, 3}, {4, 11}};
    for (int grade = 0; grade < GRADE_COUNT; grade++) {
        static Answer answer;
        job_run(&(Job){JOB_NEW_PUZZLE, rules_preset(&gomoku), .level = grade, .seed = 1}, &cache,
                &answer);
        assert_false(answer.failed);
        const Puzzle *puzzle = &answer.puzzle;
        Position position = position_after(&puzzle->rules, &puzzle->history, puzzle->history.count);
        cache_free(&cache);
        Valuation valuation = valuation_of(&puzzle->rules, &position);
        for (Move move = 0; move < puzzle->rules.places; move++)
            if (position.owner[move] == NOBODY)
                assert_int_equal(value_of(valuation.of[move]), move == valuation.top ? WIN : LOSS);
        assert_in_range(moves_to_win(valuation.of[valuation.top]), lengths[grade][0],
                        lengths[grade][1]);
    }
}

TEST(each_reason_is_found) {
    static const struct {
        const char *black, *white, *move;
        int kind;
    } cases[] = {
        {"d8 e8 f8 g8", "c8", "h8", WINS_WITH_FIVE},
        {"c8", "d8 e8 f8 g8", "h8", BLOCKS_FIVE},
        {"e8 f8 g8", "a1", "h8", TWO_FIVES},
        {"e8 f8 g8 h9 h10", "d8", "h8", FOUR_AND_THREE},
        {"a1", "e8 f8 g8", "h8", BLOCKS_THREE},
        {"f8 g8 h9 h10", "a1", "h8", TWO_THREES},
        {"a1", "f8 g8 h9 h10", "h8", STOPS_FORK},
        {"d8", "e8 f8 g8 h9 h10", "h11", STOPS_CHAIN},
        {"f8 g8", "a1", "h8", ONE_THREE},
        {"e8 f8 g8", "d8", "h8", ONE_FOUR},
        {"g8 h10", "a1", "h8", TWO_TWOS},
        {"a1", "f8 g8", "h8", STOPS_THREE},
        {"g8", "a1", "h8", ONE_TWO},
        {"f8 g8 h9 h10", "b2 c2 d2", "h8", NO_MOTIF}, /* White's three comes first */
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Record record = record_from(short_printf("game: gomoku\nsetup-black: %s\nsetup-white: %s\n",
                                                 cases[i].black, cases[i].white)
                                        .chars);
        Position position = end_of(&record);
        Move move = move_named(&record.rules, &position, cases[i].move);
        assert_int_equal(motif_for(&record.rules, &position, move, NO_MOVE).kind, cases[i].kind);
    }
}

TEST(a_listener_hears_of_fours_and_open_threes_and_what_runs_through_a_point) {
    Controller *controller = controller_for("gomoku", "", "human");
    assert_lacks(play(controller, "f8; g7; g8; a1"), "That makes");
    assert_contains(play(controller, "i8"), "That makes an open three: F8, G8, I8.");
    assert_contains(play(controller, "threats"),
                    "F8, G8 and I8 are Black's open three. It can become an open four at H8.");
    assert_contains(play(controller, "look h8"),
                    "H8 is empty. Across, from F8 to I8: Black, Black, empty, Black. Rising to the "
                    "right, from G7 to H8: White, empty.");
    assert_contains(play(controller, "e8; h8"), "That makes four: F8, G8, H8, I8.");
    assert_contains(play(controller, "board"), "White has 3 stones: A1, E8, G7.");
    controller_free(controller);
}

TEST(the_words_follow_the_rule_that_is_on) {
    Controller *controller = controller_for("gomoku", "size 7 line 4 exact yes", "human");
    assert_contains(play(controller, "rules"), "It must be exactly four: five or more do not win.");
    assert_contains(play(controller, "c4; a1; d4"), "That makes an open two: C4, D4.");
    assert_contains(play(controller, "a7; hint; hint"), "It threatens four at");
    controller_free(controller);
}

TEST(only_a_proof_is_called_a_win) {
    Controller *controller = controller_for("gomoku", "size 9", "human");
    assert_contains(play(controller, "e5; e6; who"), "Nothing is proven");
    ShortString best = short_from(strchr(play(controller, "values"), ':') + 1, 3);
    assert_lacks(controller_reply(controller), "wins in");
    assert_contains(play(controller, "hint move"), short_printf("Hint:%s.", best.chars).chars);
    assert_contains(play(controller, "d5; a1; f5; a9; values"), "wins in 2.");
    controller_free(controller);
}

TEST(a_review_finds_the_move_that_made_a_poor_game_a_lost_one) {
    static Review review;
    Record record = record_from("game: gomoku\nsize: 9\ne5 a1 e6 a9 e7 i1 e8 e9 e4");
    assert_true(review_game(&record.rules, &record.history, 0, 0, &cache, &review, &error));
    int fatal = 0;
    while (outlook_after(&review, fatal + 1) != BLACK)
        fatal++;
    assert_int_equal(verdict_at(&review, fatal), DOUBTFUL);
}

TEST(an_opponent_is_ticked_only_for_a_game_that_counts) {
    Controller *controller = controller_for("gomoku", "", "easy");
    play(controller, "e5a1e6a9e7i1e8c3; e9");
    assert_won(controller);
    assert_contains(whole_state(controller), "This game is not counted.");
    assert_lacks(whole_state(controller), "\"beaten\":true");
    play(controller, "new");
    play_as_level(controller, "step-10", 1);
    assert_won(controller);
    assert_contains(whole_state(controller), "\"beaten\":true");
    controller_free(controller);
}

TEST(the_eye_is_warned_of_an_open_three_and_told_of_a_line_too_long) {
    Controller *controller = controller_for("gomoku", "exact yes", "human");
    const char *caption = controller->reply.caption.chars;
    play(controller, "e8; a1; f8; a3; g8");
    assert_contains(caption, "Black has three lined up");
    play(controller, "a5; h8");
    assert_contains(caption, "Black has two ways to win");
    play(controller, "d8; j8; a7; i8");
    assert_contains(caption, "too long to win");
    play(controller, "warnings off; new; e8; a1; f8; a3; g8");
    assert_string_equal(caption, "");
    controller_free(controller);
}

TEST(nobody_who_is_ahead_is_warned_to_block) {
    Controller *controller = controller_for("gomoku", "", "human");
    const char *caption = controller->reply.caption.chars;
    play(controller, "e8; e3; f8; f3; g8; g3");
    assert_lacks(caption, "Watch out");
    for (int seed = 1; seed <= 12; seed++) {
        play(controller, short_printf("puzzle medium %d", seed).chars);
        for (Move move; !is_over(session_of(controller));) {
            assert_true(find_plain_move(rules_of(controller), position_of(controller), &cache,
                                        &move, &(Evaluation){0}, &error));
            type_place(controller, move);
            assert_false(controller->refused);
            assert_lacks(caption, "Watch out");
        }
    }
    controller_free(controller);
}

TEST(no_level_opens_in_the_corner_beside_a_head_start) {
    Record record = record_from("game: gomoku\nsetup-white: a1\n");
    Position position = end_of(&record);
    for (int step = 0;
         step < step_of(players_of(&record.rules), level_named(&record.rules, "expert")); step++) {
        Move move = move_by(&record.rules, &position, players_of(&record.rules)->ladder[step], 1);
        assert_true(grid_distance(point_of_square(&record.rules, move), (Point){0, 0}) > 1);
    }
}

MAIN(RUN(the_eye_is_warned_of_an_open_three_and_told_of_a_line_too_long),
     RUN(nobody_who_is_ahead_is_warned_to_block),
     RUN(no_level_opens_in_the_corner_beside_a_head_start),
     RUN(an_opponent_is_ticked_only_for_a_game_that_counts),
     RUN(a_review_finds_the_move_that_made_a_poor_game_a_lost_one),
     RUN(from_medium_up_no_level_misses_a_five_or_a_block), RUN(no_level_always_opens_the_same_way),
     RUN(a_lost_master_still_blocks),
     RUN(in_a_puzzle_one_move_is_proven_to_win_and_all_others_to_lose), RUN(each_reason_is_found),
     RUN(a_listener_hears_of_fours_and_open_threes_and_what_runs_through_a_point),
     RUN(the_words_follow_the_rule_that_is_on), RUN(only_a_proof_is_called_a_win))
