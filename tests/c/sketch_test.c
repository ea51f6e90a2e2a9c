/* Networks as people write, draw and prove them. */
#include "support.h"

#include "graph/layout.h"
#include "play/activities/activities.h"
#include "play/scene.h"
#include "record/link.h"
#include "store/saved_game_text.h"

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

static void assert_unplayable(Controller *controller, const char *line) {
    assert_contains(type(controller, line), "nothing to play");
}

TEST(a_sketch_says_who_wins_and_each_change_is_stored_and_undone) {
    const struct {
        const char *line;
        EventKind told;
        Value starting[2]; /* for each side, if who wins is told too */
    } steps[] = {
        {"s-a", EVENT_EDGES_ADDED, {LOSS, WIN}},
        {"a to t", EVENT_EDGES_ADDED, {LOSS, WIN}},
        {"s-b-t a-b", EVENT_EDGES_ADDED, {WIN, WIN}},
        {"b a", EVENT_EDGES_ADDED, {WIN, LOSS}},
        {"s-a", EVENT_EDGES_ADDED, {WIN, LOSS}},
        {"point 30 40", .told = EVENT_POINT_PLACED},
        {"point c 0 100", .told = EVENT_POINT_PLACED},
        {"terminals c t", EVENT_NETWORK, {LOSS, WIN}},
        {"erase s", .told = EVENT_ERASED},
        {"erase b-t", .told = EVENT_ERASED},
        {"tidy", .told = EVENT_TIDIED},
    };
    Graph before[COUNT_OF(steps)];
    Controller *controller = controller_for("switching", "", "human");
    const Graph *graph = &rules_of(controller)->graph;
    play(controller, "setup; clear");
    for (int i = 0; i < COUNT_OF(steps); i++) {
        before[i] = *graph;
        expect(controller, steps[i].line, steps[i].told);
        if (steps[i].told == EVENT_EDGES_ADDED || steps[i].told == EVENT_NETWORK)
            assert_forecast(controller, steps[i].starting[0], steps[i].starting[1]);
        assert_stored_whole(controller);
        const char *refused[] = {"erase t", "hnit me", "x-y z", "t-t", "point a 1 200", "side red"};
        Graph unchanged = *graph;
        for (int j = 0; j < COUNT_OF(refused); j++)
            assert_false(controller_type(controller, refused[j]));
        assert_true(graph_equal(graph, &unchanged));
    }
    assert_unplayable(controller, "play");
    for (int i = COUNT_OF(steps); i-- > 0;) {
        play(controller, "undo");
        assert_true(graph_equal(graph, &before[i]));
    }
    assert_int_equal(count_games(controller), 1);
    controller_free(controller);
}

TEST(a_pasted_list_brings_its_own_terminals_and_clearing_loses_nothing) {
    Controller *controller = controller_for("switching", "", "human");
    expect(controller, "setup; clear; 1 2 2 3 1 3 3 4", EVENT_NETWORK);
    assert_contains(exported(controller), "terminals: 1 4\n");
    expect(controller, "clear", EVENT_LEFT_SETUP);
    expect(controller, "network cube; undo; undo", EVENT_NETWORK);
    assert_network(controller, 4, 4);
    controller_free(controller);
}

TEST(a_tested_proof_leaves_the_game_alone) {
    Controller *controller = controller_for("switching", "network cube", "human");
    expect(controller, "s-a; b-d; proof; proof small", EVENT_ARRIVED);
    assert_network(controller, 4, 4);
    expect(controller, "cut s-a", EVENT_CUT);
    assert_true(proof_of(controller)->awaits_mend && proof_of(controller)->opens_way);
    assert_int_equal(expect(controller, "undo; s-b; b-t", EVENT_MENDED)->number, 1);
    expect(controller, "undo", EVENT_PROOF);
    assert_true(proof_of(controller)->proof.forests);
    assert_int_equal(history_of(controller)->count, 0);
    controller_free(controller);
}

TEST(a_network_that_is_parted_from_the_start_is_blues) {
    Controller *controller = controller_for("switching", "", "human");
    assert_unplayable(controller, "edges s-a b-t");
    play(controller, "setup; edges s-a b-t");
    assert_forecast(controller, LOSS, WIN);
    assert_unplayable(controller, "review");
    assert_unplayable(controller, "watch");
    follow_link(controller, short_printf("%s", offered_link(controller)).chars);
    assert_events(EVENT_ARRIVED);
    assert_ptr_equal(game_of(controller)->activity, &sketch_activity);
    controller_free(controller);
}

TEST(a_game_that_is_lost_before_ones_first_turn_is_not_scored) {
    Controller *controller = controller_for("switching", "edges s-t", "perfect");
    play(controller, "first blue");
    assert_ended(controller, "blue");
    assert_int_equal(game_of(controller)->outcome, 1);
    assert_false(saved_game_has_result(game_of(controller)));
    controller_free(controller);
}

