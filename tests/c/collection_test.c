/* Files of several games, and what writing a record back would drop. */
#include "support.h"

#include "record/collection.h"
#include "record/read.h"

#define TTT "game: tic-tac-toe\n"
#define WRITTEN "format: 1\n" TTT

static int count_in(const char *text) {
    Collection games;
    assert_true(collection_open(&games, text, strlen(text), &error));
    collection_close(&games);
    return games.count;
}

TEST(a_game_starts_at_its_format_or_its_game) {
    assert_int_equal(count_in(WRITTEN "\nb2 a1\n\n" WRITTEN "\nc3 b2"), 2);
    assert_int_equal(count_in(WRITTEN WRITTEN WRITTEN), 3);
    assert_int_equal(count_in(TTT "b2\r\nGAME = tic-tac-toe\nX: a1\n" WRITTEN), 3);
    assert_int_equal(count_in(TTT "format: 1\nFormat?: blitz\n# game: x\nb2"), 1);
    assert_int_equal(count_in(TTT "b2\n\nfirst: o\n" TTT "a1"), 2);
    /* Which game would O start, or resign? */
    assert_int_equal(count_in(TTT "b2\nfirst: o\n" TTT "a1"), 1);
    assert_int_equal(count_in(TTT "b2\n\nresigned: o\n" TTT "a1"), 1);
    assert_int_equal(count_in("SQLite format 3\x10\n" WRITTEN WRITTEN), 1);
}

/* For each game, how many moves it has and any warning; or its line and cause. */
static const char *outcomes_of(const char *text) {
    static Text told;
    Collection games;
    text_clear(&told);
    assert_true(collection_open(&games, text, strlen(text), &error));
    while (games.number < games.count) {
        Record record;
        Reading reading = {0};
        if (collection_next(&games, &record, &reading, &error)) {
            say(&told, "%d%s", record.history.count, reading.warnings.count ? "?" : "");
            record_free(&record);
        } else {
            say(&told, "(%s)", with_line_number(&error)->message);
        }
        reading_free(&reading);
    }
    collection_close(&games);
    return told.chars;
}

#define WON WRITTEN "first: x\n\na1 b1 a2 b2 a3\n\n"
#define REST "first: o\n\nb2\n\n" WON
#define NAMELESS                                                                                   \
    "(Line 7: The record names no game. Start it with a line such as \"game: crossways\". For "    \
    "Gomoku it is \"game: gomoku\".)"

