/* Swiss pairing, over seeded tournaments with people who come and go. */
#include "support.h"

#include "lab/swiss.h"

typedef struct {
    Entrants all; /* by when they came */
    bool here[MOST_ENTRANTS];
    int points[MOST_ENTRANTS];
    int ranked[MOST_ENTRANTS];
    Entrants round;
} Field;

static void rank_field(Field *field) {
    Entrants *round = &field->round;
    round->count = 0;
    for (int points = 40; points >= 0; points--)
        for (int player = 0; player < field->all.count; player++)
            if (field->here[player] && field->points[player] == points)
                field->ranked[round->count++] = player;
    for (int i = 0; i < round->count; i++) {
        int player = field->ranked[i];
        round->starts_ahead[i] = field->all.starts_ahead[player];
        round->games_played[i] = field->all.games_played[player];
        round->byes[i] = field->all.byes[player];
        for (int j = 0; j < round->count; j++)
            round->meetings[i][j] = field->all.meetings[player][field->ranked[j]];
    }
}

static int fewest_byes(const Entrants *round) {
    int fewest = round->byes[0];
    for (int i = 1; i < round->count; i++)
        fewest = round->byes[i] < fewest ? round->byes[i] : fewest;
    return fewest;
}

/* By trying every pairing of the players in `left`. */
static int fewest_repeats(const Entrants *round, unsigned left) {
    if (!left)
        return 0;
    int first = __builtin_ctz(left);
    unsigned rest = left & (left - 1);
    bool may_sit_out = __builtin_popcount(left) % 2 && round->byes[first] == fewest_byes(round);
    int best = may_sit_out ? fewest_repeats(round, rest) : MOST_ENTRANTS;
    for (int other = first + 1; other < round->count && best > 0; other++) {
        if (!(rest >> other & 1))
            continue;
        int repeats =
            (round->meetings[first][other] > 0) + fewest_repeats(round, rest & ~(1U << other));
        best = repeats < best ? repeats : best;
    }
    return best;
}

/* Returns how many pairs met again. The starter wins two games in three. */
static int play_round(Field *field, Random *random) {
    Entrants *all = &field->all;
    Pair pairs[MOST_ENTRANTS];
    int seated[MOST_ENTRANTS] = {0};
    int repeats = 0;
    rank_field(field);
    int count = pair_round(&field->round, pairs);
    assert_int_equal(count, (field->round.count + 1) / 2);
    for (const Pair *pair = pairs; pair < pairs + count; pair++) {
        int starter = field->ranked[pair->starter];
        assert_int_equal(seated[starter]++, 0);
        if (pair->other == SITS_OUT) {
            assert_int_equal(all->byes[starter]++, fewest_byes(&field->round));
            field->points[starter]++;
            continue;
        }
        int other = field->ranked[pair->other];
        assert_int_equal(seated[other]++, 0);
        assert_true(all->starts_ahead[starter]++ <= all->starts_ahead[other]--);
        all->games_played[starter]++;
        all->games_played[other]++;
        repeats += all->meetings[starter][other]++ > 0;
        all->meetings[other][starter]++;
        field->points[random_below(random, 3) ? starter : other]++;
    }
    return repeats;
}

static void begin(Field *field, int players) {
    *field = (Field){.all.count = players};
    memset(field->here, true, sizeof field->here);
}

static void come_and_go(Field *field, Random *random) {
    int player = (int)random_below(random, (uint32_t)field->all.count);
    if (field->all.count < MOST_ENTRANTS && random_below(random, 3) == 0)
        field->all.count++;
    else if (field->round.count > 2)
        field->here[player] = !field->here[player];
}

TEST(from_2_to_200_players_nobody_meets_twice_or_starts_too_often) {
    static Field field;
    Random random = {1};
    for (int players = 2; players <= MOST_ENTRANTS; players++) {
        begin(&field, players);
        for (int round = 0; round < 9; round++) {
            int repeats = play_round(&field, &random);
            /* By Dirac's theorem, strangers can be paired while each has met under half. */
            if (2 * round + 2 < field.round.count)
                assert_int_equal(repeats, 0);
            for (int player = 0; player < field.all.count && players >= 20; player++)
                assert_true(abs(field.all.starts_ahead[player]) <= 2);
            come_and_go(&field, &random);
        }
    }
}

TEST(a_small_field_has_the_fewest_repeats_that_any_pairing_could) {
    static Field field;
    Random random = {2};
    int forced = 0;
    for (int trial = 0; trial < 400; trial++) {
        begin(&field, 2 + trial % 8);
        for (int round = 0; round < 12 && field.all.count <= 11; round++) {
            rank_field(&field);
            int fewest = fewest_repeats(&field.round, (1U << field.round.count) - 1);
            assert_int_equal(play_round(&field, &random), fewest);
            forced += fewest > 0;
            for (int player = 0; player < field.all.count; player++)
                assert_true(abs(field.all.starts_ahead[player]) <= 3);
            if (trial % 2)
                come_and_go(&field, &random);
        }
    }
    assert_true(forced > 100);
}

TEST(up_to_eight_players_all_meet_before_any_meet_again) {
    static Field field;
    Random random = {3};
    for (int trial = 0; trial < 2100; trial++) {
        int players = 2 + trial % 7;
        begin(&field, players);
        for (int round = 0; round < players - 1 + players % 2; round++)
            assert_int_equal(play_round(&field, &random), 0);
    }
}

TEST(leaders_meet_and_a_latecomer_does_not_sit_out) {
    static Entrants round = {5, .games_played = {1, 1, 1, 1, 0}};
    Pair pairs[3];
    round.meetings[0][1] = round.meetings[1][0] = 1;
    assert_int_equal(pair_round(&round, pairs), 3);
    assert_memory_equal(pairs, ((Pair[]){{2, 0}, {4, 1}, {3, SITS_OUT}}), sizeof pairs);
}

MAIN(RUN(from_2_to_200_players_nobody_meets_twice_or_starts_too_often),
     RUN(a_small_field_has_the_fewest_repeats_that_any_pairing_could),
     RUN(up_to_eight_players_all_meet_before_any_meet_again),
     RUN(leaders_meet_and_a_latecomer_does_not_sit_out))
