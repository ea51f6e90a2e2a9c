/* A review's playouts: its curve, and its advice where no move changed the exact result. */
#include "support.h"

#include "core/player.h"

enum { LITTLE_WORK = 20 };

static Review review;

/* Adds the moves to `history`. */
static Outcome play_on(const Rules *rules, Position position, const int levels[2], uint64_t seed,
                       History *history) {
    while (position.outcome == ONGOING) {
        Move move;
        assert_true(
            choose_move(rules, &position, levels[position.to_move], seed, &cache, &move, &error));
        history->moves[history->count++] = (uint16_t)move;
        position_play(rules, &position, move);
    }
    return position.outcome;
}

/* The next game in which a level moves second against the best one. */
static History game_against_best(const Rules *rules, const char *level, uint64_t *seed) {
    const int levels[2] = {players_of(rules)->best_level, level_named(rules, level)};
    History history = {0};
    play_on(rules, position_start(rules, 0), levels, ++*seed, &history);
    return history;
}

static int fresh_percent(const Rules *rules, const Position *position, Side side) {
    enum { PLAYOUTS = 200 };
    int level = players_of(rules)->shallow_level;
    int halves = 0;
    for (uint64_t seed = 0; seed < PLAYOUTS; seed++) {
        Outcome outcome = play_on(rules, *position, (int[]){level, level}, seed, &(History){0});
        halves += (int)value_of_outcome(outcome, side) - LOSS;
    }
    return 50 * halves / PLAYOUTS;
}

static int fresh_gain(const Rules *rules, const History *history, int ply) {
    Position played = position_after(rules, history, ply + 1);
    Position better = position_after(rules, history, ply);
    Side side = better.to_move;
    position_play(rules, &better, review.better[ply].move);
    return fresh_percent(rules, &better, side) - fresh_percent(rules, &played, side);
}

/* Checks all that holds of any review, and returns how many moves were costly. */
static int advise(const Rules *rules, const History *history, int base, int work) {
    assert_true(review_game(rules, history, base, work, &cache, &review, &error));
    int costly = 0;
    for (int ply = 0; ply < history->count; ply++) {
        assert_true(ply >= base || (!verdict_at(&review, ply) && review.chance[ply] == NO_CHANCE));
        assert_true(review.chance[ply] == NO_CHANCE || review.chance[ply + 1] != NO_CHANCE);
        assert_true(review.chance[ply] != 100 || outlook_after(&review, ply) == 0);
        if (!is_mistake(&review, ply))
            continue;
        Position position = position_after(rules, history, ply);
        Valuation valuation = valuation_of(rules, &position);
        Move played = history->moves[ply];
        Move better = review.better[ply].move;
        assert_true(is_legal(rules, &position, better));
        assert_int_not_equal(better, played);
        assert_false(is_proven_worse(valuation.of[better], valuation.of[played]));
        if (verdict_at(&review, ply) != COSTLY)
            continue;
        costly++;
        assert_true(drop_at(&review, ply) >= 10);
        assert_in_range(review.better_chance[ply],
                        chance_after(&review, ply + 1, position.to_move) + 10, 100);
    }
    return costly;
}

TEST(the_curve_is_within_five_points_of_fresh_games) {
    const char *games[] = {"crossways", "crossed-corners", "switching"};
    int missed_by = 0;
    int positions = 0;
    for (int i = 0; i < COUNT_OF(games); i++) {
        Rules rules = rules_for(games[i], "");
        History history = game_against_best(&rules, "hard", &(uint64_t){0});
        advise(&rules, &history, 0, USUAL_WORK);
        for (int plies = 0; plies <= history.count; plies++) {
            Position position = position_after(&rules, &history, plies);
            assert_int_not_equal(chance_after(&review, plies, 1), NO_CHANCE);
            missed_by += abs(chance_after(&review, plies, 1) - fresh_percent(&rules, &position, 1));
        }
        positions += history.count + 1;
    }
    assert_true(missed_by <= 5 * positions);
}

TEST(lost_games_get_advice_that_holds_in_fresh_playouts) {
    Rules rules = rules_for("crossways", "size 4");
    uint64_t seed = 0;
    int named = 0;
    for (int game = 0; game < 8; game++) {
        History history = game_against_best(&rules, "medium", &seed);
        named += advise(&rules, &history, 0, USUAL_WORK);
        int mistakes = 0;
        for (int ply = 1; ply < history.count; ply += 2) {
            mistakes += is_mistake(&review, ply);
            if (verdict_at(&review, ply) == COSTLY)
                assert_true(fresh_gain(&rules, &history, ply) >= 15);
        }
        assert_true(mistakes > 0);
    }
    assert_true(named >= 4);
}

TEST(a_review_is_the_same_whatever_the_cache_holds) {
    static Review first;
    Rules rules = rules_for("crossways", "size 4");
    History history = game_against_best(&rules, "medium", &(uint64_t){0});
    advise(&rules, &history, 0, LITTLE_WORK);
    first = review;
    cache_free(&cache);
    advise(&rules, &history, 0, LITTLE_WORK);
    assert_memory_equal(first.chance, review.chance, history.count + 1);
    assert_memory_equal(first.verdict, review.verdict, history.count);
    assert_memory_equal(first.better_chance, review.better_chance, history.count);
}

/* Random games have either starter, and moves of every exact value. */
TEST(every_game_gets_lawful_advice_at_any_length) {
    const int lengths[] = {0, 1, 2, 7, MAX_PLACES};
    Random random = {1};
    for (int game = 0; game_at(game); game++)
        for (int i = 0; i < COUNT_OF(lengths); i++) {
            Rules rules = quick_rules(game_at(game));
            Record record = random_record(&rules, lengths[i], &random);
            advise(&rules, &record.history, 0, 1);
            advise(&rules, &record.history, record.history.count / 2, LITTLE_WORK);
        }
}

TEST(a_large_board_has_a_curve_only_where_the_work_reaches) {
    Rules rules = rules_for("crossways", "size 25");
    History history = game_against_best(&rules, "medium", &(uint64_t){0});
    advise(&rules, &history, 0, 5);
    assert_int_equal(chance_after(&review, 0, 0), NO_CHANCE);
    assert_int_equal(chance_after(&review, history.count - 1, 0), 100);
}

MAIN(RUN(the_curve_is_within_five_points_of_fresh_games),
     RUN(lost_games_get_advice_that_holds_in_fresh_playouts),
     RUN(a_review_is_the_same_whatever_the_cache_holds),
     RUN(every_game_gets_lawful_advice_at_any_length),
     RUN(a_large_board_has_a_curve_only_where_the_work_reaches))
