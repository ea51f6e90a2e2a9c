/* What the eye gets: the board's marks, and a short caption. */
#include "support.h"

#include <regex.h>

#include "play/commands.h"
#include "words/narration.h"

static Spot spot_with(const Controller *controller, Mark wanted, Move *place) {
    static Scene scene;
    scene_of_session(session_of(controller), &scene);
    for (*place = 0; !(scene.spots[*place].marks & wanted);)
        assert_true(++*place < scene.rules->places);
    return scene.spots[*place];
}

static bool prints_words(const Controller *controller) {
    for (size_t at = 0; at < controller->reply.text.length; at++)
        if (!is_aside(&controller->reply, at) && controller->reply.text.chars[at] != ' ')
            return true;
    return false;
}

TEST(a_move_has_no_caption_unless_it_threatens) {
    Controller *controller = controller_for("crossways", "size 3", "human");
    play(controller, "a1-a2");
    assert_false(prints_words(controller));
    assert_string_equal(controller->reply.caption.chars, "");
    play(controller, "c3-d3; a2-a3");
    assert_false(prints_words(controller));
    assert_string_equal(controller->reply.caption.chars,
                        "Red needs one more line! Can you block it?");
    controller_free(controller);
}

TEST(one_who_can_win_is_not_steered_to_a_block) {
    Controller *controller = controller_for("tic-tac-toe", "", "human");
    assert_contains(play(controller, "a1; b1; a2; b2"), "Can you win first?");
    assert_contains(controller->reply.caption.chars, "Can you win first?");
    assert_lacks(play(controller, "b3"), "Can you win first?");
    controller_free(controller);
}

TEST(a_review_asks_for_the_win_that_was_let_go) {
    Controller *controller = controller_for("tic-tac-toe", "", "human");
    play(controller, "b2; b1; b3; a1; c1; a3; a2; c2; c3; review");
    assert_contains(whole_state(controller), "Can you find the way to win?");
    assert_contains(play(controller, "review next"), "holds the draw");
    assert_lacks(whole_state(controller), "Can you find the way to win?");
    controller_free(controller);
}

TEST(the_answer_to_a_question_is_printed_whole) {
    static const char *const questions[] = {"status", "last",  "threats", "route", "history",
                                            "board",  "row 2", "who",     "score", "rules"};
    Controller *controller = controller_for("crossways", "", "hard");
    play(controller, "c3-c4");
    for (int i = 0; i < COUNT_OF(questions); i++) {
        play(controller, questions[i]);
        assert_true(prints_words(controller));
        assert_int_equal(controller->reply.asides.length, 0);
    }
    controller_free(controller);
}

TEST(a_hint_in_a_lost_position_traces_the_way_and_does_not_say_so) {
    Controller *controller = controller_for("crossways", "", "perfect");
    play(controller, "first blue");
    assert_lacks(play(controller, "hint move"), "wins");
    assert_string_equal(controller->reply.caption.chars, "Get in Blue's way here.");
    Move place;
    Spot way = spot_with(controller, MARK_WAY, &place);
    assert_int_equal(way.side, 1);
    assert_true(way.beat < spot_with(controller, MARK_HINT, &place).beat);
    assert_contains(play(controller, "who wins"), "Blue wins");
    controller_free(controller);
}

TEST(a_wrong_try_is_played_with_what_beats_it_and_then_goes) {
    static const char *const games[] = {"crossways", "crossed-corners", "switching"};
    Random random = {1};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Controller *controller = controller_for(games[i], "", "medium");
        play(controller, "puzzle medium 7");
        int plies = plies_of(controller);
        Valuation valuation = valuation_of(rules_of(controller), position_of(controller));
        Move wrong = valuation.top;
        while (wrong == valuation.top)
            wrong = random_move(rules_of(controller), position_of(controller), &random);
        const char *reply = type_place(controller, wrong);
        Move tried;
        Move answer;
        Spot first = spot_with(controller, MARK_TRIED, &tried);
        Spot second = spot_with(controller, MARK_ANSWER, &answer);
        assert_int_equal(tried, wrong);
        assert_true(first.beat < second.beat && first.side != second.side);
        Perspective pov = session_perspective(session_of(controller));
        assert_contains(reply, move_name(rules_of(controller), answer, pov).chars);
        assert_int_equal(plies_of(controller), plies);
        play(controller, "status");
        assert_int_equal(count_marked(controller, MARK_TRIED | MARK_ANSWER), 0);
        controller_free(controller);
    }
}

TEST(a_wrong_try_is_drawn_on_the_puzzles_board_and_not_on_a_proofs) {
    Controller *controller = controller_for("crossways", "", "medium");
    play(controller, "puzzle medium 7; proof; next");
    Move wrong = 0;
    while (!is_legal(rules_of(controller), position_of(controller), wrong) ||
           wrong == proof_of(controller)->first_move)
        wrong++;
    type_place(controller, wrong);
    assert_events(EVENT_WRONG_TRY);
    assert_ptr_equal(board_position(session_of(controller)), position_of(controller));
    Move tried;
    assert_int_equal(spot_with(controller, MARK_TRIED, &tried).side, game_of(controller)->own);
    controller_free(controller);
}

