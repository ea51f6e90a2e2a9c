/* Alpha-beta with a table of bounds. What makes it quick is the Erdos-Selfridge criterion, which
 * shows early that a side can no longer win. */
#include "inarow/search.h"

#include <string.h>

Search *search_for(const Rules *rules, Cache *cache, Error *error) {
    Grid grid = grid_of(rules);
    Search *search = cache_block(cache, rules->game, sizeof *search);
    if (search && search->columns == rules->columns && search->grid.all == grid.all &&
        memcmp(search->grid.shapes, grid.shapes, sizeof grid.shapes) == 0)
        return search;
    if (search && search->columns != 0) {
        cache_free(cache);
        search = cache_block(cache, rules->game, sizeof *search);
    }
    if (!search) {
        (void)out_of_memory(error);
        return NULL;
    }
    search->columns = rules->columns;
    search->grid = grid;
    symmetries_build(rules, &search->symmetries);
    return search;
}

/* A shape that is still possible weighs 2^-missing, here in sixteenths. */
enum { CERTAIN = 16 };

/* Returns the weight of the shapes that the side to move could still make, and adds the weight of
 * each to its open squares. */
static int potential(const Grid *grid, Bitboard board, int *urgency) {
    int total = 0;
    for (int i = 0; i < grid->shape_count; i++) {
        if (grid->shapes[i] & board.theirs)
            continue;
        Squares missing = grid->shapes[i] & ~board.mine;
        int weight = CERTAIN >> count_squares(missing);
        total += weight;
        while (missing)
            urgency[take_square(&missing)] += weight;
    }
    return total;
}

static int take_most_urgent(Squares *candidates, const int *urgency) {
    Squares rest = *candidates;
    int best = take_square(&rest);
    while (rest) {
        int square = take_square(&rest);
        if (urgency[square] > urgency[best])
            best = square;
    }
    *candidates &= ~(1U << best);
    return best;
}

/* Bounds for a position in which nobody is about to win. A defender who moves next holds any
 * potential under 1, and one who moves second holds any under 1/2. */
static Bounds first_bounds(const Grid *grid, Bitboard board, int open, int *urgency) {
    bool may_win = 2 * potential(grid, board, urgency) >= CERTAIN && open >= 3;
    bool may_lose = potential(grid, after_passing(board), urgency) >= CERTAIN && open >= 4;
    return (Bounds){.least = (int8_t)(may_lose ? 3 - open : 0),
                    .most = (int8_t)(may_win ? open - 2 : 0),
                    .used = true};
}

/* For a true score S, and alpha < beta, the result R means:
 *
 *     S <= alpha          S <= R <= alpha
 *     alpha < S < beta    R == S
 *     beta <= S           beta <= R <= S
 */
static int negamax(Search *search, Bitboard board, int alpha, int beta) {
    const Grid *grid = &search->grid;
    Squares candidates = open_squares(grid, board);
    int open = count_squares(candidates);
    if (open == 0 || finishing_squares(grid, board))
        return open;
    Squares threats = finishing_squares(grid, after_passing(board));
    if (count_squares(threats) > 1)
        return 1 - open;
    if (threats)
        return -negamax(search, after_claiming(board, take_square(&threats)), -beta, -alpha);

    int urgency[MAX_SQUARES] = {0};
    Bounds bounds = first_bounds(grid, board, open, urgency);
    bounds.key = canonical_key(&search->symmetries, board);
    Bounds *stored = &search->bounds[slot_of_key(bounds.key, BOUNDS_BITS)];
    if (stored->used && stored->key == bounds.key)
        bounds = *stored;
    if (bounds.least >= beta || bounds.least == bounds.most)
        return bounds.least;
    if (bounds.most <= alpha)
        return bounds.most;
    alpha = bounds.least > alpha ? bounds.least : alpha;
    beta = bounds.most < beta ? bounds.most : beta;

    int best = alpha;
    while (candidates && best < beta) {
        Bitboard next = after_claiming(board, take_most_urgent(&candidates, urgency));
        int score = -negamax(search, next, -beta, -best);
        best = score > best ? score : best;
    }
    if (best > alpha)
        bounds.least = (int8_t)best;
    if (best < beta)
        bounds.most = (int8_t)best;
    *stored = bounds;
    return best;
}

int score_after(Search *search, Bitboard board, int square) {
    if (finishing_squares(&search->grid, board) >> square & 1)
        return count_squares(open_squares(&search->grid, board));
    return -negamax(search, after_claiming(board, square), -MAX_SQUARES - 1, MAX_SQUARES + 1);
}

bool can_force_win(Search *search, Bitboard board) {
    return negamax(search, board, 0, 1) > 0;
}
