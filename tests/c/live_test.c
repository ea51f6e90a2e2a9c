/* A live game as the page keeps it, given news that a real server makes only by chance: late, lost
 * or refused. tests/page/live.spec.js has the real server. */
#include "device.h"

#include "play/commands.h"
#include "play/returning.h"
#include "store/live_sync.h"
#include "view/pending_requests.h"

#define ID "0123456789abcdef0123456789abcdef"
#define KEY "fedcba9876543210fedcba9876543210"

static Device device;
#define TAB (device.tabs[0])
#define GAME game_of(TAB)

/* From a line "name=value" for each field. In a value, "|" stands for a line end. */
static ArgumentList message_of(const char *lines) {
    static char list[1024];
    char *to = list;
    for (; *lines; lines++)
        *to++ = (char)(strchr("=\n", *lines) ? '\0' : *lines == '|' ? '\n' : *lines);
    to[0] = to[1] = '\0';
    return (ArgumentList){list};
}

static ArgumentList state_of(int revision, const char *fields, const char *moves) {
    char lines[1000];
    snprintf(lines, sizeof lines,
             "id=" ID "\nrevision=%d\nseated.x=true\nseated.o=true\nnames.o=Bo\ntaken_back=0\n"
             "score.x=0\nscore.o=0\nscore.draw=0\nrecord=game: tic-tac-toe||%s|\n%s",
             revision, moves, fields);
    return message_of(lines);
}

/* The first tab gets a message. Returns what it says of that. */
static const char *receive(ArgumentList message) {
    assert_true(
        controller_end(TAB, controller_begin(TAB) && update_live_game(session_of(TAB), message)));

    device_sync(&device, 0);
    return hear(TAB);
}

static const char *refusal(int status, const char *cause) {
    char lines[256];
    snprintf(lines, sizeof lines, "id=" ID "\nrequest=%s\nstatus=%d\nerror=%s",
             request_name(&host_of(TAB)->connection, GAME).chars, status, cause);
    return receive(message_of(lines));
}

/* The person is X, against Bo. */
static void sit_down(const char *moves) {
    Rules rules = rules_for("tic-tac-toe", "");
    GameId id;
    device_open(&device, &rules);
    Session *session = session_of(TAB);
    assert_true(controller_begin(TAB) &&
                add_live_game(session, state_of(1, "key=" KEY "\nseat=true\nside=x", moves), &id) &&
                reopen_game(session, id));
    assert_true(controller_end(TAB, true));
    device_sync(&device, 0);
}

static void assert_to_send(const char *part) {
    Text json = {0};
    write_pending_requests(session_of(TAB), &json);
    assert_contains(json.chars, part);
    text_free(&json);
}

TEST(a_move_is_sent_until_it_is_answered_and_outlasts_a_reload) {
    sit_down("");
    play(TAB, "b2");
    assert_contains(refusal(503, "The disk is full."), "The disk is full.");
    assert_events(EVENT_TROUBLE);
    assert_true(host_of(TAB)->connection.will_retry);
    assert_string_equal(refusal(503, "The disk is full."), "");
    assert_string_equal(receive(state_of(1, "", "")), "");
    device_reload(&device, 0);
    assert_to_send("\"ply\":0,\"taken_back\":0,\"move\":\"b2\"");
    assert_string_equal(receive(state_of(2, "", "b2")), "");
    assert_to_send("\"requests\":[]");
    device_close(&device);
}

TEST(late_news_is_passed_over_and_nothing_is_told_twice) {
    sit_down("b2");
    receive(state_of(2, "", "b2 a1"));
    assert_only_events(EVENT_MOVED, EVENT_TURN);
    assert_move(TAB, find_event(EVENT_MOVED), "o a1");
    assert_string_equal(receive(state_of(2, "", "b2 a1")), "");
    assert_string_equal(receive(state_of(1, "", "b2")), "");
    assert_string_equal(moves_of(GAME), "b2 a1");
    device_close(&device);
}

TEST(a_move_is_taken_off_and_named_only_when_a_state_has_no_room_for_it) {
    sit_down("b2 a1");
    play(TAB, "c3");
    for (int status = 400; status < 430; status++) {
        refusal(status, "Not now.");
        receive(state_of(1, "", "b2 a1"));
        assert_to_send("\"move\":\"c3\"");
    }
    receive(state_of(2, "", "b2 a1 a3"));
    assert_move(TAB, assert_events(EVENT_MOVE_DROPPED), "x c3");
    assert_string_equal(moves_of(GAME), "b2 a1 a3");
    device_close(&device);
}

