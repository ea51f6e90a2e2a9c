/* Records, links and moves as people really send them. */
#include "support.h"

#include "record/link.h"

static Reading reading;

static const char *written(const Record *record, bool with_notes) {
    static Text texts[2];
    static int turn;
    Text *text = &texts[turn ^= 1];
    Record shown = *record;
    if (!with_notes)
        shown.notes = (Text){0};
    text_clear(text);
    record_write(&shown, text);
    return text_chars(text);
}

static bool read_text(const char *text, Record *record) {
    reading_free(&reading);
    reading = (Reading){0};
    return record_read_noting(text, strlen(text), record, &reading, &error);
}

static const char *warnings(void) {
    return text_chars(&reading.warnings.text);
}

/* Whatever is read must also be written in a form that reads the same. */
static void assert_reads_as(const char *text, const char *plain) {
    Record record;
    bool read = read_text(text, &record);
    if (!read)
        print_error("%s\nLine %d: %s\n", text, error.line, error.message);
    assert_true(read);
    Record expected = record_from(plain);
    if (!same(written(&record, false), written(&expected, false)))
        print_error("%s\n", text);
    assert_string_equal(written(&record, false), written(&expected, false));
    Record again = record_from(written(&record, true));
    assert_string_equal(written(&again, true), written(&record, true));
    record_free(&record);
    record_free(&again);
    record_free(&expected);
}

static void assert_refused(const char *text, int line, const char *cause) {
    Record record;
    if (read_text(text, &record))
        assert_string_equal(text, "something to refuse");
    assert_contains(error.message, cause);
    assert_int_equal(error.line, line);
}

static void check_row(const char *where, char *input, const char *expected) {
    Rules rules = rules_for("crossways", "");
    Position start = position_start(&rules, 0);
    Record record;
    LinkExtras extras;
    if (same(where, "typed")) {
        assert_string_equal(move_id(&rules, 0, move_named(&rules, &start, input)).chars, expected);
    } else if (same(where, "link") && starts_with(expected, "error")) {
        assert_false(link_read(input + 1, &record, &extras, &error));
        assert_contains(error.message, "Its end is missing");
    } else if (same(where, "link")) {
        tidy_fragment(input + 1);
        assert_string_equal(input, expected);
    } else if (starts_with(expected, "error: line ")) {
        assert_refused(input, expected[12] - '0', strchr(expected, ',') + 2);
    } else {
        assert_reads_as(input, expected);
    }
}

TEST(every_row_of_the_table_reads_as_it_says) {
    Rows rows;
    int count = 0;
    for (rows_open(&rows, "ordinary-input.tsv"); rows_next(&rows); count++) {
        char *input = unescaped(rows.fields[2]);
        char *expected = unescaped(rows.fields[3]);
        check_row(rows.fields[0], input, expected);
        free(input);
        free(expected);
    }
    assert_int_equal(count, 43);
}

#define TTT "game: tic-tac-toe\n"
#define CROSS "game: crossways\n"
#define NET "game: switching\n"

