/* The levels of Four-in-a-Row: their order, and what each one's rule claims. */
#include "support.h"

#include "core/player.h"
#include "four/lookahead.h"

static Rules of_size(const char *size) {
    return rules_for("four-in-a-row", short_printf("size %s", size).chars);
}

static Move play_as(const Rules *rules, Position *position, int level, uint64_t seed) {
    Move move;
    assert_true(choose_move(rules, position, level, seed, &cache, &move, &error));
    assert_true(is_legal(rules, position, move));
    position_play(rules, position, move);
    return move;
}

/* The chance that a level plays one of `cells`. */
static double chance_of(const Rules *rules, const Position *position, int level, Cells cells) {
    Rack rack = rack_of(rules->columns, rules->rows);
    uint32_t weights[MAX_PLACES];
    assert_true(weigh_moves(rules, position, level, &cache, weights, &error));
    double total = 0;
    double part = 0;
    for (Move move = 0; move < rules->places; move++) {
        total += weights[move];
        part += cells & cell_of_move(&rack, move) ? weights[move] : 0;
    }
    return part / total;
}

/* The steps above Lion are too slow for this; docs/figures.md has them. */
TEST(each_step_scores_60_to_85_percent_against_the_one_below) {
    Rules rules = of_size("7x6");
    const Players *players = players_of(&rules);
    for (int step = 1; step <= step_of(players, level_named(&rules, "lion")); step++) {
        int games = step <= step_of(players, level_named(&rules, "hard")) ? 1000 : 200;
        int half_points = 0;
        for (int game = 0; game < games; game++) {
            Position position = position_start(&rules, game % 2);
            while (position.outcome == ONGOING)
                play_as(&rules, &position, players->ladder[step - position.to_move],
                        (uint64_t)game);
            half_points += (int)value_of_outcome(position.outcome, 0) - LOSS;
        }
        assert_in_range(50 * half_points / games, 60, 84);
    }
}

typedef enum { WINNING, BLOCKING, NOT_PLAYING_UNDER } Skill;

/* The moves that show a skill, if it is all that the position asks for and there is one threat. */
static Cells moves_showing(const Rack *rack, Discs discs, Skill skill, Direction *direction) {
    Cells empty = empty_cells(rack, discs);
    Cells playable = playable_cells(rack, discs);
    Cells own = skill == WINNING ? discs.mine : discs.theirs;
    Cells threat = threat_cells(rack, own, empty);
    Cells where = skill == NOT_PLAYING_UNDER ? playable << 1 : playable;
    if (!(threat & where) || count_cells(threat) > 1 || count_cells(playable) < rack->columns ||
        threat_cells(rack, own ^ discs.mine ^ discs.theirs, empty))
        return 0;
    *direction = fours_along(own | threat, 1)                ? COLUMNS
                 : fours_along(own | threat, rack->rows + 1) ? ROWS
                                                             : DIAGONALS;
    return skill == NOT_PLAYING_UNDER ? playable ^ threat >> 1 : threat;
}

/* How often, in percent, a level shows a skill in positions from random games. */
static int rate_of(const char *name, Skill skill, Direction wanted) {
    enum { SAMPLES = 40 };
    Rules rules = of_size("7x6");
    Rack rack = rack_of(7, 6);
    Random random = {1};
    Position position = position_start(&rules, 0);
    double total = 0;
    for (int found = 0; found < SAMPLES;) {
        position_play(&rules, &position, random_move(&rules, &position, &random));
        if (position.outcome != ONGOING)
            position = position_start(&rules, 0);
        Direction direction;
        Cells right = moves_showing(&rack, discs_of(&rack, &position), skill, &direction);
        if (right && direction == wanted) {
            total += chance_of(&rules, &position, level_named(&rules, name), right);
            found++;
        }
    }
    return (int)(100 * total / SAMPLES);
}

