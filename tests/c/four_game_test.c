/* Four-in-a-Row's rules, notation, editor and speech. */
#include "support.h"

#include "four/four.h"
#include "four/rack.h"
#include "lines/lines.h"
#include "view/diagram.h"

#define GAME "four-in-a-row"
#define HEADER "game: " GAME "\n"

static const char *columns_of(const Record *record) {
    static char columns[MAX_PLACES + 1];
    for (int ply = 0; ply < record->history.count; ply++)
        columns[ply] = move_id(&record->rules, 0, record->history.moves[ply]).chars[0];
    columns[record->history.count] = '\0';
    return columns;
}

TEST(a_size_is_played_exactly_when_it_fits_the_bit_sets) {
    for (int columns = 0; columns < 20; columns++)
        for (int rows = 0; rows < 20; rows++) {
            Rules rules = rules_preset(&four_in_a_row);
            bool fits = columns >= 4 && rows >= 4 && columns * (rows + 1) <= 64;
            ShortString size =
                short_printf(rows % 2 ? "size %dx%d" : "size %d by %d", columns, rows);
            assert_int_equal(rules_change(&rules, size.chars, &error), fits);
            if (fits)
                assert_int_equal(rules.places, columns * rows);
            else
                assert_contains(error.message, columns < 4 || rows < 4 ? "too small" : "too large");
        }
}

TEST(the_shared_lines_agree_with_the_bit_sets) {
    const char *const sizes[] = {"size 4x4", "size 7x6", "size 8x7", "size 12x4", "size 4x15"};
    Random random = {23};
    for (int trial = 0; trial < 200; trial++) {
        Rules rules = rules_for(GAME, sizes[trial % COUNT_OF(sizes)]);
        Rack rack = rack_of(rules.columns, rules.rows);
        Position position = position_start(&rules, trial % 2);
        while (position.outcome == ONGOING) {
            Side mover = position.to_move;
            Discs discs = discs_of(&rack, &position);
            Move threats[MAX_PLACES];
            Cells listed = 0;
            for (int i = find_finishing_squares(&rules, &position, mover, threats); i-- > 0;)
                listed |= cell_of_move(&rack, threats[i]);
            assert_int_equal(listed, threat_cells(&rack, discs.mine, playable_cells(&rack, discs)));
            position_play(&rules, &position, random_move(&rules, &position, &random));
            assert_int_equal(has_shape(&rules, &position, mover, NULL), position.outcome == mover);
        }
    }
}

TEST(lines_are_listed_on_a_grid_of_any_size) {
    const int boards[][4] = {{7, 6, 4, 69}, {15, 15, 5, 572}, {20, 5, 6, 75}, {1, 4, 2, 3}};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        Rules rules = {.columns = boards[i][0], .rows = boards[i][1], .variant = {boards[i][2]}};
        rules_clear_start(&rules, rules.columns * rules.rows);
        int count = 0;
        for (Shape shape = {0}; next_shape(&rules, &shape);)
            count++;
        assert_int_equal(count, boards[i][3]);
    }
}

TEST(a_move_is_read_however_it_is_said) {
    const char *const ways[] = {"d",
                                "D.",
                                "4",
                                "d2",
                                "dee",
                                "delta",
                                "Delta 2",
                                "column four",
                                "four",
                                "I will play d",
                                "drop a disc in column 4, please"};
    Record record = record_from("4");
    Position position = record_position(&record, 1);
    for (int i = 0; i < COUNT_OF(ways); i++)
        assert_int_equal(move_named(&record.rules, &position, ways[i]), 7 + 3);
    Rules wide = rules_for(GAME, "size 12x4");
    position = position_start(&wide, RED);
    assert_int_equal(move_named(&wide, &position, "12"), 11);
    assert_int_equal(move_named(&wide, &position, "i"), 8);
    assert_int_equal(move_named(&wide, &position, "I play a"), 0);
}

