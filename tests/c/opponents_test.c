/* Who comes next on the ladder, how each opponent is shown, and the count of mistakes. */
#include "support.h"

#include "play/activities/activities.h"
#include "play/ladder.h"
#include "play/mistakes.h"
#include "view/page.h"

enum { RUNS = 400 };

/* Side 0 plays along its first shortest way, or in Crossways and Four-in-a-Row up one of the
 * columns in turn, or in Gomoku through the middle. */
static bool straight_run_wins(const Rules *rules, int level, int seed) {
    Position position = position_start(rules, 0);
    Move way[MAX_PLACES];
    int length = referee_of(rules)->find_route(rules, &position, 0, way);
    for (int i = 0; same(rules->game->id, "crossways") && i < length; i++)
        way[i] = i * (2 * rules->columns - 1) + seed % rules->columns;
    for (int i = 0; same(rules->game->id, "four-in-a-row") && i < length; i++)
        way[i] = i * rules->columns + seed % rules->columns;
    for (int i = 0; same(rules->game->id, "gomoku") && i < length; i++)
        way[i] = 7 * rules->columns + 5 + i;
    for (int i = 0; i < length && is_legal(rules, &position, way[i]); i++) {
        position_play(rules, &position, way[i]);
        if (position.outcome != ONGOING)
            break;
        Move reply;
        assert_true(choose_move(rules, &position, level, (uint64_t)seed, &cache, &reply, &error));
        position_play(rules, &position, reply);
    }
    return position.outcome == 0;
}

TEST(the_blocking_level_is_the_weakest_that_stops_most_straight_runs) {
    for (int i = 0; game_at(i); i++) {
        Rules rules = rules_preset(game_at(i));
        const Players *players = players_of(&rules);
        int blocker = rung_of(players, players->blocking_level);
        for (int rung = 0; rung <= blocker; rung++) {
            int wins = 0;
            for (int seed = 0; seed < RUNS; seed++)
                wins += straight_run_wins(&rules, rung_level(players, rung), seed);
            assert_int_equal(4 * wins < RUNS, rung == blocker);
        }
    }
}

static void assert_parts_are_drawn(const char *portrait) {
    static char parts[8192];
    FILE *file = fopen(DATA_FOLDER "/../../web/src/screens/portrait.ts", "r");
    assert_non_null(file);
    parts[fread(parts, 1, sizeof parts - 1, file)] = '\0';
    fclose(file);
    assert_int_equal(next_word(&portrait).chars[0], '#');
    while (*portrait) {
        ShortString part = next_word(&portrait);
        assert_contains(
            parts,
            short_printf(strchr(part.chars, '-') ? " \"%s\": [" : " %s: [", part.chars).chars);
    }
}

TEST(every_level_has_its_own_name_and_picture) {
    for (int i = 0; game_at(i); i++) {
        Rules rules = rules_preset(game_at(i));
        const Players *players = players_of(&rules);
        for (int level = 0; level < players->level_count; level++) {
            const Level *info = &players->levels[level];
            ShortString typed = short_printf("%s", info->title);
            simplify(typed.chars);
            assert_int_equal(level_named(&rules, typed.chars), level);
            assert_parts_are_drawn(info->portrait);
            for (int other = 0; other < level; other++)
                assert_string_not_equal(strchr(info->portrait, ' '),
                                        strchr(players->levels[other].portrait, ' '));
        }
    }
}

/* Plays the moves of both sides, each in its own grid. */
static void play_both(Controller *controller, const char *moves) {
    while (*moves) {
        ShortString move = next_word(&moves);
        if (computer_is_to_move(session_of(controller)))
            assert_true(answer_with(controller, session_job(session_of(controller)), move.chars));
        else
            assert_true(controller_type(controller, move.chars));
    }
}

static const char *next_id(const Controller *controller) {
    const Rules *rules = rules_of(controller);
    return players_of(rules)->levels[next_on_ladder(library_of(controller), rules->game)].id;
}

static const char *view_of(const Controller *controller) {
    static char kept[8192];
    Text json = {0};
    write_view(session_of(controller), &json);
    snprintf(kept, sizeof kept, "%s", json.chars);
    text_free(&json);
    return kept;
}

