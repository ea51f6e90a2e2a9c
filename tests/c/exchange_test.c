/* Games that travel: as links, as files and as backups. */
#include "support.h"

#include "store/backup.h"
#include "store/saved_game_text.h"

#define LINK(moves) "tic-tac-toe?moves=" moves "&v=1"

static Controller *here;
static Controller *there;

static void begin(const char *game, const char *level) {
    controller_free(here);
    controller_free(there);
    here = controller_for(game, "", level);
    there = controller_for(game, "", "medium");
}

static void send(Controller *from, const char *lines, Controller *to) {
    play(from, lines);
    follow_link(to, offered_link(from));
}

static void delete_open_game(Controller *controller) {
    assert_true(controller_begin(controller));
    assert_true(library_delete(library_of(controller), game_of(controller)->id, &error));
    assert_true(controller_end(controller, true));
}

TEST(a_game_by_links_is_one_row_and_one_result_for_each_player) {
    begin("tic-tac-toe", "human");
    send(here, "a1", there);
    assert_events(EVENT_ARRIVED);
    assert_seats(there, "friend you");
    char *first = strdup(offered_link(here));
    send(there, "b1", here);
    assert_events(EVENT_ARRIVED);
    assert_seats(here, "you friend");
    expect_only(here, "a2", EVENT_MOVED, EVENT_TURN, EVENT_SEND_LINK);
    assert_string_equal(moves_of(game_numbered(here, 1)), "a1 b1 a2");
    assert_string_equal(seats_of(game_numbered(here, 1)), "you friend");
    send(here, "status", there);
    follow_link(there, first);
    assert_events(EVENT_LINK_BEHIND);
    assert_string_equal(moves_of(game_of(there)), "a1 b1 a2");
    send(there, "b2", here);
    send(here, "a3", there);
    assert_ended(there, "x");
    assert_score(here, "1-0-0 0-0-0");
    assert_score(there, "0-0-0 0-1-0");
    assert_int_equal(count_games(here), 1);
    assert_int_equal(count_games(there), 1);
    free(first);
}

TEST(an_invitation_with_no_move_is_saved_and_answered) {
    begin("tic-tac-toe", "human");
    send(here, "status", there);
    assert_seats(there, "you friend");
    hear(here);
    assert_events(EVENT_INVITED);
    assert_int_equal(game_of(here)->own, 1);
    assert_int_equal(count_games(here), 1);
    send(there, "b2", here);
    assert_seats(here, "friend you");
    assert_int_equal(count_games(here), 1);
}

TEST(two_people_at_one_device_may_look_at_the_link_and_play_on) {
    begin("tic-tac-toe", "human");
    play(here, "a1");
    offered_link(here);
    expect(here, "b1", EVENT_PLAYERS);
    assert_seats(here, "human human");
    play(here, "a2");
    offered_link(here);
    play(here, "resign");
    assert_score(here, "1-0-0 0-0-0");
}

TEST(whoever_resigns_a_link_game_is_the_one_who_is_here) {
    begin("tic-tac-toe", "human");
    send(here, "a1", there);
    send(there, "b1", here);
    play(here, "a2");
    send(there, "resign", here);
    assert_won(here);
    assert_contains(exported(here), "resigned: o");
    assert_contains(exported(there), "resigned: o");
    assert_string_equal(moves_of(game_of(here)), "a1 b1 a2");
    send(there, "status", here);
    assert_int_equal(count_games(here), 1);
}

TEST(links_that_disagree_are_both_saved_and_each_goes_on) {
    begin("tic-tac-toe", "human");
    send(here, "a1", there);
    send(there, "b1", here);
    send(there, "undo; c1", here);
    assert_events(EVENT_KEPT_APART);
    send(here, "b2", there);
    send(there, "c2", here);
    assert_int_equal(count_games(there), 1);
    assert_string_equal(moves_of(game_numbered(here, 1)), "a1 b1");
    assert_string_equal(moves_of(game_numbered(here, 2)), "a1 c1 b2 c2");
}

TEST(a_game_that_a_friend_replays_from_before_its_end_has_one_result) {
    begin("tic-tac-toe", "human");
    send(here, "a1", there);
    play(there, "b1");
    expect(there, "a2", EVENT_MOVED_FOR_FRIEND, EVENT_MOVED, EVENT_THREATENED);
    assert_move(there, find_event(EVENT_MOVED), "x a2");
    send(there, "b2", here);
    send(here, "a3", there);
    send(there, "undo; undo; a3", here);
    play(here, "resign");
    assert_score(here, "1-0-0 0-0-0");
    assert_true(game_of(here)->id.copy > 0 && game_of(here)->uncounted);
}