TEST(a_wrong_move_is_refused_with_its_cause) {
    const char *const wrong[][2] = {{"a", "Column A is full."},    {"a6", "Column A is full."},
                                    {"d4", "it would fall to D2"}, {"d1", "D1 is taken by Red."},
                                    {"8", "columns are A to G"},   {"0", "columns are A to G"},
                                    {"d0", "rows are 1 to 6"},     {"44", "more than one move"},
                                    {"d e", "more than one move"}, {"dog", "Cannot read"}};
    Controller *controller = controller_for(GAME, "", "human");
    play(controller, "1111114");
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_contains(type(controller, wrong[i][0]), wrong[i][1]);
        assert_true(controller->refused);
    }
    expect_refusal(controller, "a6", REFUSED_FULL);
    expect_refusal(controller, "d1", REFUSED_TAKEN);
    controller_free(controller);
}

TEST(a_game_is_read_in_each_of_its_forms) {
    const char *const forms[] = {"4453",
                                 "\n 4 4 5 3.\n",
                                 "d d e c",
                                 "DDEC",
                                 HEADER "d1 d2 e c",
                                 HEADER "1. 4 4 2. 5 3 1-0",
                                 HEADER "1. d d\n2. e c",
                                 HEADER "| 1 | d | d |\n| 2 | e | c |",
                                 HEADER "moves: 4453",
                                 HEADER "moves: 4\n44\n53",
                                 HEADER "Red: d\nYellow: 4\nRed: e\nYellow: 3",
                                 "Cafe\n" HEADER
                                 "Red: Ed\nYellow: Charlie\nRound: 3\n4453\n--\nAbe",
                                 HEADER "size: 12x4\n4 4 5 3",
                                 "#" GAME "?moves=4453&v=1"};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        Record record = record_from(forms[i]);
        assert_ptr_equal(record.rules.game, &four_in_a_row);
        assert_string_equal(columns_of(&record), "ddec");
        record_free(&record);
    }
    Record wide = record_from(HEADER "size: 12x4\n10 1 12");
    assert_string_equal(columns_of(&wide), "jal");
}

TEST(digits_that_might_be_moves_are_never_passed_over) {
    const char *const wrong[][2] = {{"4444444", "Move 7, by Red: Column D is full."},
                                    {"4483", "Move 3, by Red: That is off the board"},
                                    {"12121212", "Move 8, by Yellow: The game is over."},
                                    {"44\n53", "names no game"},
                                    {HEADER "4-4-5-3", "Cannot read"},
                                    {HEADER "4 4 5 c", "Cannot read"},
                                    {HEADER "4453 d", "Cannot read"},
                                    {HEADER "four four", "Cannot read"},
                                    {HEADER "size: 10x5\n4453", "off the board"},
                                    {HEADER "setup-red: d2", "cannot be empty"},
                                    {HEADER "setup-red: d", "Give a row"}};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        Record record;
        assert_false(record_read(wrong[i][0], strlen(wrong[i][0]), &record, &error));
        assert_contains(error.message, wrong[i][1]);
    }
}

TEST(a_typed_game_opens_beside_the_one_in_play_and_travels) {
    Controller *controller = controller_for(GAME, "size 5x4", "easy");
    play(controller, "a");
    type(controller, "dad");
    assert_int_equal(history_of(controller)->count, 2);
    expect(controller, "445", EVENT_LOADED);
    assert_string_equal(moves_of(game_of(controller)), "d d e");
    assert_seats(controller, "easy you");
    assert_true(game_of(controller)->uncounted);
    Controller *friend = controller_for("crossways", "", "human");
    follow_link(friend, offered_link(controller));
    assert_int_equal(record_relation(&game_of(friend)->record, &game_of(controller)->record),
                     RECORD_SAME);
    import(friend, "4453");
    assert_string_equal(columns_of(&game_of(friend)->record), "ddec");
    play(controller, "back");
    assert_int_equal(history_of(controller)->count, 2);
    controller_free(controller);
    controller_free(friend);
}