TEST(other_forms_read_with_no_warning) {
    static const char *const cases[][2] = {
        {TTT "Ana: b2\nBo: a1\n\nAna: c3", TTT "b2 a1 c3"},
        {TTT "[10:31 AM] Ana#0007: b2\n[10:32 AM] Bo#1234: ~~c1~~ a1, your go <This message was "
             "edited>",
         TTT "b2 a1"},
        {TTT "1\tAna\tb2\n2\tBo\ta1\n\nCheers,\nAna", TTT "b2 a1"},
        {TTT "@Ana b2\nBo -> a1\nAna - c3", TTT "b2 a1 c3"},
        {TTT "X,O\nb2,a1\nO resigns", TTT "resigned: o\nb2 a1"},
        {TTT "O starts\n| X | O |\n| | b2 |\n| a1 | c3 |", TTT "first: o\nb2 a1 c3"},
        {TTT "Ana wrote:\n> b2\n> a1\nc3", TTT "b2 a1 c3"},
        {TTT "Round 1: b2 a1", TTT "b2 a1"},
        {TTT "Turn 1:\nb2 a1\nTurn #2: c3", TTT "b2 a1 c3"},
        {TTT "1. X: b2, O: a1\n2. X plays c3", TTT "b2 a1 c3"},
        {TTT "3/2/26, 6:02 PM - Ana: I play b2\n3/2/26, 6:03 PM - Ana: your go!\n[18:09] <Bo> a1",
         TTT "b2 a1"},
        {TTT "| No | Ana | Bo |\n|--|--|--|\n| 1 | b2 | a1 |\n| 2 | c3 | |", TTT "b2 a1 c3"},
        {TTT "\u2022 b2 \U0001F600\n\u2022 a1!?\n* c3 {or b3} [b1 too]\n1-0", TTT "b2 a1 c3"},
        {TTT "(b2, a1) (c3)", TTT "b2 a1 c3"},
        {TTT "1. b2\n1. a1\n1. c3", TTT "b2 a1 c3"},
        {TTT "3. c3\n2. a1\n1. b2", TTT "b2 a1 c3"},
        {TTT "0. b2 a1\n1. c3", TTT "b2 a1 c3"},
        {TTT "1. b2 a1\n3. c3 a3\n5. a2", TTT "b2 a1 c3 a3 a2"},
        {TTT "12 b2\n7 a1\n18:02 c3 35", TTT "b2 a1 c3"},
        {TTT "first: o\n1... b2\n2. a1 c3\n3. a3", TTT "first: o\nb2 a1 c3 a3"},
        {TTT "--\nb2 a1\n--\nc3", TTT "b2 a1 c3"},
        {TTT "Board size: 3x3\nMatch: 1\nSite: 3\nb2", TTT "b2"},
        {"[Game \"Crossways\"]\n[Size \"7\"]\n\n1. c3-c4 *", CROSS "size: 7\nc3-c4"},
        {"| game | crossways |\n| size | 7 |\nc3-c4", CROSS "size: 7\nc3-c4"},
        {"size 7\n" CROSS "- Who starts: Blue\nc3-d3", CROSS "size: 7\nfirst: blue\nc3-d3"},
        {"[18:00] Ana: game: crossways\n[18:01] Ana: grid: 7 by 7\n[18:02] Bo: c3-c4",
         CROSS "size: 7\nc3-c4"},
        {CROSS "Resigns: red\nc3-c4", CROSS "resigned: red\nc3-c4"},
        {CROSS "setup-red: c3-c4\n  b2-b3\n# Note: more\n\ta1-a2\nd2-d3",
         CROSS "setup-red: c3-c4 b2-b3 a1-a2\nd2-d3"},
        {"> " CROSS "> setup-red: c3-c4\n>   b2-b3\n> d2-d3",
         CROSS "setup-red: c3-c4 b2-b3\nd2-d3"},
        {CROSS "setup-red: c3-c4\n 1. b2-b3 a1-b1", CROSS "setup-red: c3-c4\nb2-b3 a1-b1"},
        {NET "edges:\ns a\na t\nfirst = blue\ns a", NET "edges: s-a a-t\nfirst: blue\ns-a"},
        {NET "edges:\n  s a\n  a t\ns a", NET "edges: s-a a-t\ns-a"},
        {NET "**Edges:** s-a\n  a-t\npoints:\n\ns-a", NET "edges: s-a a-t\ns-a"},
        {"Game 3\nFirst game of the year\n" CROSS "size: 5\nBoard size: 7\nc3-c4", CROSS "c3-c4"},
        {"Your move! <https://example.org/#crossways?size=3&amp;moves=a1-a2&v=1>. Bye",
         CROSS "size: 3\na1-a2"},
        {CROSS "https://example.org/#crossways?moves=c3-c4&v=1", CROSS "c3-c4"},
        {"#crossways?moves=c3-c4,a1-b1&v=1\n> #crossways?moves=c3-c4&v=1", CROSS "c3-c4 a1-b1"},
        {"https://a.example/"
         "?u=https%3A%2F%2Fexample.org%2F%23crossways%3Fmoves%3Dc3-c4%26v%3D1&d=5",
         CROSS "c3-c4"},
        {CROSS "# from https://example.org/#crossways?moves=c3-c4&v=1", CROSS},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_reads_as(cases[i][0], cases[i][1]);
        assert_string_equal(warnings(), "");
    }
}

