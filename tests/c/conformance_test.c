/* What every registered game must do, over seeded random games. */
#include "support.h"

#include "coach/advice.h"
#include "core/player.h"
#include "core/solver.h"
#include "view/diagram.h"

typedef void Check(const Rules *rules, const Position *position);

/* Checks every position of some random games of each game. */
static void in_random_games(int games, Check *check) {
    for (int i = 0; game_at(i); i++) {
        Rules rules = quick_rules(game_at(i));
        Random random = {(uint64_t)i};
        for (int game = 0; game < games; game++) {
            Position position = position_start(&rules, game % 2);
            for (int ply = 0; check(&rules, &position), position.outcome == ONGOING; ply++) {
                assert_true(ply < rules.places);
                position_play(&rules, &position, random_move(&rules, &position, &random));
            }
        }
    }
}

TEST(presets_are_playable) {
    for (int i = 0; game_at(i); i++) {
        Rules rules = {.game = game_at(i)};
        assert_true(rules_change(&rules, game_at(i)->preset, &error));
        const Game *found;
        ShortString title = short_printf("%s", game_at(i)->title);
        simplify(title.chars);
        assert_true(find_game(title.chars, &found, &error));
        assert_ptr_equal(found, game_at(i));
        assert_true(i + 1 < MOST_GAME_KINDS);
        Text sample = {0};
        text_addf(&sample, "game: %s\n%s", game_at(i)->id, game_at(i)->sample);
        assert_true(record_from(sample.chars).history.count > 2);
        text_free(&sample);
    }
}

static void check_names(const Rules *rules, const Position *position) {
    for (Move place = 0; place < rules->places; place++) {
        Perspective letters = {.listener = position->to_move};
        Perspective words = {.listener = position->to_move, .words = true};
        const ShortString names[] = {place_id(rules, position->to_move, place),
                                     move_name(rules, place, letters),
                                     move_name(rules, place, words)};
        for (int i = 0; i < COUNT_OF(names); i++) {
            Move read = NO_MOVE;
            bool legal = read_move(rules, position, names[i].chars, letters, &read, &error);
            assert_int_equal(legal, is_legal(rules, position, place));
            if (legal)
                assert_int_equal(read, place);
        }
        ShortString written = move_id(rules, position->to_move, place);
        if (is_legal(rules, position, place))
            assert_int_equal(move_named(rules, position, written.chars), place);
    }
}

TEST(names_parse_back_exactly_when_legal) {
    in_random_games(4, check_names);
}

static void check_outcome(const Rules *rules, const Position *position) {
    Move moves[MAX_PLACES];
    assert_int_equal(legal_moves(rules, position, moves) > 0, position->outcome == ONGOING);
    for (Side side = 0; side < 2; side++)
        assert_int_equal(referee_of(rules)->has_won(rules, position, side, NULL),
                         position->outcome == side);
}

TEST(every_game_ends_with_a_true_outcome) {
    in_random_games(200, check_outcome);
}

/* Two sets of bounds on one value must overlap. Without limits, both must be that value. */
static void assert_consistent(const Rules *rules, Evaluation claimed, Evaluation found) {
    assert_false(is_proven_worse(claimed, found) || is_proven_worse(found, claimed));
    assert_true(solver_of(rules)->limits.nodes || (is_proven(claimed) && is_proven(found)));
}

/* Bounds must hold under any limits, and an unsolved game would use up all that it is given. */
static Valuation quick_valuation(const Rules *rules, const Position *position) {
    Valuation valuation;
    assert_true(value_within(rules, position,
                             is_exact(rules) ? solver_of(rules)->limits : (Limits){200}, &cache,
                             &valuation, &error));
    return valuation;
}

static void check_players(const Rules *rules, const Position *position) {
    if (position->outcome != ONGOING)
        return;
    const Players *players = players_of(rules);
    assert_false(has_limits(players, players->shallow_level));
    assert_true(solver_of(rules)->best_move || coaching_of(rules) ||
                !has_limits(players, players->best_level));
    for (int level = 0; level < players->level_count; level++) {
        Valuation valuation = quick_valuation(rules, position); /* which also warms the cache */
        Move move;
        Move again;
        Cache cold = {0};
        assert_true(choose_move(rules, position, level, 5, &cache, &move, &error));
        assert_true(choose_move(rules, position, level, 5, &cold, &again, &error));
        cache_free(&cold);
        assert_true(is_legal(rules, position, move));
        assert_int_equal(move, again);
        if (level == players->best_level && is_exact(rules))
            assert_consistent(rules, valuation.of[move], valuation.position);
    }
}

TEST(levels_move_legally_and_caches_change_nothing) {
    in_random_games(3, check_players);
}