TEST(the_lower_steps_overlook_what_their_rules_say) {
    /* By luck alone a level finds a square up to 35% of the time, and avoids one about 80%. */
    static const struct {
        const char *level;
        Skill skill;
        Direction direction;
        int least, most;
    } claims[] = {
        {"easy", WINNING, ROWS, 50, 90},
        {"easy", BLOCKING, COLUMNS, 0, 35},
        {"bee", BLOCKING, COLUMNS, 35, 70},
        {"bee", BLOCKING, ROWS, 20, 50},
        {"lamb", BLOCKING, COLUMNS, 100, 100},
        {"lamb", BLOCKING, ROWS, 51, 90},
        {"lamb", BLOCKING, DIAGONALS, 0, 35},
        {"puppy", BLOCKING, COLUMNS, 100, 100},
        {"puppy", BLOCKING, ROWS, 100, 100},
        {"puppy", NOT_PLAYING_UNDER, ROWS, 0, 90},
        {"medium", BLOCKING, COLUMNS, 100, 100},
        {"medium", BLOCKING, ROWS, 100, 100},
        {"medium", BLOCKING, DIAGONALS, 70, 90},
        {"koala", BLOCKING, DIAGONALS, 100, 100},
        {"koala", NOT_PLAYING_UNDER, DIAGONALS, 80, 99},
        {"raccoon", NOT_PLAYING_UNDER, ROWS, 100, 100},
        {"raccoon", NOT_PLAYING_UNDER, DIAGONALS, 100, 100},
    };
    for (int i = 0; i < COUNT_OF(claims); i++)
        assert_in_range(rate_of(claims[i].level, claims[i].skill, claims[i].direction),
                        claims[i].least, claims[i].most);
}

/* The moves with the best proven result: the quickest wins, the draws or the slowest losses. */
static Cells best_cells(const Rules *rules, const Position *position, Evaluation *best) {
    Rack rack = rack_of(rules->columns, rules->rows);
    Valuation valuation;
    assert_true(value_within(rules, position, (Limits){0}, &cache, &valuation, &error));
    Move moves[MAX_PLACES];
    int count = legal_moves(rules, position, moves);
    Cells cells = 0;
    int top = INT32_MIN;
    for (int i = 0; i < count; i++) {
        Evaluation move = valuation.of[moves[i]];
        int score = (move.least - DRAW) * (100 - move.plies);
        if (score > top) {
            top = score;
            cells = 0;
            *best = move;
        }
        cells |= score == top ? cell_of_move(&rack, moves[i]) : 0;
    }
    return cells;
}

/* Calls `check` on the late positions of some games between Koalas. */
static void in_endings(const char *size, int games, void check(const Rules *, const Position *)) {
    Rules rules = of_size(size);
    for (int game = 0; game < games; game++)
        for (Position position = position_start(&rules, game % 2); position.outcome == ONGOING;
             play_as(&rules, &position, level_named(&rules, "koala"), (uint64_t)game))
            if (count_owned(&rules, &position, NOBODY) <= 22)
                check(&rules, &position);
}

static int wins_by_moves[8];

static void check_depths(const Rules *rules, const Position *position) {
    static const struct {
        const char *level;
        int moves;
    } claims[] = {{"medium", 1}, {"hard", 2},   {"monkey", 2}, {"elephant", 3},
                  {"lion", 4},   {"expert", 5}, {"octopus", 7}};
    Evaluation best;
    Cells cells = best_cells(rules, position, &best);
    int moves = (best.plies + 1) / 2;
    if (best.least != WIN || moves >= COUNT_OF(wins_by_moves))
        return;
    wins_by_moves[moves]++;
    for (int i = 0; i < COUNT_OF(claims); i++)
        if (moves <= claims[i].moves)
            assert_true(chance_of(rules, position, level_named(rules, claims[i].level), cells) ==
                        1);
}

TEST(a_step_that_looks_so_many_moves_ahead_takes_every_win_that_near) {
    in_endings("7x6", 60, check_depths);
    for (int moves = 1; moves < COUNT_OF(wins_by_moves); moves++)
        assert_true(wins_by_moves[moves] > 0);
}