#define STRAIGHT_WIN "a1-a2 e1-f1 a2-a3 e2-f2 a3-a4 e3-f3 a4-a5 e4-f4 a5-a6"
#define BLOCKED_WIN "a1-a2 a2-b2 a2-b2 e1-f1 b2-b3 e2-f2 b3-b4 e3-f3 b4-b5 e4-f4 b5-b6"

TEST(a_win_that_was_never_blocked_leads_to_a_level_that_blocks) {
    const char *cases[][3] = {{STRAIGHT_WIN, "step-7", "Crab is next."},
                              {BLOCKED_WIN, "step-2", "Moth is next."}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Controller *controller = controller_for("crossways", "", "easy");
        play_both(controller, cases[i][0]);
        assert_string_equal(next_id(controller), cases[i][1]);
        assert_contains(view_of(controller), "You beat Easy!");
        assert_contains(view_of(controller), cases[i][2]);
        play(controller, "ladder next; resign");
        assert_string_equal(next_id(controller), cases[i][1]);
        controller_free(controller);
    }
}

TEST(a_win_further_down_does_not_lower_your_place) {
    Controller *controller = controller_for("crossways", "", "hard");
    play_best(controller);
    play(controller, "ladder easy");
    play_both(controller, STRAIGHT_WIN);
    assert_contains(view_of(controller), "Tiger is next.");
    assert_contains(play(controller, "ladder"), "You are on step 11 of 15");
    controller_free(controller);
}

TEST(no_score_is_shown_until_a_game_has_counted) {
    Controller *controller = controller_for("crossways", "", "easy");
    assert_lacks(view_of(controller), "\"rows\"");
    play(controller, "resign");
    assert_contains(view_of(controller), "\"rows\"");
    controller_free(controller);
}

/* Games of Tic-Tac-Toe, by the person's mistakes in them. */
#define CLEAN "a1 a2 b1 b2 c1"
#define MISSED_BLOCK "a1 a2 c3 b2 b1 c2"
#define TWO_MISSED_WINS "a1 a2 b1 a3 c2 b3 b2 c3"

static Mistakes after_games(Controller *controller, const char *moves, int count) {
    for (int i = 0; i < count; i++) {
        play(controller, "first x");
        play_both(controller, moves);
        assert_true(is_over(session_of(controller)));
    }
    return mistakes_of(library_of(controller), rules_of(controller)->game);
}

TEST(only_a_clear_change_in_mistakes_is_called_one) {
    Controller *controller = controller_for("tic-tac-toe", "", "easy");
    assert_int_equal(after_games(controller, MISSED_BLOCK, 1).of[0], 1);
    assert_int_equal(after_games(controller, CLEAN, 4).trend, TOO_FEW_GAMES);
    play(controller, "first x; resign");
    assert_int_equal(after_games(controller, CLEAN, 0).games, 5);
    assert_int_equal(after_games(controller, CLEAN, 1).trend, NO_CLEAR_CHANGE);
    Mistakes worse = after_games(controller, TWO_MISSED_WINS, 6);
    assert_int_equal(worse.earlier, 1);
    assert_int_equal(worse.recent, 12);
    assert_int_equal(worse.trend, MORE_MISTAKES);
    assert_int_equal(after_games(controller, CLEAN, LONGEST_RUN).trend, FEWER_MISTAKES);
    assert_contains(play(controller, "ladder"), "0 in your last 10 games, and 12 in the 10 before");
    assert_int_equal(after_games(controller, CLEAN, LONGEST_RUN).trend, NO_MISTAKES);
    controller_free(controller);
}

MAIN(RUN(the_blocking_level_is_the_weakest_that_stops_most_straight_runs),
     RUN(every_level_has_its_own_name_and_picture),
     RUN(a_win_that_was_never_blocked_leads_to_a_level_that_blocks),
     RUN(a_win_further_down_does_not_lower_your_place),
     RUN(no_score_is_shown_until_a_game_has_counted),
     RUN(only_a_clear_change_in_mistakes_is_called_one))
