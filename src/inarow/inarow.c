/* The square games behind the game interface: their rules and their notation. */
#include "inarow/inarow.h"

#include "inarow/players.h"
#include "lines/lines.h"

static const Referee referee = {
    .has_won = has_shape,
    .find_threats = find_finishing_squares,
    .find_route = find_nearest_shape,
};

static const Notation notation = {
    .side_ids = {"x", "o"},
    .side_names = {"X", "O"},
    .points_per_move = 1,
    .naming = &by_coordinates,
    .points_of = points_of_square,
    .locate = locate_square,
    .frame = frame_of_squares,
};

static const Players players = {
    .levels = inarow_levels,
    .level_count = INAROW_LEVEL_COUNT,
    .named_count = INAROW_LEVEL_COUNT,
    .usual_level = INAROW_MEDIUM,
    .blocking_level = INAROW_MEDIUM,
    .shallow_level = INAROW_AGGRESSIVE,
    .best_level = INAROW_HARD,
    .summit = "Hard cannot be beaten, so a draw is the prize.",
    .weigh_moves = inarow_weigh_moves,
};

static const Solver solver = {
    .value_moves = inarow_value_moves,
    .method = "The board is small enough for the coach to follow the game to its end after any "
              "move. So when it says that a move wins, draws or loses, that is certain.\n"
              "It saves work in three ways. It treats turned and mirrored boards as one, it "
              "remembers positions that it has met, and it stops when a player has too few open "
              "lines left to force a win.",
    .simple_tactics = true,
    .self_play = &inarow_self_play,
};

const Mechanics inarow_mechanics = {&referee,       &inarow_boards, &notation,
                                    &inarow_speech, &players,       &solver};
