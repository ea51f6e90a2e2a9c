/* The play layer: sentences, turns, the score and saved sessions. */
#include "support.h"

#include <ctype.h>

#include "play/commands/commands.h"
#include "play/saved.h"

static void load(Session *session, const char *record) {
    assert_true(session_load(session, record, strlen(record)));
}

TEST(crossways_is_spoken_in_the_listeners_grid) {
    Session *session = session_for("crossways", "", "medium");
    load(session, "game: crossways\nc3-c4 c4-d4 c2-c3 c1-d1");
    assert_true(session_execute(session, "c4-d4"));
    assert_string_equal(session_reply(session), "You drew C4 to D4.");
    assert_true(session_accept(session, "d4-e4"));
    assert_string_equal(session_reply(session), "Blue blocks your D4 to D5. Your turn.");
    assert_string_equal(type(session, "last"), "You drew C4 to D4. Blue blocks your D4 to D5. Your "
                                               "turn. In Blue's grid, D4 to E4.");
    assert_string_equal(
        type(session, "status"),
        "Your turn, Red, bottom to top. You need 5 more lines; Blue needs 3. Your "
        "group: C2, C3, C4, D4, touching neither edge. Blocked: C1 to C2, C4 to C5, "
        "D4 to D5.");
    assert_string_equal(type(session, "look d4"),
                        "D4: left yours, up blocked, right open, down open.");
    assert_string_equal(type(session, "d4-d5"),
                        "D4 to D5 is blocked by Blue. Open from D4: E4, D3.");
    assert_string_equal(type(session, "row 2"),
                        "Row 2. Yours: C2 to C3. Blocked: C1 to C2. Any other line is open.");
    type(session, "alphabet words");
    assert_contains(type(session, "last"), "You drew Charlie 4 to Delta 4.");
    session_free(session);
}

TEST(two_people_hear_the_grid_of_the_one_to_move) {
    Session *session = session_for("crossways", "size 2", "human");
    assert_string_equal(type(session, "a1-a2"), "Red blocks your A1 to B1. Your turn, Blue.");
    assert_string_equal(type(session, "b1-c1"), "Blue blocks your B1 to B2. Your turn, Red.");
    assert_string_equal(type(session, "a2-a3"), "Red drew A2 to A3. Red wins.");
    assert_contains(type(session, "s"), "Red wins. Red's chain runs bottom to top.");
    session_free(session);
}

TEST(square_games_read_the_whole_board) {
    Session *session = session_for("crossed-corners", "", "medium");
    assert_string_equal(type(session, "s"),
                        "Your turn, X. Row 4: X, 3 empty. Row 3: 2 empty, O, empty. "
                        "Row 2: empty, O, 2 empty. Row 1: 3 empty, X.");
    assert_string_equal(type(session, "column b"), "Column B, from row 1: empty, O, 2 empty.");
    assert_string_equal(type(session, "look a4"), "A4 is a starting piece of X.");
    session_free(session);
}

TEST(status_stays_short_on_any_board) {
    Session *session = session_for("crossways", "size 25", "easy");
    const Table *table = session_table(session);
    Random random = {5};
    while (table->position.outcome == ONGOING) {
        const Rules *rules = &table->record.rules;
        type(session, move_id(rules, 0, random_move(rules, &table->position, &random)).chars);
        assert_in_range(strlen(type(session, "s")), 30, 280);
    }
    session_free(session);
}

TEST(who_starts_alternates_and_each_game_scores_once) {
    Session *session = session_for("tic-tac-toe", "", "hard");
    const Table *table = session_table(session);
    type(session, "b2");
    assert_contains(type(session, "resign"), "O wins by resignation.");
    assert_contains(type(session, "undo"), "Took back the resignation.");
    type(session, "resign");
    assert_contains(type(session, "new"), "New game. O starts. O takes");
    assert_int_equal(table->person, 0);
    assert_contains(type(session, "undo"), "nothing to undo");
    type(session, "resign");
    assert_string_equal(type(session, "new game"), "New game. Your turn.");
    assert_string_equal(type(session, "score"),
                        "When you started: you won 0, your opponent won 1. "
                        "When your opponent started: you won 0, your opponent won 1.");
    session_free(session);
}

