#include "gomoku/nnue.h"

#include <string.h>

enum { TRAINED_REACH = 4, OPEN = 1 << TRAINED_REACH };

static uint16_t pattern_number(int one, int another) {
    int larger = one > another ? one : another;
    return (uint16_t)(larger * (larger - 1) / 2 + one + another - larger - 1);
}

static int within_reach(int flank) {
    return flank < 2 * OPEN ? flank : flank % OPEN + OPEN;
}

/* The weights know freestyle five in a row. Any other pattern is shown to them as a plain one that
 * makes the same line. */
static uint16_t pattern_for(const Board *board, int one, int another) {
    static const uint8_t plain[][2] = {[NO_LINE] = {OPEN, 1},           [TWO] = {OPEN + 1, 1},
                                       [OPEN_TWO] = {OPEN + 1, OPEN},   [THREE] = {OPEN + 3, 1},
                                       [OPEN_THREE] = {OPEN + 3, OPEN}, [FOUR] = {OPEN + 7, 1},
                                       [OPEN_FOUR] = {OPEN + 7, OPEN},  [FIVE] = {OPEN + 15, OPEN}};
    if (board->rules->variant[LINE] == TRAINED_REACH + 1 && one < 3 * OPEN && another < 3 * OPEN)
        return pattern_number(within_reach(one), within_reach(another));
    const uint8_t *flanks = plain[board->line_of[one << 8 | another]];
    return pattern_number(flanks[0], flanks[1]);
}

void nnue_init(Nnue *nnue, const int8_t weights[WEIGHT_COUNT], const Board *board) {
    int16_t *wide = (int16_t *)&nnue->weights;
    for (int i = 0; i < WEIGHT_COUNT; i++)
        wide[i] = (int16_t)weights[i];
    for (int one = 1; one < 2 << reach_of(board->rules); one++)
        for (int another = 1; another < 2 << reach_of(board->rules); another++)
            nnue->pattern_of[one << 8 | another] = pattern_for(board, one, another);
}

static int16_t clipped(int16_t value, int16_t ceiling) {
    value = (int16_t)(value < 0 ? 0 : value);
    return (int16_t)(value > ceiling ? ceiling : value);
}

static inline void refresh_point(Nnue *restrict nnue, const Board *board, Cell cell,
                                 Features *restrict total) {
    const int16_t *rows[2][DIRECTIONS];
    for (Side side = 0; side < 2; side++)
        for (int direction = 0; direction < DIRECTIONS; direction++)
            rows[side][direction] =
                nnue->weights.patterns[pattern_at(nnue, board, side, cell, direction)];
    int16_t ceiling = is_near_stones(board, cell) ? POINT_CEILING : 0;
    Features now;
    for (Side side = 0; side < 2; side++) {
        const int16_t **own = rows[side];
        const int16_t **theirs = rows[other_side(side)];
        for (int i = 0, j = WIDTH; i < WIDTH; i++, j++)
            now.of[side][i] =
                clipped((int16_t)(own[0][i] + own[1][i] + own[2][i] + own[3][i] + theirs[0][j] +
                                  theirs[1][j] + theirs[2][j] + theirs[3][j]),
                        ceiling);
    }
    for (Side side = 0; side < 2; side++)
        for (int i = 0; i < WIDTH; i++)
            total->of[side][i] =
                (int16_t)(total->of[side][i] + now.of[side][i] - nnue->points[cell].of[side][i]);
    nnue->points[cell] = now;
}

static void refresh_changes(Nnue *nnue, const Board *board, const Change *changes, int count,
                            Features *replaced) {
    Features total = nnue->accumulator.total;
    for (int i = 0; i < count; i++) {
        replaced[i] = nnue->points[changes[i].cell];
        refresh_point(nnue, board, changes[i].cell, &total);
    }
    nnue->accumulator.total = total;
}

void nnue_load(Nnue *nnue, const Board *board) {
    memset(nnue->points, 0, sizeof nnue->points);
    nnue->accumulator = (Accumulator){0};
    for (Move move = 0; move < board->rules->places; move++)
        refresh_changes(nnue, board, &(Change){.cell = (uint16_t)cell_of(board, move)}, 1,
                        nnue->replaced);
}

Accumulator nnue_update(Nnue *nnue, const Board *board) {
    Accumulator earlier = nnue->accumulator;
    refresh_changes(nnue, board, &board->changes[earlier.synced], board->changed - earlier.synced,
                    &nnue->replaced[earlier.synced]);
    nnue->accumulator.synced = board->changed;
    return earlier;
}

void nnue_revert(Nnue *nnue, const Board *board, const Accumulator *earlier) {
    for (int i = nnue->accumulator.synced - 1; i >= earlier->synced; i--)
        nnue->points[board->changes[i].cell] = nnue->replaced[i];
    nnue->accumulator = *earlier;
}

static inline int product(const int16_t *one, const int16_t *another, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++)
        sum += one[i] * another[i];
    return sum;
}

int nnue_value(const Nnue *nnue, Side side, Outlook *outlook) {
    const Weights *weights = &nnue->weights;
    int16_t input[2 * WIDTH];
    memcpy(input, nnue->accumulator.total.of[side], sizeof input / 2);
    memcpy(input + WIDTH, nnue->accumulator.total.of[other_side(side)], sizeof input / 2);
    int sums[HIDDEN];
    for (int i = 0; i < HIDDEN; i++)
        sums[i] = product(weights->hidden[i], input, 2 * WIDTH);
    for (int i = 0; i < HIDDEN; i++) {
        int sum = sums[i] / (UNIT * POOL_DIVISOR) + weights->hidden_bias[i];
        outlook->of[i] = (int16_t)(sum < 0 ? 0 : sum > HIDDEN_CEILING ? HIDDEN_CEILING : sum);
    }
    return product(weights->value, outlook->of, HIDDEN) / (UNIT * UNIT / LOGIT);
}

void nnue_rate(const Nnue *nnue, Side side, const Outlook *outlook, const uint16_t *cells,
               int count, int16_t *ratings) {
    const Weights *weights = &nnue->weights;
    int16_t query[2 * WIDTH]; /* Black's half first, as in Features */
    for (int i = 0; i < 2 * WIDTH; i++)
        query[(i + side * WIDTH) % (2 * WIDTH)] =
            (int16_t)(product(weights->query[i], outlook->of, HIDDEN) / (UNIT * QUERY_DIVISOR) +
                      weights->query_bias[i]);
    for (int i = 0; i < count; i++)
        ratings[i] = (int16_t)(product(query, (const int16_t *)&nnue->points[cells[i]], 2 * WIDTH) /
                               (UNIT * UNIT / LOGIT));
}