TEST(a_stored_retry_of_a_move_that_is_no_mistake_blames_nobody) {
    Controller *controller = controller_for("tic-tac-toe", "", "human");
    Text words = {0};
    play(controller, "b2; a1; goto 0");
    retry_mode.resume(session_of(controller));
    Display display = session_display(session_of(controller));
    narrate(session_of(controller), &display.caption, &words);
    assert_string_equal(text_chars(&words), "Can you find a better move?");
    text_free(&words);
    controller_free(controller);
}

TEST(a_square_games_proof_numbers_a_best_line_on_the_board) {
    Controller *controller = controller_for("tic-tac-toe", "", "human");
    play(controller, "b2; proof");
    assert_false(prints_words(controller));
    assert_int_equal(count_marked(controller, MARK_FORESEEN), 8);
    Move place;
    Spot spot = spot_with(controller, MARK_FORESEEN, &place);
    assert_int_equal(find_event(EVENT_BEST_LINE)->answer->best_line.moves[spot.order - 1], place);
    assert_int_equal(spot.side, spot.order % 2);
    controller_free(controller);
}

TEST(a_tap_on_a_taken_place_has_a_caption_and_in_a_puzzle_suggests_no_move) {
    Controller *controller = controller_for("crossed-corners", "", "easy");
    assert_contains(type(controller, "a4"), "Try ");
    play(controller, "puzzle");
    assert_lacks(type(controller, "a4"), "Try ");
    assert_events(REFUSED_TAKEN);
    assert_string_equal(controller->reply.caption.chars, "That place is taken. Try another.");
    controller_free(controller);
}

TEST(closing_an_idea_brings_back_the_tips_caption) {
    Controller *controller = controller_for("tic-tac-toe", "", "human");
    play(controller, "a1; b1; a2; c3; a3; review; goto 3");
    ShortString tip = controller->reply.caption;
    assert_contains(tip.chars, "had to block");
    play(controller, "explore b2; close");
    assert_string_equal(controller->reply.caption.chars, tip.chars);
    controller_free(controller);
}

static void check_caption(const Controller *controller) {
    const char *caption = controller->reply.caption.chars;
    regex_t jargon;
    assert_int_equal(regcomp(&jargon, "\\b[A-Z][0-9]|[Cc]hoose [a-z]+[ ,.]to|\\b[Tt]ype ",
                             REG_EXTENDED | REG_NOSUB),
                     0);
    int words = 1;
    for (const char *at = caption; *at; at++)
        words += *at == ' ';
    if (regexec(&jargon, caption, 0, NULL, 0) == 0 || words > 20 ||
        (*caption && !strchr(".!?", caption[strlen(caption) - 1])))
        assert_string_equal(caption, "a short, whole sentence with no coordinates or commands");
    regfree(&jargon);
}

TEST(every_caption_is_short_whole_and_plain) {
    static const char *const lookings[] = {
        "explore",  "explore next", "review next", "review all", "try",       "proof", "next",
        "previous", "cut",          "mend",        "hint",       "values on", "close"};
    Random random = {2};
    int commands = 0;
    while (command_at(commands))
        commands++;
    for (int game = 0; game_at(game); game++) {
        Controller *controller =
            controller_for(game_at(game)->id, quick_options(game_at(game)), "easy");
        for (int step = 0; step < 300; step++) {
            const Position *shown = asked_position(session_of(controller));
            if (random_below(&random, 2) && shown->outcome == ONGOING)
                type_place(controller, random_move(rules_of(controller), shown, &random));
            else if (random_below(&random, 2))
                type(controller, lookings[random_below(&random, COUNT_OF(lookings))]);
            else
                type(controller, command_at((int)random_below(&random, commands))->name);
            check_caption(controller);
            assert_lacks(controller_reply(controller), " -1"); /* NO_CHANCE, as a number */
            assert_lacks(whole_state(controller), "-1%");
            /* A puzzle leads to the usual board, whose openings may be slow. */
            const char *quick = quick_options(game_at(game));
            if (*quick && game_of(controller)->base == 0 &&
                rules_of(controller)->places > quick_rules(game_at(game)).places) {
                controller_free(controller);
                controller = controller_for(game_at(game)->id, quick, "easy");
            }
        }
        controller_free(controller);
    }
}

MAIN(RUN(a_move_has_no_caption_unless_it_threatens), RUN(one_who_can_win_is_not_steered_to_a_block),
     RUN(a_review_asks_for_the_win_that_was_let_go), RUN(the_answer_to_a_question_is_printed_whole),
     RUN(a_hint_in_a_lost_position_traces_the_way_and_does_not_say_so),
     RUN(a_wrong_try_is_played_with_what_beats_it_and_then_goes),
     RUN(a_wrong_try_is_drawn_on_the_puzzles_board_and_not_on_a_proofs),
     RUN(a_stored_retry_of_a_move_that_is_no_mistake_blames_nobody),
     RUN(a_square_games_proof_numbers_a_best_line_on_the_board),
     RUN(a_tap_on_a_taken_place_has_a_caption_and_in_a_puzzle_suggests_no_move),
     RUN(closing_an_idea_brings_back_the_tips_caption), RUN(every_caption_is_short_whole_and_plain))