TEST(undo_goes_back_to_the_persons_turn) {
    Session *session = session_for("crossways", "", "hard");
    const Table *table = session_table(session);
    type(session, "c3-c4");
    assert_string_equal(type(session, "undo"), "Took back C3 to C4 and the reply. Your turn.");
    assert_int_equal(table->ply, 0);
    type(session, "redo");
    assert_int_equal(table->ply, 2);
    type(session, "undo");
    assert_true(session_execute(session, "a1-a2"));
    assert_true(session_execute(session, "undo"));
    assert_false(session_accept(session, "c3-d3"));
    assert_int_equal(table->ply, 0);
    session_free(session);
}

TEST(a_game_is_handed_over_when_it_ends_or_is_left) {
    Session *session = session_for("tic-tac-toe", "", "human");
    type(session, "a1");
    type(session, "new");
    assert_contains(text_chars(&session->shelved.record), "first: x\n\na1\n");
    assert_false(session->shelved.finished);
    type(session, "b2");
    type(session, "resign");
    assert_string_equal(session->shelved.summary.chars, "O won, two people, 1 move");
    type(session, "new");
    assert_int_equal(session->shelved.record.length, 0);
    session_free(session);
}

TEST(a_kept_game_reopens_with_its_own_seats) {
    Session *session = session_for("tic-tac-toe", "", "hard");
    type(session, "b2");
    type(session, "resign");
    char *record = strdup(text_chars(&session->shelved.record));
    Name seats = session->shelved.seats;
    type(session, "side o");
    type(session, "level easy");
    assert_true(session_visit(session, record, strlen(record), seats.chars));
    assert_contains(session_reply(session), "You are X, against Hard.");
    assert_true(session_visit(session, record, strlen(record), ""));
    assert_contains(session_reply(session), "O wins by resignation.");
    assert_false(session_visit(session, record, strlen(record), "green hard"));
    free(record);
    session_free(session);
}

TEST(work_in_the_editor_is_handed_over_however_it_is_left) {
    const char *exits[] = {"back", "puzzle", "watch", "play", "board ..../..../..../...."};
    for (int i = 0; i < COUNT_OF(exits); i++) {
        Session *session = session_for("tic-tac-toe", "", "hard");
        type(session, "setup");
        type(session, "b2");
        assert_true(session_execute(session, exits[i]));
        assert_contains(text_chars(&session->shelved.record), "board: .../.x./...");
        session_free(session);
    }
}

TEST(a_review_saves_the_whole_game_and_undo_does_not) {
    Session *session = session_for("tic-tac-toe", "", "human");
    load(session, "game: tic-tac-toe\nb2 b1 a1");
    assert_contains(type(session, "review"),
                    "Move 2, O's: B1 turned a draw into a loss, because X");
    type(session, "goto 2");
    assert_int_equal(session_record(session).history.count, 3);
    type(session, "undo");
    assert_int_equal(session_record(session).history.count, 1);
    session_free(session);
}

TEST(the_rules_are_those_of_the_board_in_play) {
    Session *session = session_for("crossed-corners", "", "hard");
    assert_contains(type(session, "rules"), "X starts with two corners");
    type(session, "board x../.../... line 3");
    assert_contains(type(session, "rules"), "This is a custom board, 3 by 3.");
    assert_null(strstr(type(session, "rules"), "corners"));
    session_free(session);
}