TEST(whatever_is_passed_over_is_named_with_its_line) {
    static const char *const cases[][3] = {
        {TTT "Room: B2\n\na1 c3", TTT "a1 c3", "Line 2: Did not play b2"},
        {TTT "Room: B2\nTable: C3", TTT, "Line 3: Did not play c3"},
        {TTT "B2 class: Monday\na1", TTT "a1", "Line 2: Did not play b2"},
        {CROSS "Lab: B2\nHall: C3", CROSS, "Line 3: Did not play c3"},
        {TTT "Ana: b2 c3\nBo: a1", TTT "b2 c3 a1", "Line 2: Its moves were played for each side"},
        {TTT "#1 b2\n#2 a1", TTT, "Line 2: No move was played"},
        {TTT "b2 a1\nAna: c 3", TTT "b2 a1", "Line 3: Did not take"},
        {TTT "b2\nX: Ana B2", TTT "b2", "Line 3: Did not play b2"},
        {CROSS "Ana: size 4", CROSS, "write \"size:\""},
        {TTT "Lab: B2\n\nAna: a1\nBo: c3", TTT "a1 c3", "Line 2: Did not play b2"},
        {TTT "b2 a1\nBetter: c3\nb1", TTT "b2 a1 b1", "Line 3: Did not play c3"},
        {"The B2 Cup\n" TTT "a1", TTT "a1", "Line 1: Did not play b2"},
        {TTT "a1\n-- \nAna, flat C3", TTT "a1", "Line 4: Did not play c3"},
        {TTT "[18:02] Ana: b2\n[18:03] Bo: maybe a1?", TTT "b2", "Line 3: Did not play a1"},
        {"format: 1\n" TTT "Turn 1: b2 a1", TTT, "Line 3: Did not play b2 a1"},
        {"format: 1\n" CROSS "Board size: 7\n\nc3-c4", CROSS "c3-c4", "write \"size:\""},
        {CROSS "sise: 7", CROSS "size: 7", "Line 2: That header was taken for \"size\""},
        {CROSS "Board size: large", CROSS, "Line 2: \"Board size: large\" sets nothing"},
        {CROSS "Size of the game: 7", CROSS, "write \"size:\""},
        {TTT "First player: Ana", TTT, "write \"first:\""},
        {TTT "Board size: 4", TTT, "sets nothing"},
        {TTT "1. b2 a1\n2. c3 a3\n2. a2", TTT "b2 a1 c3 a3 a2", "Line 4: The number 2 comes again"},
        {CROSS "setup-red: c3-c4\n  b2-b3\n", CROSS "setup-red: c3-c4 b2-b3",
         "Line 3: The indented"},
        {CROSS "setup-red: c3-c4\nb2-b3", CROSS "setup-red: c3-c4\n\nb2-b3",
         "Line 3: That line was played as moves"},
        {NET "List of edges: s-a a-t", NET, "write \"edges:\""},
        {NET "V = {a, b, c}\nE = {ab, bc}", NET, "Line 3: That set of edges sets nothing"},
        {"I chose c3!\n#tic-tac-toe?moves=b2&v=1", TTT "b2", "Line 1: Did not play c3"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_reads_as(cases[i][0], cases[i][1]);
        assert_contains(warnings(), cases[i][2]);
    }
}

TEST(what_does_not_add_up_is_refused) {
    assert_refused(TTT "2. b2 a1\n3. c3", 2, "Turn 1 is missing");
    assert_refused(TTT "1. b2 a1\n2. c3\n3. a3 a2", 3, "Turn 2 has 1 move");
    assert_refused(TTT "| 1 | b2 | a1 |\n| 2 | c3 | a3 |\n| 4 | a2 |", 4, "Turn 3 is missing");
    assert_refused(TTT "Turn 1: b2 oops", 2, "\"oops\"");
    assert_refused(TTT "Turn 1: b2 e5", 2, "off the board");
    assert_refused(TTT "Ana: b2\nBo: a1\nBo: c3", 4, "same player made the move on line 3");
    assert_refused(TTT "X: Ana\nO: Bo\nBo: b2", 4, "If O started");
    assert_refused(TTT "| O | X |\n| a1 | b2 |", 3, "If O started");
    assert_refused(TTT "c3\nOn Friday, Bo wrote:\n> b2 a1", 4, "quoted moves follow newer");
    assert_refused(CROSS "setup-red: a1-a2\nb1-b2\nfirst: blue", 3, "part of the setup");
    assert_refused(CROSS "setup-red:\na1-a2\nb1-b2", 3, "part of the setup");
    assert_refused(NET "edges:\ns a\na t\n\ns t", 6, "list of edges ended on line 4");
    assert_refused(TTT "O moves\nb2", 2, "Cannot read");
    assert_refused(TTT "b2 \u04343", 2, "Cannot read");
    assert_refused("Look:\nhttps://example.org/#crossways?moves=c3-c4,c4", 2, "end is missing");
    assert_refused("#crossways?moves=c3-c4&v=1\n#crossways?moves=a1-a2&v=1", 2, "another game");
}

TEST(links_survive_what_is_put_after_them) {
    const char *endings[] = {
        "\u3002", "%E3%80%82", "\u061F", "\u00BB.",       "\")",
        "%22%3E", "\u2026",    "*",      "?utm_source=x", "&amp;amp;gclid=1#:~:text=a",
        "\u0964"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        Record record;
        LinkExtras extras;
        assert_true(
            link_read(short_printf("crossways?utm_id=4&moves=c3-c4&v=1%s", endings[i]).chars,
                      &record, &extras, &error));
        assert_int_equal(record.history.count, 1);
        assert_false(link_read(short_printf("crossways?moves=c3-c4%s", endings[i]).chars, &record,
                               &extras, &error));
        ShortString bare = short_printf("crossways%s", endings[i]);
        tidy_fragment(bare.chars);
        assert_string_equal(bare.chars, "crossways");
    }
}

TEST(typed_moves_survive_dictation_and_other_keyboards) {
    static const char *const cases[][3] = {
        {"crossways", "I'll draw a line from C3 to C4, please.", "c3-c4"},
        {"crossways", "C32 C4", "c3-c4"},
        {"crossways", "see 3 2 see for", "c3-c4"},
        {"crossways", "b3 to before", "b3-b4"},
        {"crossways", "\u04103 \u04123", "a3-b3"},
        {"crossways", "\u03922 left", "a2-b2"},
        {"crossways", "c\u0663-c\u0664", "c3-c4"},
        {"tic-tac-toe", "move 2 a 2", "a2"},
        {"tic-tac-toe", "Place on \u04213", "c3"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Controller *controller = controller_for(cases[i][0], "", "human");
        play(controller, cases[i][1]);
        assert_string_equal(moves_of(game_of(controller)), cases[i][2]);
        controller_free(controller);
    }
    Controller *controller = controller_for("crossways", "size 14", "human");
    assert_contains(type(controller, "c1 down"), "off the board");
    assert_contains(type(controller, "c12-c2"), "not neighbours");
    play(controller, "c12 c13");
    assert_string_equal(moves_of(game_of(controller)), "c12-c13");
    controller_free(controller);
}

TEST(a_record_at_the_limit_can_be_played_on_saved_and_loaded) {
    /* Each of these bytes is a euro sign in Windows-1252, and three bytes once it is written. */
    char *bytes = calloc(MAX_RECORD + 1, 1);
    memset(bytes, 0x80, MAX_RECORD);
    memcpy(bytes, CROSS "a:", sizeof CROSS + 1);
    Controller *controller = controller_for("crossways", "", "easy");
    load(controller, bytes);
    assert_events(EVENT_LOADED);
    play(controller, "c3-c4");
    Controller *later = controller_for("crossways", "", "easy");
    char *saved = strdup(exported(controller));
    assert_true(strlen(saved) > 2 * MAX_RECORD);
    load(later, saved);
    assert_int_equal(plies_of(later), 2);
    assert_true(same(exported(later), saved));
    saved[strlen(saved) - 1] = ' ';
    assert_contains(load(later, saved), "the limit is 1 MiB");
    free(saved);
    free(bytes);
    controller_free(controller);
    controller_free(later);
}

MAIN(RUN(every_row_of_the_table_reads_as_it_says), RUN(other_forms_read_with_no_warning),
     RUN(whatever_is_passed_over_is_named_with_its_line), RUN(what_does_not_add_up_is_refused),
     RUN(links_survive_what_is_put_after_them),
     RUN(typed_moves_survive_dictation_and_other_keyboards),
     RUN(a_record_at_the_limit_can_be_played_on_saved_and_loaded))
