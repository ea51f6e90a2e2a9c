/* What a review says, and trying its mistakes again. */
#include "device.h"

#include "view/scene.h"

/* Plays as a level until the game ends. */
static void play_as(Conversation *talk, const char *level, uint64_t seed) {
    const Session *session = &talk->session;
    for (Move move; !is_over(session); type_place(talk, move))
        assert_true(choose_move(open_rules(session), &session->state.position,
                                level_named(open_rules(session), level), seed, &cache, &move,
                                &error));
}

static Conversation *lost_moving_second(void) {
    Conversation *talk = talk_for("crossways", "", "perfect");
    talk->session.host.review_work = USUAL_WORK;
    play(talk, "first blue");
    play_as(talk, "medium", 1);
    return talk;
}

TEST(a_review_always_says_something_of_the_persons_own_play) {
    const char *findings[] = {"Better was", "was the only move", "never let the",
                              "never had a win"};
    const char *levels[] = {"easy", "medium", "hard"};
    for (int trial = 0; trial < 90; trial++) {
        Conversation *talk = talk_for(game_at(trial % 2)->id, "", levels[trial % 3]);
        if (trial / 6 % 2)
            play(talk, "new");
        play_as(talk, levels[trial / 12 % 3], trial);
        const char *said = play(talk, "review all");
        const char *own = strstr(said, ", yours: ");
        int found = 0;
        for (int i = 0; i < COUNT_OF(findings); i++)
            found += strstr(own ? own : said, findings[i]) != NULL;
        assert_true(found > 0 && (own || strstr(said, "You never")));
        conversation_free(talk);
    }
}

TEST(a_review_credits_the_only_move_to_win) {
    Conversation *talk = talk_for("tic-tac-toe", "", "human");
    play(talk, "a1; c3; a3; a2; c1; b1; b2");
    assert_contains(play(talk, "review"), "Move 5, X's: C1 was the only move to win.");
    assert_contains(play(talk, "goto 5"), "That was the only move to win.");
    conversation_free(talk);
}

TEST(a_game_that_was_lost_from_the_start_gets_practical_advice) {
    Conversation *talk = lost_moving_second();
    char *said = strdup(play(talk, "review"));
    assert_contains(said, "No move changed that. In practice ");
    assert_contains(said, "In trial games at level Hard it scored about ");
    assert_lacks(said, "turned a");
    assert_contains(play(talk, "review last"), "Better was");
    assert_int_equal(count_marked(talk, MARK_HINT), 1);
    assert_int_equal(count_marked(talk, MARK_PLAYED), 1);
    Conversation *again = lost_moving_second();
    assert_true(conversation_type(again, "review"));
    assert_string_equal(type(again, "cancel"), "Cancelled.");
    assert_string_equal(play(again, "review"), said);
    free(said);
    conversation_free(again);
    conversation_free(talk);
}

TEST(a_game_that_is_lost_by_degrees_still_shows_a_missed_block) {
    Conversation *talk = talk_for("crossways", "size 13", "human");
    play(talk, "first blue");
    for (int line = 0; line < 13; line++) {
        play(talk, name_of("%c7 right", 'a' + line).chars);
        if (line < 12)
            play(talk, name_of("%c2 right", 'a' + line).chars);
    }
    assert_contains(play(talk, "review"), "Move 24, Red's: ");
    assert_contains(play(talk, "try"), "Find a block.");
    assert_contains(play(talk, "a9-a10"), "Blue's shortest way is as short as before. Try again.");
    assert_contains(play(talk, "m7-m8"),
                    "Yes: M7 to M8 is a block. Blue wins next turn otherwise.");
    conversation_free(talk);
}

TEST(a_costly_move_is_tried_again_against_the_playouts) {
    Conversation *talk = lost_moving_second();
    const Session *session = &talk->session;
    assert_contains(play(talk, "try"), "Find a move with better chances.");
    Move better = known_review(session)->better[shown_plies(session)].move;
    assert_contains(type_place(talk, open_history(session)->moves[shown_plies(session)]),
                    "the move that was played");
    assert_contains(play(talk, "e5-e6"), "Not E5 to E6: it scored about ");
    play(talk, "hint; hint");
    assert_int_equal(session->state.showing.hint, better);
    assert_contains(type_place(talk, better), "gives better chances.");
    assert_int_equal(count_games(talk), 1);
    assert_contains(play(talk, "play"), "New game, from move");
    assert_int_equal(open_history(session)->moves[shown_plies(session) - 2], better);
    conversation_free(talk);
}