static void check_perfect(const Rules *rules, const Position *position) {
    Evaluation best;
    Cells cells = best_cells(rules, position, &best);
    assert_true(chance_of(rules, position, players_of(rules)->best_level, cells) == 1);
}

TEST(perfect_takes_the_quickest_win_or_a_draw_or_the_slowest_loss) {
    in_endings("7x6", 6, check_perfect);
    in_endings("5x5", 2, check_perfect);
}

/* The starter has three from column a to column c: on row 3, or else on row 2. */
TEST(only_the_best_judgement_tells_an_odd_threat_from_an_even_one) {
    Rack rack = rack_of(7, 6);
    Cells three = 1 | 1 << 7 | 1 << 14;
    Discs odd = {three << 2 | 1 | 1 << 8 | 1 << 14, 2 | 1 << 7 | 1 << 15 | (Cells)7 << 42};
    Discs even = {three << 1 | 4 | 1 << 7 | 1 << 16, 1 | 1 << 9 | 1 << 14 | (Cells)7 << 42};
    int gap[ODD_AND_EVEN + 1];
    for (Judgement judgement = OPEN_LINES; judgement <= ODD_AND_EVEN; judgement++) {
        int with_odd[MOST_COLUMNS];
        int with_even[MOST_COLUMNS];
        score_columns(&rack, odd, (Sight){{2, 2, 2}, judgement}, with_odd);
        score_columns(&rack, even, (Sight){{2, 2, 2}, judgement}, with_even);
        gap[judgement] = with_odd[6] - with_even[6];
    }
    assert_true(gap[ODD_AND_EVEN] > gap[OPEN_LINES] + 100);
}

TEST(a_line_that_won_once_does_not_win_every_time) {
    enum { REPLAYS = 6 };
    Rules rules = of_size("7x6");
    const Players *players = players_of(&rules);
    int expert = level_named(&rules, "expert");
    for (int step = 0; step < step_of(players, expert); step++) {
        Move line[MAX_PLACES];
        int length = 0;
        Position position = {.outcome = DRAWN};
        for (uint64_t seed = REPLAYS; position.outcome != 0; seed++)
            for (position = position_start(&rules, 0), length = 0; position.outcome == ONGOING;)
                if (position.to_move == 0)
                    line[length++] = play_as(&rules, &position, expert, seed);
                else
                    play_as(&rules, &position, players->ladder[step], seed);
        int wins = 0;
        for (uint64_t seed = 0; seed < REPLAYS; seed++) {
            position = position_start(&rules, 0);
            for (int i = 0; i < length && is_legal(&rules, &position, line[i]); i++) {
                position_play(&rules, &position, line[i]);
                if (position.outcome == ONGOING)
                    play_as(&rules, &position, players->ladder[step], seed);
            }
            wins += position.outcome == 0;
        }
        assert_true(wins < REPLAYS);
    }
}

TEST(every_level_plays_on_boards_of_every_shape) {
    static const char *const sizes[] = {"4x4", "12x4", "4x15", "8x7"};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Rules rules = of_size(sizes[i]);
        int levels = players_of(&rules)->level_count;
        Position position = position_start(&rules, 0);
        for (int turn = 0; turn < 2 * levels; turn++) {
            play_as(&rules, &position, levels - 1 - turn % levels, (uint64_t)turn);
            if (position.outcome != ONGOING)
                position = position_start(&rules, 1);
        }
    }
}

MAIN(RUN(each_step_scores_60_to_85_percent_against_the_one_below),
     RUN(the_lower_steps_overlook_what_their_rules_say),
     RUN(a_step_that_looks_so_many_moves_ahead_takes_every_win_that_near),
     RUN(perfect_takes_the_quickest_win_or_a_draw_or_the_slowest_loss),
     RUN(only_the_best_judgement_tells_an_odd_threat_from_an_even_one),
     RUN(a_line_that_won_once_does_not_win_every_time),
     RUN(every_level_plays_on_boards_of_every_shape))
