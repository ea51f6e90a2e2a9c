/* The openings of each square game, against the fastest of three plain searches. */
#include <stdlib.h>
#include <string.h>

#include "alphabeta.h"
#include "bench.h"
#include "core/registry.h"
#include "core/solver.h"
#include "inarow/inarow.h"
#include "literal/minimax.h"

/* Every method starts from an empty table each time. */
typedef struct {
    Rules rules;
    Position start;
    Valuation valuation;
    int scores[MAX_SQUARES]; /* by the latest plain search */
    bool gave_up;
} Openings;

static void solver(void *context) {
    Openings *openings = context;
    Cache cache = {0};
    Error error;
    require(
        value_position(&openings->rules, &openings->start, &cache, &openings->valuation, &error),
        error.message);
    cache_free(&cache);
}

static void memoised_minimax(void *context) {
    Openings *openings = context;
    Minimax minimax = minimax_new(&openings->rules);
    require(minimax.memo, "out of memory");
    number_squares(&openings->rules, minimax.powers);
    Bitboard board = bitboard_of(&openings->rules, &openings->start, 0);
    for (Squares open = open_squares(&minimax.grid, board); open;) {
        int square = take_square(&open);
        openings->scores[square] = -minimax_score(&minimax, after_claiming(board, square));
    }
    free(minimax.memo);
}

static void search_openings(Openings *openings, bool with_table) {
    enum { MOST_POSITIONS = 30000000 };
    AlphaBeta search = alphabeta_new(&openings->rules, with_table);
    search.positions_left = MOST_POSITIONS;
    Bitboard board = bitboard_of(&openings->rules, &openings->start, 0);
    for (Squares open = open_squares(&search.grid, board); open;) {
        int square = take_square(&open);
        openings->scores[square] =
            -alphabeta_score(&search, after_claiming(board, square), MAX_SQUARES);
    }
    openings->gave_up = search.positions_left < 0;
    free(search.table);
}

static void alphabeta(void *openings) {
    search_openings(openings, false);
}

static void alphabeta_with_table(void *openings) {
    search_openings(openings, true);
}

static void require_agreement(const Openings *openings) {
    int open = count_owned(&openings->rules, &openings->start, NOBODY);
    for (Move move = 0; move < openings->rules.places; move++) {
        int score = openings->scores[move];
        Evaluation ours = openings->valuation.of[move];
        require(!is_legal(&openings->rules, &openings->start, move) ||
                    score == (ours.least - DRAW) * (open + 1 - ours.plies),
                "the openings' values differ");
    }
}

static void bench_openings(const Game *game) {
    static const struct {
        const char *name;
        Work *work;
    } methods[] = {{"alpha-beta with a table", alphabeta_with_table},
                   {"memoised minimax", memoised_minimax},
                   {"alpha-beta", alphabeta}};
    Openings openings = {.rules = rules_named(game->id, "")};
    openings.start = position_start(&openings.rules, 0);
    double seconds = seconds_for(solver, &openings);
    const char *fastest = NULL;
    double baseline = 0;
    for (int i = 0; i < COUNT_OF(methods); i++) {
        memset(openings.scores, 1, sizeof openings.scores); /* no real score */
        openings.gave_up = false;
        double taken = seconds_for(methods[i].work, &openings);
        if (!openings.gave_up)
            require_agreement(&openings);
        if (fastest && taken >= baseline)
            continue;
        require(!openings.gave_up, "a search gave up while it might have been the fastest");
        fastest = methods[i].name;
        baseline = taken;
    }
    report(short_printf("Value the openings of %s", game->title).chars, seconds, baseline,
           short_printf("%s as %s", times_as_fast(seconds, baseline).chars, fastest).chars);
}

void bench_squares(void) {
    for (int i = 0; game_at(i); i++)
        if (game_at(i)->mechanics == &inarow_mechanics)
            bench_openings(game_at(i));
}