TEST(a_friend_cannot_move_for_the_computer) {
    begin("tic-tac-toe", "hard");
    send(here, "a1", there);
    char *before = strdup(moves_of(game_numbered(here, 1)));
    send(there, "c3", here);
    assert_string_equal(moves_of(game_numbered(here, 1)), before);
    assert_int_equal(count_games(here), 2);
    free(before);
}

TEST(a_link_with_no_id_continues_only_the_one_unfinished_link_game_that_fits) {
    begin("tic-tac-toe", "human");
    play(here, "a1; b1");
    follow_link(here, LINK("a1,b1,a2"));
    follow_link(here, LINK("b2"));
    follow_link(here, LINK("b2"));
    assert_int_equal(count_games(here), 3);
    follow_link(here, LINK("a1,b1,a2,b2,a3"));
    follow_link(here, LINK("a1,b1,a2,b2,a3"));
    assert_string_equal(moves_of(game_numbered(here, 1)), "a1 b1");
    assert_string_equal(moves_of(game_numbered(here, 2)), "a1 b1 a2 b2 a3");
    assert_int_equal(count_games(here), 3);

    play(here, "first x; b2");
    offered_link(here);
    follow_link(here, LINK("b2,a1"));
    assert_string_equal(moves_of(game_numbered(here, 3)), "b2");
    assert_string_equal(moves_of(game_numbered(here, 4)), "b2");
    assert_int_equal(count_games(here), 5);
}

TEST(a_game_from_before_ids_takes_the_one_in_its_friends_reply) {
    begin("tic-tac-toe", "human");
    follow_link(here, LINK("a1,b1"));
    follow_link(there, LINK("a1"));
    follow_link(there, LINK("a1,b1"));
    send(here, "a2", there);
    send(there, "b2", here);
    assert_string_equal(moves_of(game_numbered(here, 1)), "a1 b1 a2 b2");
    assert_int_equal(count_games(here) + count_games(there), 2);
}

TEST(a_link_whose_last_move_wins_is_saved) {
    begin("tic-tac-toe", "medium");
    follow_link(here, LINK("a1,b1,a2,b2,a3"));
    const SavedGame *saved = game_numbered(here, 1);
    assert_string_equal(moves_of(saved), "a1 b1 a2 b2 a3");
    assert_string_equal(seats_of(saved), "human human");
    assert_int_equal(saved->outcome, 0);
    assert_int_equal(count_scored(here), 0);
}

TEST(what_is_exported_comes_back_the_same) {
    const char *makings[] = {"side blue; level hard; a1-b1",
                             "c3-c4; hint; resign",
                             "watch; step",
                             "puzzle",
                             "lesson 2; a1-a2",
                             "level human; c3-c4",
                             "setup; blue a1-b1; level hard",
                             "setup; a1-a2; play; c3-c4"};
    for (int i = 0; i < COUNT_OF(makings); i++) {
        begin("crossways", "medium");
        play(here, makings[i]);
        char *file = strdup(exported(here));
        (i % 2 ? load : import)(there, file);
        assert_string_equal(exported(there), file);
        import(there, file);
        assert_int_equal(count_games(there), 1);
        free(file);
    }
}

TEST(names_and_notes_come_back_and_a_bare_record_gets_no_computer) {
    begin("crossways", "hard");
    const char *bare = "format: 1\ngame: crossways\nsize: 5\nfirst: red\nRed: Ana <b>\nBlue: "
                       "Bo\nkept-undone: 3\n\nc3-c4\n";
    import(here, bare);
    assert_seats(here, "human human");
    assert_string_equal(exported(here), bare);
    play(here, "c4-d4");
    import(there, exported(here));
    assert_contains(exported(there), "\nRed: Ana <b>\nBlue: Bo\nkept-undone: 3\n\nc3-c4 c4-d4\n");
    assert_string_equal(game_numbered(there, 1)->seats[0].name.chars, "Ana <b>");
    assert_string_equal(game_numbered(there, 1)->seats[1].name.chars, "Bo");
}

