/* Four-in-a-Row behind the game interface: its referee and its help. */
#include "four/four.h"

#include "four/rack.h"
#include "lines/lines.h"

static bool is_supported(const Rules *rules, const Position *position, Move square) {
    return square < rules->columns || position->owner[square - rules->columns] != NOBODY;
}

/* Playouts ask after every move, so the plain question is put to bit sets. */
static bool has_won(const Rules *rules, const Position *position, Side side, bool *winning) {
    if (winning)
        return has_shape(rules, position, side, winning);
    Rack rack = rack_of(rules->columns, rules->rows);
    Discs discs = discs_of(&rack, position);
    return has_four(&rack, side == position->to_move ? discs.mine : discs.theirs);
}

static const Referee referee = {
    .allows = is_supported,
    .has_won = has_won,
    .find_threats = find_finishing_squares,
    .find_route = find_nearest_shape,
};

static const Mechanics mechanics = {&referee,     &four_boards,  &four_notation,
                                    &four_speech, &four_players, &four_solver};

const Game four_in_a_row = {
    .id = "four-in-a-row",
    .title = "Four-in-a-Row",
    .tagline = "Drop discs into the columns, and line up four of yours.",
    .mechanics = &mechanics,
    .preset = "size 7x6",
    .data = "four/book.bin",
    .sample = "d d e c c e d f e d c b",
    .tutorial = &four_tutorial,
    .rules = "The board stands upright, with 7 columns and 6 rows. Red starts the first game, and "
             "then you take turns to start.\n"
             "On your turn, drop one disc into a column that is not full. It falls to the lowest "
             "empty square.\n"
             "Four of your discs in a row, a column or a diagonal win. A full board without four "
             "in a row is a draw.",
    .origins =
        "Howard Wexler and Ned Strongin made this game popular, and from 1974 Milton Bradley sold "
        "it as Connect Four. It belongs to the family of Tic-Tac-Toe and Gomoku. Falling is what "
        "sets it apart: you cannot take a square until the one below it is filled.\n"
        "In 1988 James Allen and Victor Allis each solved it, separately. The first player can "
        "always win, but only by starting in the middle column. The two columns beside it draw, "
        "and the rest lose. John Tromp later solved many other sizes.",
};