TEST(a_spoilt_start_costs_no_other_game) {
    static const char *const cases[][2] = {
        {WON "format: 1\n" REST, "5 " NAMELESS " 5"},
        {WON REST, "5 " NAMELESS " 5"},
        {WON "fromat: 1\n" TTT REST, "5 1 5"},
        {WON "format 1\n" TTT REST, "5 1 5"},
        {WON "Game two, Ann against Bob\n" WRITTEN REST, "5 1 5"},
        {WON "Semi-final\n==========\n\n" WRITTEN REST, "5 1 5"},
        {TTT "b2 a1\nThe final\n" WRITTEN REST, "2? 1 5"},
        {TTT "b2\n\nO: a1\n" WRITTEN REST, "2 1 5"},
        {WON "c3\n" WRITTEN REST, "(Line 7: Move 6"},
        {TTT "b2\nz9z\n" WRITTEN REST, "(Line 3: "},
        {"game: switching\ns a\nz a\n" WRITTEN REST, "(Line 3: This network has no point"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(outcomes_of(cases[i][0]), cases[i][1]);
}

/* Of the file that was last read. */
static void assert_added(int added, int total) {
    const Event *imported = assert_events(EVENT_IMPORTED);
    assert_int_equal(imported->number, added);
    assert_int_equal(imported->total, total);
}

TEST(several_games_are_imported_once_and_none_is_opened) {
    const char *file = WRITTEN "\nb2 a1\n\n" WRITTEN "\nc3 b2\n\n" WRITTEN "\nb2 a1";
    Controller *controller = controller_for("crossways", "", "hard");
    import(controller, file);
    assert_only_events(EVENT_IMPORTED);
    assert_added(2, 3);
    assert_string_equal(rules_of(controller)->game->id, "crossways");
    assert_string_equal(moves_of(game_numbered(controller, 2)), "c3 b2");
    load(controller, file);
    assert_added(0, 3);
    import(controller, TTT "c3 b2");
    assert_events(EVENT_LOADED);
    assert_int_equal(count_games(controller), 2);
    controller_free(controller);
}

TEST(saved_games_keep_their_seats) {
    Controller *controller = controller_for("tic-tac-toe", "", "hard");
    Text file = {0};
    play(controller, "b2");
    text_add(&file, exported(controller));
    play(controller, "new; level easy");
    play(controller, "resign");
    text_add(&file, exported(controller));
    import(controller, file.chars);
    assert_added(0, 2);
    Controller *other = controller_for("crossways", "", "hard");
    import(other, file.chars);
    assert_added(2, 2);
    play(other, "open 2");
    assert_string_equal(file.chars + file.length - strlen(exported(other)), exported(other));
    text_free(&file);
    controller_free(controller);
    controller_free(other);
}

TEST(each_bad_game_is_named_with_its_line_and_the_rest_are_saved) {
    Controller *controller = controller_for("crossways", "", "hard");
    const char *said = import(controller, TTT "b2 b2\n" TTT "Room: B2\na1\n" TTT
                                              "Ana: b2\nBo: a1\nBo: c3\n\n" TTT "c3");
    assert_added(2, 2);
    assert_int_equal(assert_events(EVENT_UNREADABLE)->number, 2);
    assert_contains(said, "Line 2: Game 1 was");
    assert_contains(said, "Line 4: Did not play b2");
    assert_contains(said, "Line 9: Game 3 was left out. The same player made the move on line 8.");
    assert_contains(import(controller, TTT "e5\n" TTT "e6"), "Line 2: Game 1 was left out.");
    assert_true(controller->refused);
    assert_int_equal(count_games(controller), 2);
    controller_free(controller);
}

TEST(several_games_may_be_larger_than_one_and_their_warnings_are_counted) {
    Text file = {0};
    for (int game = 0; game < 60; game++)
        text_addf(&file, TTT "Room: B2\nRound: %d\n#%*s\n", game, MAX_RECORD / 55, "");
    Controller *controller = controller_for("crossways", "", "hard");
    const char *said = import(controller, file.chars);
    assert_added(60, 60);
    assert_contains(said, "There are 10 more like these.");
    text_free(&file);
    controller_free(controller);
}

static bool drops_text(const char *text) {
    Record record = record_from(text);
    bool drops = has_remarks(text, &record);
    record_free(&record);
    return drops;
}

TEST(any_text_that_is_not_written_back_is_noticed) {
    const char *remarks[] = {TTT "b2 # a1",        TTT "b2 a1 (b2)",      TTT "b2!",
                             "Final\n" TTT "b2",   "2027\n" TTT,          TTT "b2\n-- \nAna",
                             TTT "first: o # why", TTT "[18:02] Ana: b2", "\u0444\n" TTT};
    const char *plain[] = {"GAME = Tic-Tac-Toe\n\n1. B2, a1\n2) c3",
                           TTT "Event: Round #2 (final)\nb2",
                           "game: crossways\nsetup-red: a1-a2\n  b1-b2\n\nc4-c3",
                           "game: switching\nedges: s-t\npoints: s/4/50"};
    for (int i = 0; i < COUNT_OF(remarks); i++)
        assert_true(drops_text(remarks[i]));
    for (int i = 0; i < COUNT_OF(plain); i++)
        assert_false(drops_text(plain[i]));
}

MAIN(RUN(a_game_starts_at_its_format_or_its_game), RUN(a_spoilt_start_costs_no_other_game),
     RUN(several_games_are_imported_once_and_none_is_opened), RUN(saved_games_keep_their_seats),
     RUN(each_bad_game_is_named_with_its_line_and_the_rest_are_saved),
     RUN(several_games_may_be_larger_than_one_and_their_warnings_are_counted),
     RUN(any_text_that_is_not_written_back_is_noticed))