static void check_values(const Rules *rules, const Position *position) {
    Move moves[MAX_PLACES];
    int count = legal_moves(rules, position, moves);
    if (count == 0)
        return;
    Valuation valuation = quick_valuation(rules, position);
    int wins_at_once = 0;
    for (int i = 0; i < count; i++) {
        Evaluation claimed = valuation.of[moves[i]];
        Position next = *position;
        position_play(rules, &next, moves[i]);
        wins_at_once += next.outcome == position->to_move;
        assert_true(claimed.least <= claimed.most && claimed.chance >= 0 && claimed.chance <= 1);
        assert_consistent(rules, claimed, opposite(quick_valuation(rules, &next).position));
    }
    assert_int_equal(referee_of(rules)->find_threats(rules, position, position->to_move, NULL),
                     wins_at_once);
}

TEST(values_and_threats_agree_with_the_next_position) {
    in_random_games(10, check_values);
}

static void check_best_move(const Rules *rules, const Position *position) {
    Move move;
    Evaluation claimed;
    if (position->outcome != ONGOING)
        return;
    assert_true(find_plain_move(rules, position, &cache, &move, &claimed, &error));
    assert_true(is_legal(rules, position, move));
    Evaluation valued = quick_valuation(rules, position).of[move];
    assert_false(is_proven_worse(claimed, valued) || is_proven_worse(valued, claimed));
}

TEST(the_best_move_agrees_with_the_values) {
    in_random_games(2, check_best_move);
}

TEST(every_game_has_a_coach) {
    for (int i = 0; game_at(i); i++) {
        Controller *controller = controller_for(game_at(i)->id, quick_options(game_at(i)), "human");
        Random random = {(uint64_t)i};
        expect(controller, "hint", EVENT_HINT);
        expect(controller, "values", EVENT_VALUES);
        expect(controller, "who", EVENT_WINNER);
        while (position_of(controller)->outcome == ONGOING)
            type_place(controller,
                       random_move(rules_of(controller), position_of(controller), &random));
        expect(controller, "review all", EVENT_REVIEW);
        controller_free(controller);
    }
}

static void assert_same_position(const Position *one, const Position *another) {
    assert_int_equal(one->to_move, another->to_move);
    assert_int_equal(one->outcome, another->outcome);
    assert_memory_equal(one->owner, another->owner, sizeof one->owner);
}

static void check_refusals(Controller *controller, Random *random) {
    const Rules *rules = open_rules(controller->session);
    char *before = strdup(whole_state(controller));
    Move place = (Move)random_below(random, (uint32_t)rules->places);
    ShortString name = place_id(rules, controller->session->state.position.to_move, place);
    const char *wrong[] = {
        "z99", "?!", "<b>",
        is_legal(rules, &controller->session->state.position, place) ? "" : name.chars};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(controller_type(controller, wrong[i]));
        assert_string_equal(whole_state(controller), before);
    }
    free(before);
}

TEST(illegal_moves_change_nothing_and_undo_restores) {
    for (int i = 0; game_at(i); i++) {
        Controller *controller = controller_for(game_at(i)->id, quick_options(game_at(i)), "human");
        const Rules *rules = open_rules(controller->session);
        Random random = {(uint64_t)i};
        for (int game = 0; game < 10; game++, type(controller, "new")) {
            while (controller->session->state.position.outcome == ONGOING) {
                check_refusals(controller, &random);
                Position before = controller->session->state.position;
                Move move = random_move(rules, &before, &random);
                assert_true(
                    controller_type(controller, move_id(rules, before.to_move, move).chars));
                Position after = controller->session->state.position;
                assert_true(controller_type(controller, "undo"));
                assert_same_position(&controller->session->state.position, &before);
                assert_true(controller_type(controller, "redo"));
                assert_same_position(&controller->session->state.position, &after);
            }
        }
        controller_free(controller);
    }
}

static void check_picture(const Rules *rules, const Position *position) {
    Scene scene;
    scene_of_position(rules, position, NO_MOVE, position->to_move, &scene);
    int winning = 0;
    for (Move place = 0; place < rules->places; place++) {
        Point ends[2];
        winning += (scene.spots[place].marks & MARK_WINNING) != 0;
        if (scene.frame.graph)
            continue;
        picture_ends(&scene, scene.spots[place].side, place, ends);
        assert_in_range(ends[0].column, 0, ends[1].column);
        assert_in_range(ends[1].column, 0, scene.frame.width);
        assert_in_range(ends[0].row, 0, ends[1].row);
        assert_in_range(ends[1].row, 0, scene.frame.height);
    }
    assert_int_equal(winning > 0, position->outcome < DRAWN);
    Text text = {0};
    draw_diagram(&scene, (DiagramStyle){0}, &text);
    assert_null(strstr(text_chars(&text), "\n\n")); /* it would end a GTP response */
    text_free(&text);
}

TEST(pictures_fit_their_frames_and_mark_the_win) {
    in_random_games(3, check_picture);
}

MAIN(RUN(presets_are_playable), RUN(names_parse_back_exactly_when_legal),
     RUN(every_game_ends_with_a_true_outcome), RUN(levels_move_legally_and_caches_change_nothing),
     RUN(values_and_threats_agree_with_the_next_position),
     RUN(the_best_move_agrees_with_the_values), RUN(every_game_has_a_coach),
     RUN(illegal_moves_change_nothing_and_undo_restores),
     RUN(pictures_fit_their_frames_and_mark_the_win))
