/* Gomoku's proofs, against searches that know only the referee. CRISSCROSS_TRIALS multiplies the
 * games, and then the counts are printed. */
#include "support.h"

#include "core/player.h"
#include "gomoku/workspace.h"

static int trials(int usual) {
    const char *times = getenv("CRISSCROSS_TRIALS");
    return usual * (times ? (int)strtol(times, NULL, 10) : 1);
}

static void report(const char *what, int count, int least) {
    assert_true(count >= least);
    if (trials(1) > 1)
        printf("%s: %d\n", what, count);
}

static void prove(const Rules *rules, const Position *position, uint64_t nodes, Evaluation *of) {
    Workspace *space = bare_workspace(rules, &cache, &error);
    memset(of, 0, rules->places * sizeof *of);
    board_load(&space->search.board, position);
    prove_each_move(&(ThreatSearch){&space->search.board, space->findings, .table_size = FINDINGS},
                    (Limits){nodes}, of);
}

static void play_level(const Rules *rules, Position *position, const char *level, uint64_t seed) {
    Move move;
    assert_true(
        choose_move(rules, position, level_named(rules, level), seed, &cache, &move, &error));
    position_play(rules, position, move);
}

/* Whether a side wins within so many plies, by trying every move of both. */
static bool wins_within(const Rules *rules, const Position *position, Side side, int plies) {
    if (position->outcome != ONGOING || plies == 0)
        return position->outcome == side;
    bool attacks = position->to_move == side;
    for (Move move = 0; move < rules->places; move++) {
        if (position->owner[move] != NOBODY)
            continue;
        Position next = *position;
        position_play(rules, &next, move);
        if (next.outcome == position->to_move)
            return attacks;
    }
    for (Move move = 0; move < rules->places && plies > 1; move++) {
        if (position->owner[move] != NOBODY)
            continue;
        Position next = *position;
        position_play(rules, &next, move);
        if (wins_within(rules, &next, side, plies - 1) == attacks)
            return attacks;
    }
    return plies > 1 && !attacks;
}

static int check_small_position(const Rules *rules, const Position *position) {
    Valuation valuation = valuation_of(rules, position);
    Side mover = position->to_move;
    int claims = 0;
    for (Move move = 0; move < rules->places; move++) {
        Evaluation claim = valuation.of[move];
        if (position->owner[move] != NOBODY)
            continue;
        Position next = *position;
        position_play(rules, &next, move);
        if (claim.plies)
            assert_true(wins_within(rules, &next, mover ^ (claim.most == LOSS), claim.plies - 1));
        if (claim.least == DRAW)
            assert_false(wins_within(rules, &next, other_side(mover), MOST_MOVES));
        if (claim.most == DRAW)
            assert_false(wins_within(rules, &next, mover, MOST_MOVES));
        claims += claim.plies > 2 || claim.least == DRAW || claim.most == DRAW;
    }
    return claims;
}

TEST(claims_on_small_boards_agree_with_plain_search) {
    const char *const boards[] = {"size 5 line 4", "size 6x5 line 4 exact yes", "size 6 exact yes"};
    int claims = 0;
    for (int trial = 0; trial < trials(60); trial++) {
        Rules rules = rules_for("gomoku", boards[trial % COUNT_OF(boards)]);
        Position position = position_start(&rules, trial % 2);
        Random random = {trial};
        while (count_owned(&rules, &position, NOBODY) > 7) {
            Move move = random_move(&rules, &position, &random);
            position.owner[move] = (uint8_t)position.to_move;
            if (best_line_through(&rules, &position, position.to_move, move) >= FOUR &&
                random_below(&random, 50))
                position.owner[move] = NOBODY;
            else
                position.to_move = other_side(position.to_move);
        }
        if (!has_shape(&rules, &position, 0, NULL) && !has_shape(&rules, &position, 1, NULL))
            claims += check_small_position(&rules, &position);
    }
    report("Claims checked by plain search", claims, 150);
}

/* Fours of either side are the defences that a careless prover would miss. */
static Move draw_defence(const Rules *rules, const Position *position, Random *random) {
    Move moves[MAX_PLACES];
    if (find_finishing_squares(rules, position, position->to_move, moves) ||
        find_finishing_squares(rules, position, other_side(position->to_move), moves))
        return moves[0];
    Side side = (Side)random_below(random, 2);
    Line least = random_below(random, 4) ? FOUR : THREE;
    int count = 0;
    for (Move move = 0; move < rules->places; move++)
        if (position->owner[move] == NOBODY &&
            best_line_through(rules, position, side, move) >= least)
            moves[count++] = move;
    return count ? moves[random_below(random, count)] : random_move(rules, position, random);
}

/* The winner plays its quickest proof each time, with no further search for threes. */
static void play_out(const Rules *rules, Position position, Move move, Evaluation claim,
                     Random *random) {
    Side winner = position.to_move ^ (claim.most == LOSS);
    position_play(rules, &position, move);
    for (int ply = 1; ply < claim.plies && position.outcome == ONGOING; ply++) {
        Evaluation of[MOST_MOVES];
        move = position.to_move == winner ? NO_MOVE : draw_defence(rules, &position, random);
        if (move == NO_MOVE)
            prove(rules, &position, 1, of);
        for (Move next = 0; next < rules->places && position.to_move == winner; next++)
            if (of[next].least == WIN && (move == NO_MOVE || of[next].plies < of[move].plies))
                move = next;
        assert_int_not_equal(move, NO_MOVE);
        position_play(rules, &position, move);
    }
    assert_int_equal(position.outcome, winner);
}