TEST(a_rematch_that_the_server_refuses_can_be_played_by_links) {
    sit_down("b2 a1 c2 a2 c3 a3");
    GameId finished = GAME->id;
    play(TAB, "rematch");
    refusal(429, "The server is full.");
    play(TAB, "play by links");
    assert_true(is_by_link(GAME) && !is_live(GAME));
    assert_int_equal(GAME->own, 0);
    assert_int_equal(GAME->record.history.first, 1);
    assert_true(saved_game_has_result(library_find(library_of(TAB), finished)));
    assert_to_send("\"requests\":[]");
    device_close(&device);
}

TEST(looking_back_never_branches_a_live_game_or_wakes_the_coach) {
    sit_down("b2 a1");
    expect(TAB, "goto 0", EVENT_STEPPED);
    assert_null(known_review(session_of(TAB)));
    expect_refusal(TAB, "c3", REFUSED_LOOKING_BACK);
    receive(state_of(2, "offer.kind=take-back\noffer.side=o", "b2 a1"));
    assert_events(EVENT_PROPOSAL);
    assert_int_equal(GAME->live.proposer, 1);
    for (const char *rest = "hint values explore who review try proof watch setup"; *rest;)
        expect_refusal(TAB, next_word(&rest).chars, REFUSED_COACH_OFF);
    play(TAB, "level hard");
    assert_false(saved_game_is_played(GAME));
    assert_int_equal(count_games(TAB), 1);
    assert_string_equal(moves_of(game_numbered(TAB, 1)), "b2 a1");
    device_close(&device);
}

TEST(no_command_changes_a_live_games_moves_or_gives_out_its_key) {
    const char *games[] = {"b2 a1", "b2 a1 c3", "b2 a1 c2 a2 c3 a3"};
    for (int game = 0; game < COUNT_OF(games); game++)
        for (int i = 0; command_at(i); i++) {
            sit_down(games[game]);
            GameId id = GAME->id;
            assert_lacks(type(TAB, command_at(i)->name), KEY);
            assert_lacks(exported(TAB), KEY);
            assert_lacks(offered_link(TAB), KEY);
            device_sync(&device, 0);
            device_reload(&device, 0);
            const SavedGame *saved = library_find(library_of(TAB), id);
            assert_string_equal(moves_of(saved), games[game]);
            assert_string_equal(saved->live.key.chars, KEY);
            device_close(&device);
        }
}

TEST(a_friends_move_ends_looking_back_and_a_question) {
    sit_down("b2");
    expect(TAB, "previous; back", EVENT_CLOSED);
    play(TAB, "undo");
    const char *asked = "request=pending-3-1\noffer.kind=take-back\noffer.side=x";
    assert_string_equal(receive(state_of(2, asked, "b2")), "");
    play(TAB, "previous");
    receive(state_of(3, "", "b2 a1"));
    assert_only_events(EVENT_MOVED, EVENT_LAPSED, EVENT_TURN);
    assert_move(TAB, find_event(EVENT_MOVED), "o a1");
    assert_false(is_looking_back(session_of(TAB)));
    device_close(&device);
}

/* The one test of a live game's sentences. */
TEST(news_is_told_with_its_cause_its_move_and_the_friends_name) {
    sit_down("b2 a1");
    play(TAB, "c3");
    assert_contains(refusal(503, "The disk is full."),
                    "Not sent yet. The disk is full. It will be sent again.");
    assert_contains(receive(state_of(2, "", "b2 a1 a3")), "The server does not have C3");
    assert_contains(receive(state_of(3, "offer.kind=take-back\noffer.side=o", "b2 a1 a3 c1")),
                    "Bo asks for a take-back.");
    device_close(&device);
}

MAIN(RUN(a_move_is_sent_until_it_is_answered_and_outlasts_a_reload),
     RUN(late_news_is_passed_over_and_nothing_is_told_twice),
     RUN(a_move_is_taken_off_and_named_only_when_a_state_has_no_room_for_it),
     RUN(a_rematch_that_the_server_refuses_can_be_played_by_links),
     RUN(looking_back_never_branches_a_live_game_or_wakes_the_coach),
     RUN(no_command_changes_a_live_games_moves_or_gives_out_its_key),
     RUN(a_friends_move_ends_looking_back_and_a_question),
     RUN(news_is_told_with_its_cause_its_move_and_the_friends_name))