TEST(a_deleted_game_that_comes_back_is_counted_once) {
    begin("tic-tac-toe", "hard");
    play(here, "a1");
    char *early = strdup(exported(here));
    play(here, "resign");
    char *file = strdup(exported(here));
    load(here, early);
    assert_events(EVENT_LOADED_EARLIER);
    assert_int_equal(count_games(here), 1);
    play(here, "back");
    delete_open_game(here);
    import(here, early);
    play(here, "c3; resign");
    assert_score(here, "0-1-0 0-0-0");
    import(here, file);
    assert_string_equal(exported(here), file);
    assert_score(here, "0-1-0 0-0-0");
    free(early);
    free(file);
}

TEST(a_backup_holds_everything_and_a_damaged_one_gives_what_it_can) {
    begin("tic-tac-toe", "hard");
    play(here, "resign");
    delete_open_game(here);
    play(here, "first x; a1; undo; first x; b2; setup; a1");
    Text backup = {0};
    Text again = {0};
    backup_write(library_of(here), "", &backup);
    for (int added = 3; added >= 0; added -= 3) {
        import(there, backup.chars);
        const Event *restored = assert_only_events(EVENT_RESTORED);
        assert_int_equal(restored->total, 3);
        assert_int_equal(restored->number, added);
    }
    backup_write(library_of(there), "", &again);
    assert_string_equal(again.chars, backup.chars);
    play(there, "open 1; redo");
    assert_score(there, "0-1-0 0-0-0");

    begin("tic-tac-toe", "hard");
    *strstr(backup.chars, "kept-undone: a1") = '=';
    strstr(backup.chars, "\nb2")[1] = 'z';
    strstr(backup.chars, "=== end")[-9] = '\0';
    import(there, backup.chars);
    assert_int_equal(assert_events(EVENT_UNREADABLE)->number, 2);
    assert_events(EVENT_CUT_SHORT);
    text_free(&backup);
    text_free(&again);
}

TEST(what_was_set_aside_gives_its_moves_as_far_as_they_go) {
    begin("crossways", "hard");
    play(here, "c3-c4");
    Text aside = {0};
    text_addf(&aside, "# damaged:kept:1:2\n%s", exported(here));
    strstr(aside.chars, "kept-format: 2")[13] = '9';
    text_add(&aside, "a1-a2 a1-z9\nb1-b2\n");
    import(there, aside.chars);
    assert_int_equal(assert_events(EVENT_RECOVERED)->total, 1);
    assert_events(EVENT_MOVES_MISSING);
    assert_events(EVENT_ARRIVED);
    assert_int_equal(plies_of(there), 3);
    text_free(&aside);
}

TEST(a_stored_game_with_any_header_spoilt_is_refused) {
    begin("crossways", "hard");
    play(here, "puzzle");
    char *stored = strdup(exported(here));
    SavedGame game;
    for (char *line = stored; *line != '\n'; line = strchr(line, '\n') + 1) {
        char *value = strchr(line, ' ') + 1;
        char was = *value;
        *value = '!';
        /* A later release may add marks. */
        assert_int_equal(saved_game_read(stored, &game, &error), starts_with(line, "kept-marks"));
        *value = was;
    }
    free(stored);
}

MAIN(RUN(a_game_by_links_is_one_row_and_one_result_for_each_player),
     RUN(an_invitation_with_no_move_is_saved_and_answered),
     RUN(two_people_at_one_device_may_look_at_the_link_and_play_on),
     RUN(whoever_resigns_a_link_game_is_the_one_who_is_here),
     RUN(links_that_disagree_are_both_saved_and_each_goes_on),
     RUN(a_game_that_a_friend_replays_from_before_its_end_has_one_result),
     RUN(a_friend_cannot_move_for_the_computer),
     RUN(a_link_with_no_id_continues_only_the_one_unfinished_link_game_that_fits),
     RUN(a_game_from_before_ids_takes_the_one_in_its_friends_reply),
     RUN(a_link_whose_last_move_wins_is_saved), RUN(what_is_exported_comes_back_the_same),
     RUN(names_and_notes_come_back_and_a_bare_record_gets_no_computer),
     RUN(a_deleted_game_that_comes_back_is_counted_once),
     RUN(a_backup_holds_everything_and_a_damaged_one_gives_what_it_can),
     RUN(what_was_set_aside_gives_its_moves_as_far_as_they_go),
     RUN(a_stored_game_with_any_header_spoilt_is_refused))
