/* Every reason is checked against its position, by playing out what it claims. */
#include "support.h"

#include "play/scene.h"

static Position with_places(Position position, const Move *places, int count, Side side) {
    for (int i = 0; i < count; i++) {
        assert_int_equal(position.owner[places[i]], NOBODY);
        position.owner[places[i]] = (uint8_t)side;
    }
    return position;
}

static void assert_way_wins(const Rules *rules, Position position, const Move *way, int count,
                            Side side) {
    position = with_places(position, way, count, side);
    assert_true(referee_of(rules)->has_won(rules, &position, side, NULL));
}

/* listening_test.c shows that no way is shorter than this. */
static int shortest_way(const Rules *rules, const Position *position, Side side) {
    Move way[MAX_PLACES];
    return referee_of(rules)->find_route(rules, position, side, way);
}

static void verify_forcing(const Rules *rules, const Position *position, Move move, Tactic tactic) {
    Side side = position->to_move;
    Position next = *position;
    position_play(rules, &next, move);
    assert_int_equal(next.outcome == side, tactic == WINS_AT_ONCE);
    for (Move other = 0; other < rules->places; other++) {
        Position after = tactic == BLOCKS_A_WIN ? *position : next;
        if (!is_legal(rules, &after, other))
            continue;
        position_play(rules, &after, other);
        if (tactic == MAKES_TWO_THREATS)
            assert_true(after.outcome == ONGOING && can_win_at_once(rules, after, side));
        else if (after.outcome == ONGOING)
            assert_int_equal(can_win_at_once(rules, after, other_side(side)), other != move);
    }
}

static void verify(const Rules *rules, const Position *position, Move move, const Reason *reason) {
    Position next = *position;
    position_play(rules, &next, move);
    int before = shortest_way(rules, position, reason->side);
    int after = shortest_way(rules, &next, reason->side);
    bool own = reason->side == position->to_move;
    if (reason->tactic <= MAKES_TWO_THREATS) {
        verify_forcing(rules, position, move, reason->tactic);
    } else if (reason->tactic == LENGTHENS_THEIR_WAY || reason->tactic == BLOCKS_ONE_WAY) {
        assert_false(own);
        assert_int_equal(reason->needed, after);
        assert_int_equal(after > before || after == 0, reason->tactic == LENGTHENS_THEIR_WAY);
        assert_int_equal(reason->count + 1, before);
        assert_way_wins(rules, with_places(*position, &move, 1, reason->side), reason->places,
                        reason->count, reason->side);
    } else if (reason->tactic != QUIET) {
        int ways = reason->tactic == OPENS_TWO_WAYS ? 2 : 1;
        assert_true(own && reason->needed == after && after == before - 1);
        assert_int_equal(reason->count, ways * after);
        with_places(next, reason->places, reason->count, reason->side); /* they share no place */
        for (const Move *way = reason->places; ways-- > 0; way += after)
            assert_way_wins(rules, next, way, after, reason->side);
    }
}

TEST(every_reason_is_true_of_its_position) {
    Random random = {3};
    for (int game = 0; game_at(game); game++) {
        Rules rules = quick_rules(game_at(game));
        int seen[QUIET + 1] = {0};
        for (int trial = 0; trial < 2500; trial++) {
            Record record = random_record(&rules, trial % rules.places, &random);
            Position position = record_position(&record, record.history.count);
            if (position.outcome != ONGOING)
                continue;
            Move move = random_move(&rules, &position, &random);
            Move rival = trial % 2 ? NO_MOVE : random_move(&rules, &position, &random);
            Reason reason;
            Reason rivals;
            find_reason(&rules, &position, move, rival, &reason);
            verify(&rules, &position, move, &reason);
            seen[reason.tactic]++;
            if (rival == NO_MOVE || reason.tactic == QUIET || reason.shared)
                continue;
            find_reason(&rules, &position, rival, NO_MOVE, &rivals);
            assert_int_not_equal(rivals.tactic, reason.tactic);
        }
        for (int tactic = 0; tactic <= QUIET && game_at(game)->featured; tactic++)
            assert_true(seen[tactic] > 0);
    }
}

TEST(a_hint_says_where_to_look_and_then_the_move) {
    Random random = {5};
    for (int game = 0; game_at(game); game++) {
        Controller *controller =
            controller_for(game_at(game)->id, quick_options(game_at(game)), "human");
        const Session *session = session_of(controller);
        for (const Rules *rules = open_rules(session); !is_over(session);) {
            char *clue = strdup(play(controller, "hint"));
            Move move = overlay_of(controller)->hint.move;
            ShortString name = move_name(rules, move, session_perspective(session));
            Scene scene;
            scene_of_session(session, &scene);
            assert_events(EVENT_HINT);
            assert_false(session->state.overlay.hint.named);
            /* A clue that lists some moves has this one among others. */
            assert_true(!strstr(clue, name.chars) || strstr(clue, "look at"));
            assert_true(scene.spots[move].marks & MARK_CLUE);
            assert_int_equal(count_marked(controller, MARK_HINT | MARK_WAY), 0);
            assert_contains(play(controller, "status; hint"), name.chars);
            assert_int_equal(count_marked(controller, MARK_HINT), 1);
            assert_int_equal(count_marked(controller, MARK_CLUE), 0);
            free(clue);
            type_place(controller, random_move(rules, position_of(controller), &random));
        }
        controller_free(controller);
    }
}

TEST(a_reason_is_shown_on_the_board) {
    Controller *controller = controller_for("crossways", "", "human");
    expect(controller, "hint move", EVENT_HINT);
    assert_int_equal(count_marked(controller, MARK_WAY), 4);
    controller_free(controller);
}

MAIN(RUN(every_reason_is_true_of_its_position), RUN(a_hint_says_where_to_look_and_then_the_move),
     RUN(a_reason_is_shown_on_the_board))
