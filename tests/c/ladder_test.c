/* The steps of the Crossways ladder. tests/cli/ladder.spec.js measures their strength. */
#include "support.h"

#include <math.h>

#include "crossways/crossways.h"

static Rules of_size(int size) {
    return rules_for("crossways", short_printf("size %d", size).chars);
}

TEST(every_level_is_one_step_and_answers_to_its_number) {
    Rules rules = of_size(5);
    const Players *players = players_of(&rules);
    assert_int_equal(players->step_count, players->level_count);
    for (int step = 0; step < players->step_count; step++) {
        int level = players->ladder[step];
        ShortString id = short_printf("step-%d", step + 1);
        assert_int_equal(step_of(players, level), step);
        assert_int_equal(level_named(&rules, id.chars), level);
        assert_int_equal(level_named(&rules, short_printf("step %d", step + 1).chars), level);
        assert_int_equal(level_named(&rules, short_printf("step%d", step + 1).chars), level);
        if (level < players->named_count)
            continue;
        assert_string_equal(players->levels[level].id, id.chars);
    }
    assert_int_equal(step_of(players, CROSSWAYS_EASY), 0);
    assert_int_equal(step_of(players, CROSSWAYS_PERFECT), players->step_count - 1);
    assert_int_equal(step_of(players, -1), -1);
}

TEST(other_steps_are_refused) {
    static const char *const names[] = {"step",     "step-",   "step-0",
                                        "step-16",  "step--1", "step-2x",
                                        "step-2 3", "steps-2", "step-4294967298"};
    int level;
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_false(read_level(of_size(5).game, names[i], "gtp:COMMAND", &level, &error));
        assert_contains(error.message, "expert, perfect, step-1 to step-15 or gtp:COMMAND.");
    }
}

TEST(the_square_games_have_no_ladder) {
    Rules rules = rules_for("crossed-corners", "");
    int level;
    assert_int_equal(step_of(players_of(&rules), 0), -1);
    assert_int_equal(players_of(&rules)->named_count, players_of(&rules)->level_count);
    assert_false(read_level(rules.game, "step-1", NULL, &level, &error));
    assert_contains(error.message, "Choose easy, medium, aggressive or hard.");
}

/* A level's chance of playing each move. */
static void find_chances(const Rules *rules, const Position *position, int level, double *chances) {
    uint32_t weights[MAX_PLACES];
    assert_true(weigh_moves(rules, position, level, &cache, weights, &error));
    uint64_t total = 0;
    for (Move move = 0; move < rules->places; move++) {
        assert_true(weights[move] == 0 || is_legal(rules, position, move));
        total += weights[move];
    }
    assert_in_range(total, 1, UINT32_MAX);
    for (Move move = 0; move < rules->places; move++)
        chances[move] = weights[move] / (double)total;
}

static void play_as(const Rules *rules, Position *position, int level, uint64_t seed) {
    Move move;
    assert_true(choose_move(rules, position, level, seed, &cache, &move, &error));
    position_play(rules, position, move);
}

static int named_level_above(const Players *players, int level) {
    int step = step_of(players, level);
    while (players->ladder[step] >= players->named_count)
        step++;
    return players->ladder[step];
}

static void assert_takes_the_win(const Rules *rules, const Position *position, int level) {
    double chances[MAX_PLACES];
    find_chances(rules, position, level, chances);
    for (Move move = 0; move < rules->places; move++) {
        if (chances[move] == 0)
            continue;
        Position next = *position;
        position_play(rules, &next, move);
        assert_int_equal(next.outcome, position->to_move);
    }
}

TEST(from_medium_up_no_step_misses_a_win_in_one) {
    int wins = 0;
    for (int game = 0; game < 150; game++) {
        Rules rules = of_size(MIN_SIZE + game % 5);
        const Players *players = players_of(&rules);
        Position position = position_start(&rules, game % 2);
        for (; position.outcome == ONGOING; play_as(&rules, &position, CROSSWAYS_EASY, game)) {
            if (lines_needed(&rules, &position, position.to_move) > 1)
                continue;
            wins++;
            for (int step = step_of(players, CROSSWAYS_MEDIUM); step < players->step_count; step++)
                assert_takes_the_win(&rules, &position, players->ladder[step]);
        }
    }
    assert_true(wins > 300);
}

