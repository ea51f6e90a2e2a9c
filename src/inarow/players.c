/* How each level of the square games weighs its moves. */
#include "inarow/players.h"

#include <stdlib.h>
#include <string.h>

const Level inarow_levels[] = {
    {"easy", "Easy", "It takes any open square, with no plan.",
     "#9fd8f0 tuft head eyes beak blush"},
    {"medium", "Medium", "It wins when it can and usually blocks you, but sometimes forgets.",
     "#e0b072 head floppy-ears muzzle eyes nose"},
    {"aggressive", "Aggressive", "It blocks when it must, and otherwise builds its fullest line.",
     "#c9705a horns head eyes brows snout"},
    {"hard", "Hard", "It sees to the end of the game and sets traps, so a draw is the prize.",
     "#e8edf2 ear-tufts head wide-eyes beak"},
};

enum { MEDIUM_RANDOM_PERCENT = 19 };

/* With more squares open than this, a trap is judged TRAP_PLIES ahead, not to the end. */
enum { FULL_TRAP_SQUARES = 12, TRAP_PLIES = 4 };

static void add_weight(Choice *choice, Squares squares, uint32_t weight) {
    while (squares) {
        choice->weight[take_square(&squares)] += weight;
        choice->total += weight;
    }
}

static Choice any_of(Squares squares) {
    Choice choice = {{0}, 0};
    add_weight(&choice, squares, 1);
    return choice;
}

static Choice medium_choice(const Grid *grid, Bitboard board) {
    Squares wins = finishing_squares(grid, board);
    if (wins)
        return any_of(wins);
    /* Two plies of search see only the opponent's wins in one. They single out the block of a
     * lone threat; against none or several, all moves look alike. */
    Squares open = open_squares(grid, board);
    Squares threats = finishing_squares(grid, after_passing(board));
    if (count_squares(threats) != 1)
        return any_of(open);
    Choice choice = {{0}, 0};
    add_weight(&choice, open, MEDIUM_RANDOM_PERCENT);
    add_weight(&choice, threats, (100 - MEDIUM_RANDOM_PERCENT) * (uint32_t)count_squares(open));
    return choice;
}

static Choice aggressive_choice(const Grid *grid, Bitboard board) {
    Squares threats = finishing_squares(grid, after_passing(board));
    if (threats && !finishing_squares(grid, board))
        return any_of(threats);
    Squares fullest = open_squares(grid, board);
    int fewest_missing = MAX_SQUARES;
    for (int i = 0; i < grid->shape_count; i++) {
        Squares missing = grid->shapes[i] & ~board.mine;
        int count = count_squares(missing);
        if ((missing & board.theirs) || count > fewest_missing)
            continue;
        fullest = count < fewest_missing ? missing : fullest | missing;
        fewest_missing = count;
    }
    return any_of(fullest);
}

static double chance_after_medium(Search *search, Bitboard board, int horizon);

/* Hard's chance of beating Medium from a position that it has not lost. It counts the wins that
 * become forced before only `horizon` squares are open. */
static double best_chance(Search *search, Bitboard board, int horizon) {
    if (can_force_win(search, board))
        return 1;
    Squares open = open_squares(&search->grid, board);
    if (count_squares(open) <= horizon + 1)
        return 0;
    double best = 0;
    while (open) {
        double chance =
            chance_after_medium(search, after_claiming(board, take_square(&open)), horizon);
        best = chance > best ? chance : best;
    }
    return best;
}

/* The same with Medium to move; -1 if Medium could force a win, so Hard never comes here. Sums are
 * made on the canonical image, so that rounding is the same whether or not the table had it. */
static double chance_after_medium(Search *search, Bitboard board, int horizon) {
    uint32_t key = canonical_key(&search->symmetries, board);
    Trap *stored = &search->traps[slot_of_key(key, TRAP_BITS)];
    if (stored->used && stored->key == key && stored->horizon == horizon)
        return stored->chance;
    board = bitboard_of_key(key);
    double chance = -1;
    if (!can_force_win(search, board)) {
        Choice replies = medium_choice(&search->grid, board);
        chance = 0;
        for (int square = 0; square < MAX_SQUARES; square++)
            if (replies.weight[square])
                chance += (double)replies.weight[square] / replies.total *
                          best_chance(search, after_claiming(board, square), horizon);
    }
    *stored = (Trap){key, (uint8_t)horizon, true, chance};
    return chance;
}

static Squares best_traps(Search *search, Bitboard board, Squares drawing) {
    const double tie = 1e-9;
    int open = count_squares(open_squares(&search->grid, board));
    int horizon = open > FULL_TRAP_SQUARES ? open - TRAP_PLIES : 0;
    Squares best = 0;
    double most = -1;
    while (drawing) {
        int square = take_square(&drawing);
        double chance = chance_after_medium(search, after_claiming(board, square), horizon);
        if (chance > most + tie) {
            most = chance;
            best = 0;
        }
        if (chance >= most - tie)
            best |= 1U << square;
    }
    return best;
}

static Choice hard_choice(Search *search, Bitboard board) {
    Squares best = 0;
    int top = -MAX_SQUARES;
    for (Squares open = open_squares(&search->grid, board); open;) {
        int square = take_square(&open);
        int score = score_after(search, board, square);
        if (score > top) {
            top = score;
            best = 0;
        }
        if (score == top)
            best |= 1U << square;
    }
    return any_of(top == 0 && count_squares(best) > 1 ? best_traps(search, board, best) : best);
}

Choice level_choice(Search *search, Bitboard board, int level) {
    switch (level) {
    case INAROW_HARD:
        return hard_choice(search, board);
    case INAROW_AGGRESSIVE:
        return aggressive_choice(&search->grid, board);
    case INAROW_MEDIUM:
        return medium_choice(&search->grid, board);
    default:
        return any_of(open_squares(&search->grid, board));
    }
}

bool inarow_weigh_moves(const Rules *rules, const Position *position, int level, Cache *cache,
                        uint32_t *weights, Error *error) {
    Search *search = search_for(rules, cache, error);
    if (!search)
        return false;
    Choice choice = level_choice(search, bitboard_of(rules, position, position->to_move), level);
    memcpy(weights, choice.weight, (size_t)rules->places * sizeof *weights);
    return true;
}

bool inarow_value_moves(const Rules *rules, const Position *position, Limits limits, Cache *cache,
                        Evaluation *values, Error *error) {
    (void)limits;
    Search *search = search_for(rules, cache, error);
    if (!search)
        return false;
    Bitboard board = bitboard_of(rules, position, position->to_move);
    Squares rest = open_squares(&search->grid, board);
    int open = count_squares(rest);
    while (rest) {
        int square = take_square(&rest);
        int score = score_after(search, board, square);
        values[square] =
            score == 0 ? proven(DRAW, open) : proven(score > 0 ? WIN : LOSS, open + 1 - abs(score));
    }
    return true;
}
