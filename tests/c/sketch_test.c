/* Networks as people write, draw and prove them. */
#include "support.h"

#include "graph/layout.h"
#include "record/link.h"
#include "store/saved_game_text.h"
#include "view/scene.h"

#define BRIDGE "game: switching\nterminals: s t\nedges: s-a s-b a-b a-t b-t\n"

static const char *fault_in(const char *text) {
    Record record;
    assert_false(record_read(text, strlen(text), &record, &error));
    return with_line_number(&error)->message;
}

TEST(a_faulty_network_gets_its_cause) {
    const char *faults[][2] = {
        {"game: switching\nedges: s-a a-a", "Line 2: The edge \"a-a\" is a loop"},
        {"game: switching\nedges: s-a\nterminals: s t", "Line 3: This network has no point \"t\""},
        {"game: switching\nterminals: s s", "two different points"},
        {"game: switching\nterminals: s", "Name two terminals"},
        {"game: switching\nedges: s-a b a-t", "what \"b\" is joined to"},
        {"game: switching\nedges: s-a_1", "the name that begins \"a\""},
        {"game: switching\nedges: s-abcdefghijklmnop", "1 to 15 letters"},
        {"game: switching\npoints: s/1/101", "from 0 to 100"},
        {"game: switching\nedges: none", "two points at least"},
        {BRIDGE "\na-b\nq-s", "Line 6: This network has no point \"q\""},
        {BRIDGE "\ns-t", "No edge joins S and T"},
        {BRIDGE "\na-b b-a", "Move 2, by Blue: A to B is secured"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++)
        assert_contains(fault_in(faults[i][0]), faults[i][1]);
}

TEST(the_limits_are_reached_and_not_passed) {
    Text text = {0};
    text_add(&text, "game: switching\nedges:");
    for (int edge = 0; edge < MOST_EDGES - 1; edge++)
        text_addf(&text, " p%d-p%d", edge % 200, (edge + 1 + edge / 200) % 200);
    size_t length = text.length;
    text_add(&text, " p1-q");
    assert_contains(fault_in(text.chars), "the limit is 200 points");
    text_truncate(&text, length);
    text_add(&text, " p1-p2");
    assert_int_equal(record_from(text.chars).rules.places, MOST_EDGES);
    text_add(&text, " p1-p2");
    assert_contains(fault_in(text.chars), "the limit is 1,200 edges");
    text_free(&text);
}

TEST(records_and_links_give_the_same_network_back) {
    const char *texts[] = {
        BRIDGE "first: blue\n\na-b s-a",
        "Homework\ngame: switching\nedges: 1-2 2-3\n  1 to 3, 3-10 10-2\nterminals: 1 10\n\n1. 2-1 "
        "3-1",
        "game: switching\nedges: s-a a-t a-s s-a\npoints: q a/3/4\n\nRed: a-s\nBlue: a-s\nRed: s-a",
        "game: switching\nedges: to-new new-red red-to\nterminals: to red\n\nto-new red-to",
        "game: switching\nedges: s-t s-t s-a a-t\nsetup-blue: s-t s-t\n\ns-a a-t",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Record record = record_from(texts[i]);
        Record again;
        LinkExtras extras = {0};
        Text text = {0};
        assert_true(record.history.count >= 2);
        record_write(&record, &text);
        again = record_from(text.chars);
        assert_int_equal(record_relation(&record, &again), RECORD_SAME);
        text_clear(&text);
        link_write(&record, &extras, &text);
        assert_true(link_read(text.chars, &again, &extras, &error));
        assert_int_equal(record_relation(&record, &again), RECORD_SAME);
        text_free(&text);
    }
}

TEST(other_games_keep_headers_named_as_a_networks_are) {
    Record record = record_from("game: crossways\npoints: 3\nnetwork: school\n\nc3-c4");
    assert_string_equal(record.notes.chars, "points: 3\nnetwork: school\n");
    record_free(&record);
}

static void assert_stored_whole(const Controller *controller) {
    Text text = {0};
    SavedGame again;
    saved_game_write(game_of(controller), &text);
    assert_true(saved_game_read(text.chars, &again, &error));
    assert_true(rules_equal(&again.record.rules, rules_of(controller)));
    saved_game_free(&again);
    text_free(&text);
}

TEST(a_sketch_says_who_wins_and_each_change_is_stored_and_undone) {
    const char *steps[][2] = {
        {"s-a", "No path joins the terminals yet"},
        {"a to t", "Added A to T. With best play Blue wins, whoever moves first."},
        {"s-b-t a-b", "whoever moves first wins"},
        {"b a", "Added A to B again."},
        {"s-a", "Red wins, whoever moves first"},
        {"point 30 40", "Added the point C, 30 across and 40 down."},
        {"point c 0 100", "C is at 0 across and 100 down."},
        {"terminals c t", "No path joins"},
        {"erase s", "Erased S."},
        {"erase b-t", "Erased B to T."},
        {"tidy", "laid out afresh"},
    };
    Graph before[COUNT_OF(steps)];
    Controller *controller = controller_for("switching", "", "human");
    const Graph *graph = &rules_of(controller)->graph;
    play(controller, "setup; clear");
    for (int i = 0; i < COUNT_OF(steps); i++) {
        before[i] = *graph;
        assert_contains(play(controller, steps[i][0]), steps[i][1]);
        assert_stored_whole(controller);
        const char *refused[] = {"erase t", "hnit me", "x-y z", "t-t", "point a 1 200", "side red"};
        Graph unchanged = *graph;
        for (int j = 0; j < COUNT_OF(refused); j++)
            assert_false(controller_type(controller, refused[j]));
        assert_true(graph_equal(graph, &unchanged));
    }
    assert_contains(type(controller, "play"), "nothing to play");
    for (int i = COUNT_OF(steps); i-- > 0;) {
        play(controller, "undo");
        assert_true(graph_equal(graph, &before[i]));
    }
    assert_int_equal(count_games(controller), 1);
    controller_free(controller);
}

TEST(a_pasted_list_brings_its_own_terminals_and_clearing_loses_nothing) {
    Controller *controller = controller_for("switching", "", "human");
    assert_contains(play(controller, "setup; clear; 1 2 2 3 1 3 3 4"),
                    "Its terminals are 1 and 4.");
    assert_contains(play(controller, "clear"), "in Your games");
    assert_contains(play(controller, "network cube; undo; undo"), "4 points and 4 edges");
    controller_free(controller);
}

TEST(a_tested_proof_leaves_the_game_alone) {
    Controller *controller = controller_for("switching", "network cube", "human");
    assert_contains(play(controller, "s-a; b-d; proof; proof small"), "4 points and 4 edges");
    assert_contains(play(controller, "cut s-a"), "now joins the terminals");
    assert_contains(play(controller, "undo; s-b; b-t"), "Right.");
    assert_contains(play(controller, "look b"), "Secured to S. Cut to T.");
    assert_contains(play(controller, "undo"), "two forests");
    assert_int_equal(history_of(controller)->count, 0);
    controller_free(controller);
}

TEST(a_network_that_is_parted_from_the_start_is_blues) {
    Controller *controller = controller_for("switching", "", "human");
    assert_contains(type(controller, "edges s-a b-t"), "there is nothing to play");
    assert_contains(play(controller, "setup; edges s-a b-t"), "so Blue wins");
    assert_contains(type(controller, "review"), "there is nothing to play");
    assert_contains(type(controller, "watch"), "there is nothing to play");
    assert_contains(follow_link(controller, short_printf("%s", offered_link(controller)).chars),
                    "Draw a network");
    controller_free(controller);
}

TEST(a_game_that_is_lost_before_ones_first_turn_is_not_scored) {
    Controller *controller = controller_for("switching", "edges s-t", "perfect");
    assert_contains(play(controller, "first blue"), "Blue");
    assert_int_equal(game_of(controller)->outcome, 1);
    assert_false(saved_game_has_result(game_of(controller)));
    controller_free(controller);
}

TEST(a_puzzle_says_that_it_leaves_ones_own_network) {
    Controller *controller = controller_for("switching", "", "medium");
    assert_lacks(play(controller, "puzzle"), "of their own");
    assert_contains(play(controller, "back; setup; s-t; puzzle"),
                    "boards of their own. Your setup is in Your games.");
    assert_lacks(play(controller, "puzzle"), "of their own");
    controller_free(controller);
}

TEST(a_wrapped_list_may_end_the_file) {
    assert_int_equal(record_from("game: switching\nedges: s-a a-t\n  s-a a-t\n").rules.places, 4);
    assert_int_equal(record_from("game: switching\nedges:\n  s-a\n  a-t").rules.places, 2);
    assert_int_equal(record_from("game: switching\nedges: s-a a-t\ns-a").history.count, 1);
}

TEST(a_network_that_is_typed_in_a_game_is_kept) {
    Controller *controller = controller_for("switching", "", "medium");
    assert_contains(play(controller, "edges s-a a-t s-t; network cube; back"),
                    "3 points and 3 edges");
    assert_int_equal(count_games(controller), 1);
    controller_free(controller);
}

TEST(a_list_may_come_a_line_at_a_time) {
    Controller *controller = controller_for("switching", "", "medium");
    assert_contains(play(controller, "setup; clear; 1 2; 2 3"), "type terminals and two names");
    assert_contains(play(controller, "terminals 1 3"), "3 points and 2 edges");
    assert_contains(play(controller, "point q; board"), "Not joined to anything: Q.");
    assert_contains(type(controller, "point q 3"), "Its form is point [NAME] [X Y]");
    play(controller, "clear; s-a; a-t; s-b; b-t; a-b");
    Graph graph = rules_of(controller)->graph;
    graph_lay_out(&graph);
    assert_true(graph_overlap(&graph) == 0);
    controller_free(controller);
}

TEST(a_hint_in_a_proof_is_about_the_proof) {
    Controller *controller = controller_for("switching", "network wheel", "medium");
    assert_contains(play(controller, "proof; cut; hint"), "just one end in the loose part");
    assert_contains(play(controller, "help"), "just one end in the loose part");
    assert_contains(type(controller, "values"), "Choose close first");
    assert_contains(play(controller, "close; network cube; proof"), "type secure and its name");
    assert_contains(play(controller, "secure; hint"), "forest");
    controller_free(controller);
}

TEST(a_small_example_returns_to_the_drawing_that_it_left) {
    Controller *controller = controller_for("switching", "", "medium");
    play(controller, "setup; clear; s-a a-t s-t s-t; erase a");
    assert_contains(play(controller, "proof; proof small; proof small"), "Red wins");
    assert_contains(type(controller, "resign"), "only for its proof");
    assert_contains(play(controller, "close"), "Back to your setup.");
    assert_contains(play(controller, "undo"), "3 points and 4 edges");
    assert_int_equal(count_games(controller), 1);
    controller_free(controller);
}

TEST(a_proof_shows_one_tree_and_judges_the_mend) {
    Controller *controller = controller_for("crossways", "", "medium");
    const Demonstration *shown = &session_of(controller)->state.overlay.demonstration;
    assert_contains(play(controller, "proof small"), "two trees of 2 lines each");
    assert_contains(play(controller, "proof small"), "3 by 3");
    assert_int_equal(count_marked(controller, MARK_TREE_2), 0);
    play(controller, "trees 2");
    assert_int_equal(count_marked(controller, MARK_TREE_1), 0);
    assert_contains(type(controller, "mend"), "Choose cut first");
    assert_contains(play(controller, "cut"), "Which line of tree 1 mends it?");
    const Rules *rules = rules_of(controller);
    for (Move line = 0; line < rules->places; line++)
        if (shown->position.owner[line] == NOBODY && !shown->mends[line])
            assert_contains(
                play(controller, short_printf("mend %s", move_id(rules, 0, line).chars).chars),
                "Try another.");
    Move mend = 0;
    while (!shown->mends[mend])
        mend++;
    const char *said =
        play(controller, short_printf("mend %s", move_id(rules, 0, mend).chars).chars);
    assert_contains(said, "Right.");
    while (shown->position.outcome == ONGOING)
        said = play(controller, "cut; mend");
    assert_contains(said, "Red's chain runs bottom to top.");
    assert_contains(play(controller, "proof duals b2-b3"),
                    "Red's B2 to B3 crosses Blue's B2 to C2");
    play(controller, "back");
    assert_int_equal(count_games(controller), 0);
    controller_free(controller);
}

MAIN(RUN(a_faulty_network_gets_its_cause), RUN(the_limits_are_reached_and_not_passed),
     RUN(records_and_links_give_the_same_network_back),
     RUN(other_games_keep_headers_named_as_a_networks_are),
     RUN(a_sketch_says_who_wins_and_each_change_is_stored_and_undone),
     RUN(a_pasted_list_brings_its_own_terminals_and_clearing_loses_nothing),
     RUN(a_tested_proof_leaves_the_game_alone),
     RUN(a_network_that_is_parted_from_the_start_is_blues),

     RUN(a_game_that_is_lost_before_ones_first_turn_is_not_scored),
     RUN(a_puzzle_says_that_it_leaves_ones_own_network), RUN(a_wrapped_list_may_end_the_file),
     RUN(a_network_that_is_typed_in_a_game_is_kept), RUN(a_list_may_come_a_line_at_a_time),
     RUN(a_hint_in_a_proof_is_about_the_proof),
     RUN(a_small_example_returns_to_the_drawing_that_it_left),
     RUN(a_proof_shows_one_tree_and_judges_the_mend))
