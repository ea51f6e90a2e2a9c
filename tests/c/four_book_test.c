/* Four-in-a-Row's opening book: its values, and what happens when it is damaged. */
#include "four/book.h"
#include "support.h"

static Bucket buckets[2][1 << FEWEST_TABLE_BITS];

static Search *empty_search(int which) {
    static Search searches[2];
    memset(buckets[which], 0, sizeof buckets[which]);
    search_start(&searches[which], rack_of(7, 6), (Table){buckets[which], FEWEST_TABLE_BITS});
    return &searches[which];
}

static Bytes the_book(void) {
    Bytes book;
    assert_true(game_data(rules_for("four-in-a-row", "").game, &book, &error));
    return book;
}

static Value value_in(Bounds bounds) {
    return bounds.least > 0              ? WIN
           : bounds.most < 0             ? LOSS
           : bounds.least == bounds.most ? DRAW
                                         : UNKNOWN;
}

TEST(samples_agree_with_a_search_that_has_no_book) {
    Search *booked = empty_search(0);
    Search *bare = empty_search(1);
    assert_true(book_load(the_book(), booked));
    Rules rules = rules_for("four-in-a-row", "");
    Random random = {23};
    int checked[WIN + 1] = {0};
    for (int tries = 0; checked[LOSS] + checked[DRAW] + checked[WIN] < 18; tries++) {
        assert_in_range(tries, 0, 100000);
        Record record = random_record(&rules, 8 + tries % 5, &random);
        Position position = position_after(&rules, &record.history, record.history.count);
        Discs discs = discs_of(&bare->rack, &position);
        Value value = value_in(table_get(booked->table, hash_key(key_of(discs))));
        if (value == UNKNOWN || checked[value] == 6)
            continue;
        Bounds bounds = first_bounds(&bare->rack, discs);
        assert_true(solve_outcome(bare, discs, &bounds));
        assert_int_equal(value, value_in(bounds));
        checked[value]++;
    }
}

TEST(only_the_middle_column_wins_and_the_two_beside_it_draw) {
    static const Value published[] = {LOSS, LOSS, DRAW, WIN, DRAW, LOSS, LOSS};
    Rules rules = rules_for("four-in-a-row", "");
    for (Side first = 0; first < 2; first++) {
        Position start = position_start(&rules, first);
        Valuation valuation = valuation_of(&rules, &start);
        for (Move move = 0; move < 7; move++)
            assert_int_equal(value_of(valuation.of[move]), published[move]);
    }
}

TEST(nothing_is_taken_from_a_damaged_book) {
    Bytes book = the_book();
    uint8_t *copy = calloc(1, book.size);
    Search *search = empty_search(0);
    Random random = {23};
    for (int i = 0; i < 40; i++) {
        memcpy(copy, book.bytes, book.size);
        uint32_t place = random_below(&random, (uint32_t)book.size);
        assert_false(book_load((Bytes){copy, i < 10 ? (size_t)i : place}, search));
        copy[place] ^= (uint8_t)(1 << i % 8);
        assert_false(book_load((Bytes){copy, book.size}, search));
    }
    assert_memory_equal(buckets[0], empty_search(1)->table.buckets, sizeof buckets[0]);
    free(copy);
}

MAIN(RUN(samples_agree_with_a_search_that_has_no_book),
     RUN(only_the_middle_column_wins_and_the_two_beside_it_draw),
     RUN(nothing_is_taken_from_a_damaged_book))