TEST(visits_and_bad_records_leave_the_own_game_alone) {
    Session *session = session_for("crossways", "", "hard");
    type(session, "c3-c4");
    char *before = strdup(saved_text(session));
    const char *bad = "game: crossways\nsize: 3\na1-b2";
    assert_false(session_load(session, bad, strlen(bad)));
    assert_contains(session_reply(session), "Line 3: ");
    assert_false(session_open_link(session, "crossways?moves=a1-a2,c3-d3&puzzle=easy&v=1"));
    assert_contains(session_reply(session), "no puzzle");
    assert_true(session_open_link(session, "crossways?size=3&moves=a1-a2&v=1"));
    assert_contains(session_reply(session), "Red blocks your A1 to B1. Your turn, Blue.");
    const char *visits[] = {"lesson", "new",   "puzzle", "new",   "daily", "watch", "step",
                            "new",    "setup", "new",    "setup", "clear", "play",  "back"};
    for (int i = 0; i < COUNT_OF(visits); i++) {
        type(session, visits[i]);
        assert_false(session->refused);
    }
    assert_string_equal(saved_text(session), before);
    free(before);
    session_free(session);
}

TEST(damaged_and_newer_saves_are_refused) {
    Session *session = session_for("tic-tac-toe", "", "hard");
    type(session, "b2");
    char *saved = strdup(saved_text(session));
    session_free(session);
    saved[8] = '2';
    assert_null(session_restore(saved, &error));
    assert_contains(error.message, "has format 2");
    saved[8] = '1';
    for (size_t length = strlen(saved); length-- > 0;) {
        saved[length] = '\0';
        assert_null(session_restore(saved, &error));
    }
    free(saved);
}

/* "1 E4" would be read aloud as a power of ten. */
static void assert_no_digit_before_a_column(const char *reply) {
    for (const char *at = reply; *at; at++) {
        const char *next = at + 1 + (at[1] == ' ');
        if (isdigit((unsigned char)*at) && isalpha((unsigned char)*next) &&
            isdigit((unsigned char)next[1]))
            assert_string_equal(reply, "no digit before a column");
    }
}

static Name random_line(Session *session, Random *random) {
    static const char *const lines[] = {"level human",  "level hard", "level easy", "side o",
                                        "side blue",    "side red",   "first o",    "first blue",
                                        "goto 2",       "size 3",     "line 3",     "patch yes",
                                        "values on",    "blue",       "o",          "lesson 2",
                                        "row 2",        "look b2",    "review all", "erase b2",
                                        "puzzle medium"};
    const Table *table = session_table(session);
    uint32_t pick = random_below(random, 100);
    if (pick < 40 && command_at((int)pick))
        return name_of("%s", command_at((int)pick)->name);
    if (pick < 55 || table->position.outcome != ONGOING)
        return name_of("%s", lines[random_below(random, COUNT_OF(lines))]);
    return move_id(&table->record.rules, session_voice(session).listener,
                   random_move(&table->record.rules, &table->position, random));
}

TEST(any_run_of_commands_can_be_saved_and_restored) {
    const char *games[] = {"crossways", "tic-tac-toe"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Session *session = session_for(games[i], "", "medium");
        Random random = {6};
        for (int step = 0; step < 4000; step++) {
            char *before = strdup(saved_text(session));
            assert_no_digit_before_a_column(type(session, random_line(session, &random).chars));
            if (session->refused)
                assert_string_equal(saved_text(session), before);
            free(before);
            char *saved = strdup(saved_text(session));
            Session *restored = session_restore(saved, &error);
            assert_non_null(restored);
            assert_string_equal(saved_text(restored), saved);
            session_free(restored);
            free(saved);
        }
        session_free(session);
    }
}

MAIN(RUN(crossways_is_spoken_in_the_listeners_grid),
     RUN(two_people_hear_the_grid_of_the_one_to_move), RUN(square_games_read_the_whole_board),
     RUN(status_stays_short_on_any_board), RUN(who_starts_alternates_and_each_game_scores_once),
     RUN(undo_goes_back_to_the_persons_turn), RUN(a_game_is_handed_over_when_it_ends_or_is_left),
     RUN(a_kept_game_reopens_with_its_own_seats),
     RUN(work_in_the_editor_is_handed_over_however_it_is_left),
     RUN(a_review_saves_the_whole_game_and_undo_does_not),
     RUN(the_rules_are_those_of_the_board_in_play),
     RUN(visits_and_bad_records_leave_the_own_game_alone), RUN(damaged_and_newer_saves_are_refused),
     RUN(any_run_of_commands_can_be_saved_and_restored))