static void try_every_move(Conversation *talk) {
    const Session *session = &talk->session;
    const Rules *rules = open_rules(session);
    int ply = shown_plies(session);
    Position position = session->state.position;
    Valuation valuation = valuation_of(rules, &position);
    assert_int_equal(count_marked(talk, MARK_HINT | MARK_WAY), 0);
    assert_contains(type(talk, "values"), "could give the puzzle away");
    for (Move move = 0; move < rules->places; move++) {
        if (!is_legal(rules, &position, move) || move == open_history(session)->moves[ply])
            continue;
        const char *said = type_place(talk, move);
        assert_contains(said, valuation.of[move].value == valuation.value ? "Yes: " : "Try again.");
        for (Move good = 0; good < rules->places && is_seeking(session); good++)
            if (is_legal(rules, &position, good) && valuation.of[good].value == valuation.value)
                assert_lacks(said, move_name(rules, good, session_voice(session)).chars);
        play(talk, name_of("try %d", ply + 1).chars);
    }
}

TEST(each_slip_is_a_puzzle_that_outlasts_a_reload_and_changes_no_game) {
    int tried = 0;
    for (int trial = 0; trial < 8; trial++) {
        static Device device;
        Rules rules = rules_preset(game_at(trial % 2));
        device_open(&device, &rules);
        play(device.tabs[0], "level easy");
        device.tabs[0]->session.host.review_work = 0;
        play_as(device.tabs[0], "easy", trial);
        char *before = strdup(exported(device.tabs[0]));
        for (type(device.tabs[0], "try"); device.tabs[0]->session.state.bookmark.trying; tried++) {
            device_sync(&device, 0);
            device_reload(&device, 0);
            try_every_move(device.tabs[0]);
            play(device.tabs[0], "next");
        }
        assert_string_equal(exported(device.tabs[0]), before);
        assert_int_equal(count_games(device.tabs[0]), 1);
        free(before);
        device_close(&device);
    }
    assert_true(tried > 8);
}

TEST(only_the_move_that_was_found_is_played_out_and_back_leaves_a_try) {
    Conversation *talk = talk_for("tic-tac-toe", "", "human");
    play(talk, "b2; b1; a1; c3; a3; a2; c1; try; a1");
    assert_contains(play(talk, "a2"), "Not A2:");
    assert_int_equal(count_games(talk), 1);
    assert_contains(play(talk, "back"), "Closed.");
    assert_false(is_looking_back(&talk->session));
    assert_contains(play(talk, "try; a1; play it out"), "New game, from move 1.");
    conversation_free(talk);
}

TEST(advice_has_a_players_reason_or_is_called_a_trap) {
    Conversation *talk = talk_for("crossways", "", "human");
    talk->session.host.review_work = USUAL_WORK;
    play(talk, "first blue; a2-b2; a1-a2; b2-c2; b1-b2; e2-f2; c1-c2; c2-d2; d1-d2; d2-e2");
    const char *said = play(talk, "review all");
    assert_contains(said, "Better was");
    for (; (said = strstr(said, "Better was")); said++)
        assert_true(starts_with(strchr(said, '.'), ". It "));
    conversation_free(talk);
}

MAIN(RUN(advice_has_a_players_reason_or_is_called_a_trap),
     RUN(only_the_move_that_was_found_is_played_out_and_back_leaves_a_try),
     RUN(a_review_always_says_something_of_the_persons_own_play),
     RUN(a_review_credits_the_only_move_to_win),
     RUN(a_game_that_was_lost_from_the_start_gets_practical_advice),
     RUN(a_game_that_is_lost_by_degrees_still_shows_a_missed_block),
     RUN(a_costly_move_is_tried_again_against_the_playouts),
     RUN(each_slip_is_a_puzzle_that_outlasts_a_reload_and_changes_no_game))
