/* Practical chances: how near they are, what they cost, and what is shown and hinted by them. */
#include "coach/ranking.h"
#include "support.h"

static Ranking ranking_of(const Rules *rules, const Position *position) {
    Valuation valuation = valuation_of(rules, position);
    Ranking ranking;
    assert_true(rank_moves(rules, position, &valuation, USUAL_WORK, &cache, &ranking, &error));
    return ranking;
}

static Position position_in(const Rules *rules, int plies, uint64_t seed) {
    Record record = random_record(rules, plies, &(Random){seed});
    return record_position(&record, record.history.count);
}

static int fresh_percent(const Rules *rules, const Position *start, Move first) {
    enum { GAMES = 200 };
    int wins = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        Position position = *start;
        position_play(rules, &position, first);
        for (Move move; position.outcome == ONGOING; position_play(rules, &position, move))
            assert_true(choose_move(rules, &position, level_named(rules, "hard"), seed, &cache,
                                    &move, &error));
        wins += position.outcome == start->to_move;
    }
    return 100 * wins / GAMES;
}

TEST(at_size_5_every_move_has_a_chance_within_5_points_of_fresh_games_on_average) {
    Rules rules = rules_for("crossways", "");
    Position position = position_in(&rules, 7, 1);
    Ranking ranking = ranking_of(&rules, &position);
    int off = 0;
    for (int i = 0; i < ranking.count; i++) {
        Move move = ranking.moves[i];
        assert_in_range(ranking.percent[move], 0, 100);
        off += abs(ranking.percent[move] - fresh_percent(&rules, &position, move));
    }
    assert_in_range(off, 0, 5 * ranking.count);
}

/* Weighing a move costs in proportion to the places. */
TEST(size_25_does_at_most_ten_times_the_work_and_ranks_without_numbers) {
    Rules small = rules_for("crossways", "");
    Rules large = rules_for("crossways", "size 25");
    Position start = position_start(&small, 0);
    int64_t allowed = 10 * (int64_t)ranking_of(&small, &start).work * small.places;
    assert_true((int64_t)work_allowed(&large, RANKING_WORK, USUAL_WORK) * large.places <= allowed);

    start = position_start(&large, 0);
    Ranking ranking = ranking_of(&large, &start);
    assert_in_range(ranking.work, 1, work_allowed(&large, RANKING_WORK, USUAL_WORK));
    assert_int_equal(ranking.count, large.places);
    for (Move move = 0; move < large.places; move++)
        assert_int_equal(ranking.percent[move], NO_CHANCE);
}

TEST(proofs_rank_above_chances_and_only_a_proof_is_certain) {
    static const char *const games[][2] = {
        {"crossways", "size 3"}, {"tic-tac-toe", ""}, {"switching", ""}};
    for (int i = 0; i < 4 * COUNT_OF(games); i++) {
        Rules rules = rules_for(games[i / 4][0], games[i / 4][1]);
        Position position = position_in(&rules, 3 + i % 2, (uint64_t)i);
        Valuation valuation = valuation_of(&rules, &position);
        Ranking ranking = ranking_of(&rules, &position);
        int above = 1000;
        for (int rank = 0; rank < ranking.count; rank++) {
            Value value = value_of(valuation.of[ranking.moves[rank]]);
            int percent = (int)ranking.percent[ranking.moves[rank]];
            assert_in_range(percent, value != LOSS, 100 - (value != WIN));
            assert_true(200 * (int)value + percent <= above);
            above = 200 * (int)value + percent;
            assert_true(rank >= ranking.leaders || value == value_of(valuation.position));
        }
    }
}

static bool blocks(const Rules *rules, const Position *position, Move move) {
    Reason reason;
    find_reason(rules, position, move, NO_MOVE, &reason);
    return reason.side != position->to_move;
}

TEST(a_hint_keeps_the_result_and_takes_the_best_chance_or_when_lost_blocks) {
    Rules rules = rules_for("crossways", "size 3");
    static Answer answer;
    int lost = 0;
    for (int i = 0; i < 16; i++) {
        Record record = random_record(&rules, 1 + i % 4, &(Random){(uint64_t)i});
        Position position = record_position(&record, record.history.count);
        Valuation valuation = valuation_of(&rules, &position);
        Ranking ranking = ranking_of(&rules, &position);
        job_run(&(Job){JOB_ADVICE, rules, record.history, .work = USUAL_WORK}, &cache, &answer);
        Move move = answer.advice.move;
        bool is_lost = value_of(valuation.position) == LOSS;
        int best = 0;
        while (is_lost && best < ranking.count && !blocks(&rules, &position, ranking.moves[best]))
            best++;
        assert_int_equal(value_of(valuation.of[move]), value_of(valuation.position));
        if (tactic_of(&rules, &position, move) != QUIET || best == ranking.count)
            continue;
        assert_int_equal(ranking.percent[move], ranking.percent[ranking.moves[best]]);
        assert_true(!is_lost || blocks(&rules, &position, move));
        lost += is_lost;
    }
    assert_in_range(lost, 1, 15);
}

TEST(values_mark_the_best_few_and_only_the_results_that_stand_out) {
    Controller *controller = controller_for("crossways", "", "human");
    play(controller, "values on");
    assert_int_equal(count_marked(controller, MARK_BEST), 3);
    assert_int_equal(count_marked(controller, MARK_WINS), 3);
    play(controller, "c3-c4");
    assert_int_equal(count_marked(controller, MARK_BEST), 3);
    assert_int_equal(count_marked(controller, MARK_WINS | MARK_LOSES), 0);
    controller_free(controller);
}

MAIN(RUN(at_size_5_every_move_has_a_chance_within_5_points_of_fresh_games_on_average),
     RUN(size_25_does_at_most_ten_times_the_work_and_ranks_without_numbers),
     RUN(proofs_rank_above_chances_and_only_a_proof_is_certain),
     RUN(a_hint_keeps_the_result_and_takes_the_best_chance_or_when_lost_blocks),
     RUN(values_mark_the_best_few_and_only_the_results_that_stand_out))
