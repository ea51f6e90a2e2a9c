/* Practical advice, where no move changed the exact result. */
#include "support.h"

#include "coach/chances.h"
#include "core/player.h"

static const bool SECOND[2] = {false, true};
static const bool BOTH[2] = {true, true};

enum { LITTLE_WORK = 20 };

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

/* The next game in which Medium moves second against Hard, and does not win. */
static History game_against_hard(const Rules *rules, uint64_t *seed) {
    const int levels[2] = {level_named(rules, "hard"), level_named(rules, "medium")};
    History history;
    do
        history = (History){0};
    while (play_on(rules, position_start(rules, 0), levels, ++*seed, &history) == 1);
    return history;
}

static int fresh_percent(const Rules *rules, const History *history, int ply, Move move,
                         int level) {
    enum { PLAYOUTS = 200 };
    Position position = position_after(rules, history, ply);
    position_play(rules, &position, move);
    int halves = 0;
    for (uint64_t seed = 0; seed < PLAYOUTS; seed++) {
        Outcome outcome = play_on(rules, position, (int[]){level, level}, seed, &(History){0});
        halves += (int)value_of_outcome(outcome, mover_after(history, ply)) - LOSS;
    }
    return 50 * halves / PLAYOUTS;
}

static int fresh_gain(const Rules *rules, const History *history, CostlyMove costly, int level) {
    return fresh_percent(rules, history, costly.ply, costly.better, level) -
           fresh_percent(rules, history, costly.ply, history->moves[costly.ply], level);
}

static int gain_shown(CostlyMove costly) {
    return costly.better_percent - costly.played_percent;
}

/* Checks all that holds of any advice. */
static Chances advise(const Rules *rules, const History *history, int from, const bool wanted[2],
                      int work) {
    Chances chances;
    assert_true(find_costly_moves(rules, history, from, wanted, work, &cache, &chances, &error));
    assert_in_range(chances.count, 0, MOST_COSTLY);
    for (int i = 0; i < chances.count; i++) {
        CostlyMove costly = chances.moves[i];
        assert_in_range(costly.ply, from, history->count - 1);
        assert_true(wanted[mover_after(history, costly.ply)]);
        Position position = position_after(rules, history, costly.ply);
        Move played = history->moves[costly.ply];
        assert_true(is_legal(rules, &position, costly.better));
        assert_int_not_equal(costly.better, played);
        Valuation valuation = valuation_of(rules, &position);
        assert_true(value_of(valuation.of[costly.better]) >= value_of(valuation.of[played]));
        assert_in_range(costly.played_percent, 0, 100);
        assert_in_range(costly.better_percent, costly.played_percent + 10, 100);
    }
    if (chances.count == 2) {
        assert_int_not_equal(chances.moves[0].ply, chances.moves[1].ply);
        assert_int_not_equal(chances.moves[0].better, chances.moves[1].better);
        assert_true(gain_shown(chances.moves[0]) >= gain_shown(chances.moves[1]));
    }
    return chances;
}

TEST(lost_games_get_advice_that_holds_in_fresh_playouts) {
    enum { GAMES = 10 };
    Rules rules = rules_for("crossways", "size 5");
    uint64_t seed = 0;
    int advised = 0;
    int named = 0;
    int flattery = 0;
    for (int game = 0; game < GAMES; game++) {
        History history = game_against_hard(&rules, &seed);
        Chances chances = advise(&rules, &history, 0, SECOND, USUAL_WORK);
        assert_int_equal(chances.level, level_named(&rules, "hard"));
        advised += chances.count > 0;
        for (int i = 0; i < chances.count; i++, named++) {
            int gain = fresh_gain(&rules, &history, chances.moves[i], chances.level);
            assert_true(gain >= 20);
            flattery += gain_shown(chances.moves[i]) - gain;
        }
    }
    assert_true(10 * advised >= 9 * GAMES);
    assert_true(abs(flattery) <= 4 * named);
}

TEST(advice_is_the_same_whatever_the_cache_holds) {
    Rules rules = rules_for("crossways", "size 4");
    History history = game_against_hard(&rules, &(uint64_t){0});
    Chances first = advise(&rules, &history, 0, SECOND, LITTLE_WORK);
    cache_free(&cache);
    Chances again = advise(&rules, &history, 0, SECOND, LITTLE_WORK);
    assert_true(first.count > 0);
    assert_memory_equal(&first, &again, sizeof first);
}

TEST(only_the_moves_asked_about_are_named) {
    Rules rules = rules_for("crossways", "size 4");
    History history = game_against_hard(&rules, &(uint64_t){0});
    int ply = advise(&rules, &history, 0, SECOND, LITTLE_WORK).moves[0].ply;
    assert_true(advise(&rules, &history, ply, SECOND, LITTLE_WORK).count > 0);
    advise(&rules, &history, ply + 1, SECOND, LITTLE_WORK);
    advise(&rules, &history, 0, (bool[]){true, false}, LITTLE_WORK);
    assert_int_equal(advise(&rules, &history, history.count, BOTH, USUAL_WORK).count, 0);
    assert_int_equal(advise(&rules, &history, 0, (bool[]){false, false}, USUAL_WORK).count, 0);
    assert_int_equal(advise(&rules, &history, 0, BOTH, 0).count, 0);
}

TEST(square_games_get_better_traps) {
    const char *games[] = {"tic-tac-toe", "crossed-corners"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Rules rules = rules_for(games[i], "");
        uint64_t seed = 0;
        int named = 0;
        for (int game = 0; game < 40; game++) {
            History history = game_against_hard(&rules, &seed);
            if (position_after(&rules, &history, history.count).outcome != DRAWN)
                continue;
            Chances chances = advise(&rules, &history, 0, BOTH, USUAL_WORK);
            for (int k = 0; k < chances.count; k++, named++)
                assert_true(fresh_gain(&rules, &history, chances.moves[k], chances.level) >= 15);
        }
        assert_true(named > 0);
    }
}

/* Random games have either starter, and moves of every exact value. */
TEST(every_game_gets_lawful_advice_at_any_length) {
    const int lengths[] = {0, 1, 2, 7, MAX_PLACES};
    Random random = {1};
    for (int game = 0; game_at(game); game++)
        for (int i = 0; i < COUNT_OF(lengths); i++) {
            Rules rules = rules_preset(game_at(game));
            Record record = random_record(&rules, lengths[i], &random);
            advise(&rules, &record.history, 0, BOTH, 1);
            advise(&rules, &record.history, 0, BOTH, LITTLE_WORK);
        }
}

TEST(too_few_playouts_give_no_advice) {
    Rules rules = rules_for("crossways", "size 25");
    History history = game_against_hard(&rules, &(uint64_t){0});
    assert_int_equal(advise(&rules, &history, 0, SECOND, LITTLE_WORK).count, 0);
}

MAIN(RUN(lost_games_get_advice_that_holds_in_fresh_playouts),
     RUN(advice_is_the_same_whatever_the_cache_holds), RUN(only_the_moves_asked_about_are_named),
     RUN(square_games_get_better_traps), RUN(every_game_gets_lawful_advice_at_any_length),
     RUN(too_few_playouts_give_no_advice))
