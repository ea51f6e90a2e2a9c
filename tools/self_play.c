#include "self_play.h"

#include <stdlib.h>

static int draw_near(int middle, int spread, int size, Random *random) {
    int drawn = middle - spread + (int)random_below(random, 2 * (uint32_t)spread + 1);
    return drawn < 0 ? -drawn : drawn < size ? drawn : 2 * (size - 1) - drawn;
}

static void scatter_stones(const Rules *rules, Random *random, History *opening) {
    Point middle;
    middle.column = 1 + (int)random_below(random, (uint32_t)rules->columns - 2);
    middle.row = 1 + (int)random_below(random, (uint32_t)rules->rows - 2);
    int spread = 2 + (int)random_below(random, 3);
    int stones = 1 + (int)random_below(random, 6);
    bool taken[MOST_MOVES] = {0};
    opening->first = opening->count = 0;
    while (opening->count < stones) {
        int column = draw_near(middle.column, spread, rules->columns, random);
        Move move =
            square_at(rules, (Point){column, draw_near(middle.row, spread, rules->rows, random)});
        if (!taken[move])
            opening->moves[opening->count++] = (uint16_t)move;
        taken[move] = true;
    }
}

void draw_opening(Search *search, Limits limits, int widest_score, Random *random,
                  History *opening) {
    const Rules *rules = search->board.rules;
    Analysis analysis;
    /* An untrained network may call no opening even, so the demand eases. */
    for (int tries = 0; tries == 0 || abs(analysis.moves[0].score) > widest_score + tries;
         tries++) {
        scatter_stones(rules, random, opening);
        Position position = position_before(rules, opening, opening->count);
        analyze_position(search, &position, limits, 0, &analysis);
    }
}