TEST(claims_are_won_in_time_when_played_out) {
    const char *const boards[] = {"size 11", "size 10 exact yes", "size 7 line 4", "size 12 line 6",
                                  ""};
    int claims = 0;
    for (int trial = 0; trial < trials(10); trial++) {
        Rules rules = rules_for("gomoku", boards[trial % COUNT_OF(boards)]);
        Random random = {trial};
        for (Position position = position_start(&rules, 0); position.outcome == ONGOING;
             play_level(&rules, &position, "step-6", trial)) {
            Evaluation of[MOST_MOVES];
            prove(&rules, &position, 5000, of);
            for (Move move = 0; move < rules.places; move++) {
                if (of[move].plies < 5 || (of[move].most == LOSS && random_below(&random, 40)))
                    continue;
                play_out(&rules, position, move, of[move], &random);
                claims++;
            }
        }
    }
    report("Claims of 5 plies or more played out", claims, 100);
}

/* The fewest fours that win, up to `most`, or 0. Neither side has five. */
static int count_fours_plainly(const Rules *rules, Position *position, Side side, int most) {
    Move blocks[MAX_PLACES];
    Move fives[MAX_PLACES];
    int against = find_finishing_squares(rules, position, other_side(side), blocks);
    int fewest = 0;
    for (Move move = 0; move < rules->places && most > 0 && against < 2; move++) {
        if (position->owner[move] != NOBODY || (against && move != blocks[0]) ||
            best_line_through(rules, position, side, move) < FOUR)
            continue;
        position->owner[move] = (uint8_t)side;
        int fours = 1;
        if (find_finishing_squares(rules, position, side, fives) == 1) {
            position->owner[fives[0]] = (uint8_t)other_side(side);
            int more = count_fours_plainly(rules, position, side, most - 1);
            fours = more ? more + 1 : 0;
            position->owner[fives[0]] = NOBODY;
        }
        position->owner[move] = NOBODY;
        fewest = fours ? fours : fewest;
        most = fours ? fours - 1 : most;
    }
    return fewest;
}

TEST(no_win_by_fours_is_missed) {
    int wins = 0;
    int longest = 0;
    for (int trial = 0; trial < trials(8); trial++) {
        Rules rules = rules_for("gomoku", trial % 2 ? "size 10" : "size 10 exact yes");
        for (Position position = position_start(&rules, 0); position.outcome == ONGOING;
             play_level(&rules, &position, "step-7", trial)) {
            if (find_finishing_squares(&rules, &position, position.to_move, NULL))
                continue;
            int most = trials(1) > 1 ? LONGEST_CHAIN : 4;
            int fours = count_fours_plainly(&rules, &position, position.to_move, most);
            Evaluation of[MOST_MOVES];
            prove(&rules, &position, 1, of);
            bool found = false;
            for (Move move = 0; move < rules.places; move++)
                found |= of[move].least == WIN && of[move].plies <= 2 * fours + 1;
            assert_true(found || !fours);
            wins += fours > 0;
            longest = fours > longest ? fours : longest;
        }
    }
    report("Wins by fours found", wins, 10);
    report("The longest", longest, 3);
}

TEST(a_win_by_ten_fours_is_found_and_can_be_played_through) {
    Record record = record_from("h8j6j8k5h6i7h9h7k7j5l6i9i6g7f7g8g6m5l5i5l7l4m3k3j2k2k4n7h5i4");
    Position position = record_position(&record, record.history.count);
    Workspace *space = bare_workspace(&record.rules, &cache, &error);
    ThreatSearch search = {&space->search.board, space->findings, FINDINGS, .nodes_left = 1000000};
    board_load(search.board, &position);
    assert_int_equal(quickest_by_fours(&search, LONGEST_CHAIN), 21);

    static Answer answer;
    job_run(&(Job){JOB_BEST_LINE, record.rules, record.history, .level = 0}, &cache, &answer);
    Side mover = position.to_move;
    assert_in_range(answer.best_line.count, 1, 21);
    for (int ply = 0; ply < answer.best_line.count; ply++)
        position_play(&record.rules, &position, answer.best_line.moves[ply]);
    assert_int_equal(position.outcome, mover);
}

TEST(a_counter_four_that_blocks_spoils_two_open_threes) {
    const char *start = "game: gomoku\nsetup-black: f8 g8 h9 h10 %s\nsetup-white: %s\n";
    Record bare = record_from(short_printf(start, "", "a1").chars);
    Record spoilt = record_from(short_printf(start, "k5", "k6 j7 l5").chars);
    Position position = position_start(&bare.rules, BLACK);
    Move fork = move_named(&bare.rules, &position, "h8");
    assert_int_equal(moves_to_win(valuation_of(&bare.rules, &position).of[fork]), 3);
    position = position_start(&spoilt.rules, BLACK);
    assert_int_not_equal(value_of(valuation_of(&spoilt.rules, &position).of[fork]), WIN);
}

MAIN(RUN(claims_on_small_boards_agree_with_plain_search),
     RUN(claims_are_won_in_time_when_played_out), RUN(no_win_by_fours_is_missed),
     RUN(a_win_by_ten_fours_is_found_and_can_be_played_through),
     RUN(a_counter_four_that_blocks_spoils_two_open_threes))