/* On the lattice of board.h, where 2 is as close as two crossings can be. */
static int distance_to_a_line(const Rules *rules, const Position *position, Move move) {
    int width = 2 * rules->columns - 1;
    int least = 2 * width;
    for (Move drawn = 0; drawn < rules->places; drawn++) {
        int distance =
            abs(2 * drawn % width - 2 * move % width) + abs(2 * drawn / width - 2 * move / width);
        if (position->owner[drawn] != NOBODY && distance < least)
            least = distance;
    }
    return least;
}

/* An error is a move that the named level above would never play. */
TEST(errors_are_next_to_a_line_where_most_random_moves_are_not) {
    Rules rules = of_size(9);
    const Players *players = players_of(&rules);
    for (int level = players->named_count; level < players->level_count; level++) {
        int errors = 0;
        int open = 0;
        int far_away = 0;
        for (int game = 0; game < 4; game++) {
            Position position = position_start(&rules, game % 2);
            for (int ply = 0; ply < 16; ply++) {
                play_as(&rules, &position, level, game);
                double chances[MAX_PLACES];
                double better[MAX_PLACES];
                find_chances(&rules, &position, level, chances);
                find_chances(&rules, &position, named_level_above(players, level), better);
                for (Move move = 0; move < rules.places; move++) {
                    bool is_far = distance_to_a_line(&rules, &position, move) > 2;
                    bool is_error = chances[move] > 0 && better[move] == 0;
                    assert_false(is_error && is_far);
                    errors += is_error;
                    open += position.owner[move] == NOBODY;
                    far_away += is_far;
                }
            }
        }
        assert_true(errors > 0);
        assert_true(far_away > open / 2);
    }
}

/* A lapse on an empty board takes the centre, so other moves show the stronger level's share. */
TEST(each_rule_gives_the_true_share_of_the_stronger_level) {
    /* Where two fit, the later holds. */
    static const struct {
        const char *words;
        int percent;
    } shares[] = {{"now and then", 8},      {"one move in five", 20},
                  {"one move in four", 25}, {"nearly one move in three", 30},
                  {"half the time", 50},    {"nearly half the time", 45},
                  {"most of the time", 70}, {"three moves in four", 75}};
    Rules rules = of_size(4);
    const Players *players = players_of(&rules);
    Position position = position_start(&rules, RED);
    Move centre = rules.places / 2;
    for (int level = players->named_count; level < players->level_count; level++) {
        int above = named_level_above(players, level);
        double chances[MAX_PLACES];
        double better[MAX_PLACES];
        find_chances(&rules, &position, level, chances);
        find_chances(&rules, &position, above, better);
        int percent = (int)lround(100 * (1 - chances[centre]) / (1 - better[centre]));
        int said = 0;
        for (int i = 0; i < COUNT_OF(shares); i++)
            if (strstr(players->levels[level].rule, shares[i].words))
                said = shares[i].percent;
        assert_int_equal(percent, said);
    }
}

TEST(weights_fit_on_the_largest_board) {
    Rules rules = of_size(MAX_SIZE);
    Position position = position_start(&rules, RED);
    for (int ply = 0; ply < 200; ply++)
        play_as(&rules, &position, CROSSWAYS_EASY, 1);
    double chances[MAX_PLACES];
    for (int level = 0; level < players_of(&rules)->level_count; level++)
        find_chances(&rules, &position, level, chances);
}

MAIN(RUN(every_level_is_one_step_and_answers_to_its_number), RUN(other_steps_are_refused),
     RUN(the_square_games_have_no_ladder), RUN(from_medium_up_no_step_misses_a_win_in_one),
     RUN(errors_are_next_to_a_line_where_most_random_moves_are_not),
     RUN(each_rule_gives_the_true_share_of_the_stronger_level),
     RUN(weights_fit_on_the_largest_board))
