/* Gomoku behind the game interface: its referee, its notation and its help. */
#include "gomoku/gomoku.h"

#include "gomoku/pattern.h"

/* Every move asks, and counting runs from the stones is quicker than trying every shape. */
static bool has_won(const Rules *rules, const Position *position, Side side, bool *winning) {
    if (winning)
        return has_shape(rules, position, side, winning);
    for (Move stone = 0; stone < rules->places; stone++) {
        for (int ray = 1; ray < RAYS && position->owner[stone] == side; ray += 2) {
            int run = 1 + count_run(rules, position, stone, ray);
            if (run >= rules->variant[LINE] &&
                (!rules->variant[EXACT] ||
                 run + count_run(rules, position, stone, ray - 1) == rules->variant[LINE]))
                return true;
        }
    }
    return false;
}

static const Referee referee = {
    .has_won = has_won,
    .find_threats = find_finishing_squares,
    .find_route = find_nearest_shape,
};

static const Notation notation = {
    .side_ids = {"black", "white"},
    .side_names = {"Black", "White"},
    .points_per_move = 1,
    .runs_together = true,
    .naming = &by_coordinates,
    .points_of = points_of_square,
    .locate = locate_square,
    .frame = frame_of_squares,
    .style = "stones",
};

static const Mechanics mechanics = {&referee,       &gomoku_boards,  &notation,
                                    &gomoku_speech, &gomoku_players, &gomoku_solver};

const Game gomoku = {
    .id = "gomoku",
    .title = "Gomoku",
    .tagline = "Place stones on a big board, and line up five of yours.",
    .mechanics = &mechanics,
    .preset = "size 15 line 5 exact no",
    .data = "gomoku/weights.bin",
    .sample = "h8 i9 g9 i7 i8 g8 f10 j8 h10 h6 e11 d12 g10 i10 f8 k9",
    .tutorial = &gomoku_tutorial,
    .rules = "The board has 15 lines each way. Black starts the first game, and then you take "
             "turns to start.\n"
             "On your turn, place one stone on any empty point, where two lines cross. Stones "
             "never move.\n"
             "Five of your stones in a row win: across, up or along a diagonal. Six or more win "
             "too. A full board without five in a row is a draw.",
    .origins =
        "Gomoku comes from East Asia, where it has been played for centuries with the board and "
        "stones of Go. Its Japanese name, gomoku narabe, means five pieces in a row.\n"
        "Whoever starts has a big advantage, and in 1994 Victor Allis showed by computer that "
        "they can always win. So experts begin from stones that make the game even, or play "
        "Renju, which forbids some of Black's best moves.",
};
