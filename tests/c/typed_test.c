/* Typed and dictated input, and its refusals. */
#include "support.h"

#include "play/commands.h"

static void assert_offers_a_move(const char *refusal) {
    assert_true(strstr(refusal, "Try ") || strstr(refusal, "Open from "));
}

TEST(every_row_of_the_table_reads_as_it_says) {
    Rows rows;
    int count = 0;
    for (rows_open(&rows, "typed-moves.tsv"); rows_next(&rows); count++) {
        const char *reading = rows.fields[3];
        Controller *controller = controller_for(rows.fields[0], "", "human");
        type(controller, short_printf("first %s", rows.fields[1]).chars);

        char *reply = strdup(type(controller, rows.fields[2]));
        if (same(reading, "status")) {
            assert_events(EVENT_STATUS);
        } else if (strncmp(reading, "refused: ", 9) == 0) {
            assert_true(controller->refused);
            assert_int_equal(plies_of(controller), 0);
            assert_offers_a_move(reply);
            ShortString cause = short_printf("%s", reading + 9);
            simplify(cause.chars);
            simplify(reply);
            assert_contains(reply, cause.chars);
        } else {
            const History *history = history_of(controller);
            assert_int_equal(plies_of(controller), 1);
            assert_string_equal(
                move_id(rules_of(controller), history->first, history->moves[0]).chars, reading);
        }
        free(reply);
        controller_free(controller);
    }
    assert_int_equal(count, 33);
}

TEST(dictation_and_large_boards) {
    static const char *const cases[][2] = {
        {"see three to see for", "c3-c4"},
        {"b to to b 3", "b2-b3"},
        {"s1-s2", "s1-s2"},
        {"x-ray twenty one to yankee 21", "x21-y21"},
        {"“C3—C4”", "c3-c4"},
        {"c3\u00a0\u2212\u00a0c4\u200b", "c3-c4"},
        {"y26 y25", "y25-y26"},
        {"c3 two c4", "c3-c4"},
    };
    Rules rules = rules_for("crossways", "size 25");
    Position start = position_start(&rules, 0);
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(move_id(&rules, 0, move_named(&rules, &start, cases[i][0])).chars,
                            cases[i][1]);
}

TEST(each_refusal_has_its_own_cause) {
    Controller *controller = controller_for("crossways", "", "human");
    type(controller, "c3-c4");
    assert_string_equal(type(controller, "c3-d3"),
                        "C3 to D3 is blocked by Red. Open from C3: C4, B3, C2.");
    type(controller, "a1-b1");
    assert_contains(type(controller, "c4-c3"), "C3 to C4 is already drawn.");
    assert_contains(type(controller, "c2-c3 c4-c5"), "more than one move");
    expect_refusal(controller, "red c2-c3", REFUSED_SIDE_NAMED);
    assert_contains(type(controller, ""), "No move was given");
    type(controller, "level hard");
    assert_true(controller_type(controller, "c2-c3"));
    expect_refusal(controller, "c1-c2", REFUSED_OUT_OF_TURN);
    assert_contains(controller_reply(controller), "It is Blue's turn");
    assert_true(controller_type(controller, "s"));
    assert_contains(controller_reply(controller),
                    "Blue's turn. You are Red, bottom to top. You need");
    controller_free(controller);
}

TEST(no_command_takes_a_start_of_status) {
    for (int i = 1; command_at(i); i++)
        assert_int_not_equal(strncmp(command_at(i)->name, "status", strlen(command_at(i)->name)),
                             0);
    Controller *controller = controller_for("crossways", "", "medium");
    for (int length = 1; length <= 6; length++)
        expect_only(controller, short_printf("%.*s", length, "STATUS").chars, EVENT_STATUS);
    controller_free(controller);
}

TEST(typed_text_is_repeated_as_harmless_text) {
    Controller *controller = controller_for("tic-tac-toe", "", "medium");
    assert_contains(type(controller, "\033[2J%s%n\xff\u00e9"), "\" [2J%s%n\ufffd\u00e9\"");
    controller_free(controller);
}

TEST(a_line_may_be_4_kib_and_no_more) {
    Controller *controller = controller_for("tic-tac-toe", "", "human");
    char line[MAX_LINE + 2];
    snprintf(line, sizeof line, "%*s", MAX_LINE + 1, "b2");
    assert_contains(type(controller, line), "the limit is 4 KiB");
    type(controller, line + 1);
    assert_move(controller, assert_events(EVENT_MOVED), "x b2");
    controller_free(controller);
}

TEST(bad_boards_name_their_cause) {
    static const char *const cases[][2] = {
        {"board x../..../....", "ragged"},
        {"board ...../.....", "too large"},
        {"board ../../../../..", "too large"},
        {"board ..q./....", "unknown mark, \"q\""},
        {"board .../.../...", "A line of 4 cannot fit"},
        {"line 5", "A line of 5 cannot fit"},
        {"line 1", "from 2 to 4"},
        {"line none", "no winning shape"},
        {"board .... patch yes", "patch cannot fit"},
        {"board xxxx/..../..../....", "already won by X"},
        {"board oo../oo../..../.... patch yes", "already won by O"},
        {"board xo line 2", "full"},
        {"board /", "no squares"},
        {"size 5", "no option \"size\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rules rules = rules_for("crossed-corners", "");
        assert_false(rules_change(&rules, cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
    const char *sizes[] = {"size 1", "size 26", "size -5", "size 5x", "size 4.5", "size"};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Rules rules = rules_for("crossways", "");
        assert_false(rules_change(&rules, sizes[i], &error));
        assert_contains(error.message, "from 2 to 25");
    }
}

MAIN(RUN(every_row_of_the_table_reads_as_it_says), RUN(dictation_and_large_boards),
     RUN(each_refusal_has_its_own_cause), RUN(no_command_takes_a_start_of_status),
     RUN(typed_text_is_repeated_as_harmless_text), RUN(a_line_may_be_4_kib_and_no_more),
     RUN(bad_boards_name_their_cause))
