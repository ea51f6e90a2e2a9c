/* The parts of the game interface that no shipped game uses: a rule about which open places may be
 * claimed, and having no solver. The game here is Tic-Tac-Toe with gravity. */
#include "support.h"

#include "view/scene.h"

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
    mechanics.solver = NULL;
    game = *rules.game;
    game.mechanics = &mechanics;
    rules.game = &game;
    return controller_for_rules(&rules, level);
}

TEST(only_allowed_places_are_listed_shown_and_played) {
    Controller *controller = with_gravity("human");
    assert_string_equal(type(controller, "moves"), "3 legal moves: A1, B1, C1.");
    assert_contains(type(controller, "b2"), "Try B1.");
    assert_true(controller->refused);
    assert_string_equal(play(controller, "b1; moves"), "3 legal moves: A1, C1, B2.");
    Scene scene;
    scene_of_session(session_of(controller), &scene);
    for (Move square = 0; square < 9; square++)
        assert_int_equal((scene.spots[square].marks & MARK_OPEN) != 0,
                         square == 0 || square == 2 || square == 4);
    assert_contains(play(controller, "b2; a1; a2; c1"), "X wins.");
    controller_free(controller);
}

TEST(without_a_solver_the_game_is_played_and_the_coach_says_why_it_cannot_help) {
    Controller *controller = with_gravity("easy");
    assert_contains(play(controller, "b1"), "O takes");
    const char *questions[] = {"hint", "values on", "who", "review", "proof", "puzzle", "daily"};
    for (int i = 0; i < COUNT_OF(questions); i++)
        assert_contains(type(controller, questions[i]), "too big to solve");
    assert_contains(type(controller, "lesson"), "has no lesson");
    assert_string_equal(play(controller, "previous"), "Move 1 of 2. You took B1.");
    assert_contains(whole_state(controller), "\"Play on\"");
    assert_contains(play(controller, "close; watch; play"), " takes ");
    assert_true(is_over(session_of(controller)));
    host_of(controller)->previews = true;
    play(controller, "setup");
    assert_contains(type(controller, "who"), "too big to solve");
    controller_free(controller);
}

MAIN(RUN(only_allowed_places_are_listed_shown_and_played),
     RUN(without_a_solver_the_game_is_played_and_the_coach_says_why_it_cannot_help))
