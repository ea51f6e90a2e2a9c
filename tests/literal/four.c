#include "literal/four.h"

static bool is_movers(const LiteralRack *rack, int column, int row) {
    return column >= 0 && column < rack->columns && row >= 0 && row < rack->height[column] &&
           rack->owner[column][row] == rack->to_move;
}

bool literal_drop(LiteralRack *rack, int column) {
    static const int steps[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    int row = rack->height[column]++;
    rack->owner[column][row] = rack->to_move;
    bool four = false;
    for (int way = 0; way < 4; way++) {
        int run = 1;
        for (int sign = -1; sign <= 1; sign += 2)
            for (int i = sign; is_movers(rack, column + i * steps[way][0], row + i * steps[way][1]);
                 i += sign)
                run++;
        four |= run >= 4;
    }
    rack->to_move = 1 - rack->to_move;
    rack->empty--;
    return four;
}

void literal_lift(LiteralRack *rack, int column) {
    rack->height[column]--;
    rack->to_move = 1 - rack->to_move;
    rack->empty++;
}

static int minimax(LiteralRack *rack, int alpha, int beta) {
    if (rack->empty == 0)
        return 0;
    for (int column = 0; column < rack->columns && alpha < beta; column++) {
        if (rack->height[column] == rack->rows)
            continue;
        bool won = literal_drop(rack, column);
        int score = won ? 1 + rack->empty / 2 : -minimax(rack, -beta, -alpha);
        literal_lift(rack, column);
        alpha = score > alpha ? score : alpha;
    }
    return alpha;
}

int literal_score(LiteralRack *rack) {
    return minimax(rack, -1 - rack->empty, 1 + rack->empty);
}