TEST(a_puzzle_says_that_it_leaves_ones_own_network) {
    Controller *controller = controller_for("switching", "", "medium");
    play(controller, "puzzle");
    assert_no_event(EVENT_PUZZLE_BOARD);
    expect(controller, "back; setup; s-t; puzzle", EVENT_PUZZLE_BOARD, EVENT_SETUP_KEPT);
    play(controller, "puzzle");
    assert_no_event(EVENT_PUZZLE_BOARD);
    controller_free(controller);
}

TEST(a_wrapped_list_may_end_the_file) {
    assert_int_equal(record_from("game: switching\nedges: s-a a-t\n  s-a a-t\n").rules.places, 4);
    assert_int_equal(record_from("game: switching\nedges:\n  s-a\n  a-t").rules.places, 2);
    assert_int_equal(record_from("game: switching\nedges: s-a a-t\ns-a").history.count, 1);
}

TEST(a_network_that_is_typed_in_a_game_is_saved) {
    Controller *controller = controller_for("switching", "", "medium");
    expect(controller, "edges s-a a-t s-t; network cube; back", EVENT_ARRIVED);
    assert_network(controller, 3, 3);
    assert_int_equal(count_games(controller), 1);
    controller_free(controller);
}

TEST(a_list_may_come_a_line_at_a_time) {
    Controller *controller = controller_for("switching", "", "medium");
    assert_int_equal(expect(controller, "setup; clear; 1 2; 2 3", EVENT_NETWORK)->number, 1);
    expect(controller, "terminals 1 3", EVENT_NETWORK);
    assert_network(controller, 3, 2);
    play(controller, "point q");
    assert_network(controller, 4, 2);
    assert_string_equal(expect_refusal(controller, "point q 3", REFUSED_USAGE)->word.chars,
                        "point");
    play(controller, "clear; s-a; a-t; s-b; b-t; a-b");
    Graph graph = rules_of(controller)->graph;
    graph_lay_out(&graph);
    assert_true(graph_overlap(&graph) == 0);
    controller_free(controller);
}

TEST(a_hint_in_a_proof_is_about_the_proof) {
    Controller *controller = controller_for("switching", "network wheel", "medium");
    expect(controller, "proof; cut; hint", EVENT_PROOF_HINT);
    expect(controller, "help", EVENT_PROOF_HINT);
    assert_true(proof_of(controller)->awaits_mend && !proof_of(controller)->proof.forests);
    expect_refusal(controller, "values", REFUSED_PROOF_ON_BOARD);
    expect(controller, "close; network cube; proof", EVENT_PROOF);
    assert_true(proof_of(controller)->proof.forests);
    expect(controller, "secure; hint", EVENT_PROOF_HINT);
    controller_free(controller);
}

TEST(a_small_example_returns_to_the_drawing_that_it_left) {
    Controller *controller = controller_for("switching", "", "medium");
    play(controller, "setup; clear; s-a a-t s-t s-t; erase a");
    expect(controller, "proof; proof small; proof small", EVENT_PROOF);
    assert_int_equal(proof_of(controller)->proof.side, 0);
    expect_refusal(controller, "resign", REFUSED_ONLY_A_PROOF);
    expect(controller, "close", EVENT_BACK_TO_SETUP);
    expect(controller, "undo", EVENT_NETWORK);
    assert_network(controller, 3, 4);
    assert_int_equal(count_games(controller), 1);
    controller_free(controller);
}

TEST(a_proof_shows_one_tree_and_judges_the_mend) {
    Controller *controller = controller_for("crossways", "", "medium");
    const Rules *rules = rules_of(controller);
    expect(controller, "proof small", EVENT_PROOF);
    assert_int_equal(count_in_tree(rules, proof_of(controller), 1), 2);
    expect(controller, "proof small", EVENT_ARRIVED);
    assert_contains(exported(controller), "size: 3\n");
    assert_int_equal(count_marked(controller, MARK_TREE_2), 0);
    play(controller, "trees 2");
    assert_int_equal(count_marked(controller, MARK_TREE_1), 0);
    expect_refusal(controller, "mend", REFUSED_NOTHING_TO_MEND);
    expect(controller, "cut", EVENT_CUT);
    const Demonstration *shown = proof_of(controller);
    assert_true(shown->awaits_mend && shown->tree == 2);
    for (Move line = 0; line < rules->places; line++)
        if (shown->position.owner[line] == NOBODY && !shown->mends[line])
            expect(controller, short_printf("mend %s", move_id(rules, 0, line).chars).chars,
                   EVENT_NO_MEND);
    Move mend = 0;
    while (!shown->mends[mend])
        mend++;
    play(controller, short_printf("mend %s", move_id(rules, 0, mend).chars).chars);
    assert_int_equal(assert_events(EVENT_MENDED)->number, 1);
    while (shown->position.outcome == ONGOING)
        expect(controller, "cut; mend", EVENT_MENDED);
    assert_int_equal(shown->position.outcome, 0);
    expect(controller, "proof duals b2-b3", EVENT_DUALS);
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
     RUN(a_network_that_is_typed_in_a_game_is_saved), RUN(a_list_may_come_a_line_at_a_time),
     RUN(a_hint_in_a_proof_is_about_the_proof),
     RUN(a_small_example_returns_to_the_drawing_that_it_left),
     RUN(a_proof_shows_one_tree_and_judges_the_mend))
