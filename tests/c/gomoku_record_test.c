/* Games of Gomoku as other programs write them. */
#include "support.h"

#include "record/collection.h"

static void assert_reads_as(const char *text, const char *ours) {
    Record read = record_from(text);
    Text wanted = {0};
    text_addf(&wanted, "game: gomoku\n%s", ours);
    Record expected = record_from(wanted.chars);
    assert_int_equal(record_relation(&read, &expected), RECORD_SAME);
    record_free(&read);
    text_free(&wanted);
}

TEST(each_format_gives_the_same_game) {
    const char *const texts[] = {
        "h8h7i10",
        " H8H7I10\r\n",
        "game: gomoku\nh8h7\ni10",
        "(;GM[4]FF[4]SZ[15];B[hh];W[hi];B[if])",
        "\xEF\xBB\xBF(\r\n;GM[4]C[a \\] ) ;B[aa]\r\n;B[hh];W[hi](;B[if])(;B[aa]))",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n8,9,153\r\n9,6,20\r\n-1\r\n",
        "Piskvorky 15x15, 0:0, 1\n8,8\n8,9\n9,6\nrenju.zip\nB.zip\n-1\n1,Freestyle15_1\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_reads_as(texts[i], "h8 h7 i10");
}

TEST(sizes_rules_setups_and_resignations_are_kept) {
    assert_reads_as("(;GM[4]SZ[9:7]RU[Standard];W[ag])", "size: 9x7\nexact: yes\nfirst: white\na1");
    assert_reads_as("(;GM[4]AB[aa:ba][oo]AW[hh]PL[W])",
                    "setup-black: a15 b15 o1\nsetup-white: h8\nfirst: white\n");
    assert_reads_as("(;GM[4]RE[B+Resign];B[hh])", "resigned: white\nh8");
    assert_reads_as("Piskvorky 20x20, 11:11, 0\n20,1,0\nA\nB\n-1\n0,Standard1\n",
                    "size: 20\nexact: yes\nt20");
    Record named = record_from("(;GM[4]PB[Ana\nresigned: black]PW[<b>\\]];B[hh])");
    assert_string_equal(record_player_name(&named, 1).chars, "<b>]");
    assert_null(strstr(named.notes.chars, "\nresigned"));
    record_free(&named);
}

TEST(what_cannot_be_read_is_refused_with_its_cause_and_line) {
    static const struct {
        const char *text, *cause;
        int line;
    } cases[] = {
        {"(;GM[4]\nRU[Renju];B[hh])", "rules of Renju", 2},
        {"(;GM[4]RU[4];B[hh])", "rules of Renju", 1},
        {"(;GM[4]RU[Pente])", "Pente", 1},
        {"Piskvorky 15x15, 11:11, 0\n8,8,0\nA\nB\n-1\n2,Renju_1\n", "rules of Renju", 6},
        {"Piskvorky 15x15, 11:11, 0\n8,8,0\n-1\n2,Caro\n", "rules of Caro", 4},
        {"game: gomoku\nrule: renju\nh8", "rules of Renju", 2},
        {"game: renju\nh8", "renju", 1},
        {"(;SZ[19];B[dd])", "is of Go", 1},
        {"(;GM[11];B[a1])", "another game", 1},
        {"(;GM[4]SZ[25])", "from 5 to 20", 1},
        {"(;GM[4];B[hh]\n;W[h", "cut short", 2},
        {"(;GM[4];B[hh];W[])", "no passing", 1},
        {"(;GM[4];B[hh];W[pp])", "not a point", 1},
        {"(;GM[4];B[hh];B[aa])", "Move 2 is White's", 1},
        {"(;GM[4];B[hh];AW[aa])", "only before the first move", 1},
        {"Piskvorky 15x15, 11:11, 0\n8,8,0\n8,8,0\n", "taken", 3},
        {"Piskvorky 15x15, 11:11, 0\n0,8,0\n", "off the board", 2},
        {"Piskvorky 15x15, 11:11, 0\n8,8,0\n8;9\n7,7,0\n", "more moves follow", 3},
        {"h8h7p1", "For another board", 1},
        {"h8 h7 i7", "game: gomoku", 1},
        {"game: gomoku\nh8h7g1\n0j6", "0j6", 3},
        {"game: gomoku\nh8h7g1\n0", "\"0\"", 3},
        {"game: gomoku\nrule: standard\nexact: no\nh8", "disagree", 2},
        {"Piskvorky 15x15, 11:11, 0\n8,8,0\n5,", "as a move", 3},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Record record;
        assert_false(record_read(cases[i].text, strlen(cases[i].text), &record, &error));
        assert_contains(error.message, cases[i].cause);
        assert_int_equal(error.line, cases[i].line);
    }
}

TEST(a_file_of_several_sgf_games_gives_each) {
    const char *text = "(;GM[4]C[)(;];B[hh](;W[aa])(;W[bb]))\n\n(;GM[4];B[aa])\n(;GM[4]\n;B[zz])\n";
    Collection games;
    Record record;
    Reading reading = {0};
    assert_true(collection_open(&games, text, strlen(text), &error));
    assert_int_equal(games.count, 3);
    for (int moves = 2; moves > 0; moves--) {
        assert_true(collection_next(&games, &record, &reading, &error));
        assert_int_equal(record.history.count, moves);
        assert_int_equal(reading.warnings.count, moves - 1);
    }
    assert_false(collection_next(&games, &record, &reading, &error));
    assert_int_equal(error.line, 5);
    reading_free(&reading);
    collection_close(&games);
}

TEST(a_typed_game_opens) {
    Controller *controller = controller_for("gomoku", "", "medium");
    expect(controller, "h8h7i7i8", EVENT_LOADED);
    assert_string_equal(moves_of(game_of(controller)), "h8 h7 i7 i8");
    controller_free(controller);
}

MAIN(RUN(each_format_gives_the_same_game), RUN(sizes_rules_setups_and_resignations_are_kept),
     RUN(what_cannot_be_read_is_refused_with_its_cause_and_line),
     RUN(a_file_of_several_sgf_games_gives_each), RUN(a_typed_game_opens))
