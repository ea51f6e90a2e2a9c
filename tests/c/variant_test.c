/* A part of the game interface that no shipped game uses: a rule about which open places may be
 * claimed. The game here is Tic-Tac-Toe with gravity. */
#include "support.h"

#include "play/scene.h"

static bool rests_on_something(const Rules *rules, const Position *position, Move square) {
    return square < rules->columns || position->owner[square - rules->columns] != NOBODY;
}

static bool weigh_evenly(const Rules *rules, const Position *position, int level, Cache *unused,
                         uint32_t *weights, Error *cause) {
    (void)level, (void)unused, (void)cause;
    for (Move move = 0; move < rules->places; move++)
        weights[move] = is_legal(rules, position, move);
    return true;
}

static Controller *with_gravity(const char *level) {
    static Referee referee;
    static Players players;
    static Mechanics mechanics;
    static Game game;
    Rules rules = rules_for("tic-tac-toe", "");
    referee = *referee_of(&rules);
    referee.allows = rests_on_something;
    players = *players_of(&rules);
    players.weigh_moves = weigh_evenly;
    mechanics = *rules.game->mechanics;
    mechanics.referee = &referee;
    mechanics.players = &players;
    game = *rules.game;
    game.mechanics = &mechanics;
    rules.game = &game;
    return controller_for_rules(&rules, level);
}

TEST(only_allowed_places_are_listed_shown_and_played) {
    Controller *controller = with_gravity("human");
    assert_contains(play(controller, "moves"), ": A1, B1, C1.");
    assert_contains(type(controller, "b2"), "B1");
    assert_true(controller->refused);
    assert_contains(play(controller, "b1; moves"), ": A1, C1, B2.");
    Scene scene;
    scene_of_session(session_of(controller), &scene);
    for (Move square = 0; square < 9; square++)
        assert_int_equal((scene.spots[square].marks & MARK_OPEN) != 0,
                         square == 0 || square == 2 || square == 4);
    play(controller, "b2; a1; a2; c1");
    assert_ended(controller, "x");
    controller_free(controller);
}

MAIN(RUN(only_allowed_places_are_listed_shown_and_played))