TEST(the_editor_stacks_discs_and_lets_none_float) {
    Controller *controller = controller_for(GAME, "", "human");
    play(controller, "setup; d; yellow 4; d3; red d2; c1");
    assert_contains(exported(controller), "setup-red: c1 d1 d2\nsetup-yellow: d3\n");
    const char *const floating[] = {"e2", "d5", "d1", "erase d2"};
    for (int i = 0; i < COUNT_OF(floating); i++) {
        assert_contains(type(controller, floating[i]), "cannot be empty");
        assert_true(controller->refused);
    }
    play(controller, "erase d; d2; play; d");
    assert_contains(exported(controller), "setup-red: c1 d1\n");
    assert_int_equal(history_of(controller)->moves[0], 7 + 3);
    controller_free(controller);
}

TEST(a_listener_hears_where_discs_land_and_what_threatens) {
    Controller *controller = controller_for(GAME, "size 5x4", "human");
    assert_contains(play(controller, "status"),
                    "The board is empty, with columns A to E and 4 rows.");
    assert_contains(play(controller, "d; d"), "Yellow drops in D, row 2.");
    assert_contains(play(controller, "d; d"), "Yellow drops in D, row 4, and it is full.");
    assert_contains(play(controller, "c; c; b"), "Red needs one more disc.");
    assert_contains(play(controller, "threats"), "2 places: A1, E1.");
    assert_contains(play(controller, "moves"), "4 legal moves: A1, B2, C3, E1.");
    assert_string_equal(play(controller, "column 3"), "Column C, from the bottom: Red, Yellow.");
    assert_string_equal(play(controller, "column a"), "Column A is empty.");
    assert_string_equal(play(controller, "row 1"), "Row 1: empty, Red, Red, Red, empty.");
    assert_contains(
        play(controller, "status"),
        "B: Red. C: Red, Yellow. D: Red, Yellow, Red, Yellow. Full. The rest are empty.");
    assert_contains(play(controller, "a; e; status"), "completed B1, C1, D1, E1.");
    controller_free(controller);
}

TEST(the_library_names_moves_by_column) {
    crisscross_game *game = crisscross_read("4453", 4, &error);
    assert_non_null(game);
    for (int column = 0; column < 7; column++)
        assert_string_equal(crisscross_legal_move(game, column),
                            short_printf("%c", 'a' + column).chars);
    assert_true(crisscross_play(game, "4", &error));
    assert_false(crisscross_play(game, "d6", &error));
    assert_string_equal(crisscross_to_move(game), "yellow");
    crisscross_free(game);
}

TEST(the_terminal_tells_discs_apart_without_colour) {
    Record record = record_from("445");
    Position position = record_position(&record, 3);
    Scene scene;
    scene_of_position(&record.rules, &position, NO_MOVE, RED, &scene);
    Text text = {0};
    draw_diagram(&scene, (DiagramStyle){0}, &text);
    assert_contains(text.chars, "|  .  |  X  |  X  |  .  |");
    assert_contains(text.chars, "X Red   O Yellow");
    text_free(&text);
}

MAIN(RUN(a_size_is_played_exactly_when_it_fits_the_bit_sets),
     RUN(the_shared_lines_agree_with_the_bit_sets), RUN(lines_are_listed_on_a_grid_of_any_size),
     RUN(a_move_is_read_however_it_is_said), RUN(a_wrong_move_is_refused_with_its_cause),
     RUN(a_game_is_read_in_each_of_its_forms),
     RUN(digits_that_might_be_moves_are_never_passed_over),
     RUN(a_typed_game_opens_beside_the_one_in_play_and_travels),
     RUN(the_editor_stacks_discs_and_lets_none_float),
     RUN(a_listener_hears_where_discs_land_and_what_threatens),
     RUN(the_library_names_moves_by_column), RUN(the_terminal_tells_discs_apart_without_colour))
