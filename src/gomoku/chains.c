#include "gomoku/chains.h"

enum { SMALL_TABLE = 1 << 10, FEW_NODES = 20000 };

typedef struct {
    Board board;
    Findings table[SMALL_TABLE];
} Scratch;

static ThreatSearch begin(Scratch *scratch, const Rules *rules, const Position *position) {
    board_init(&scratch->board, rules);
    board_load(&scratch->board, position);
    for (int i = 0; i < SMALL_TABLE; i++)
        scratch->table[i] = (Findings){0};
    return (ThreatSearch){&scratch->board, scratch->table, SMALL_TABLE, .nodes_left = FEW_NODES};
}

Chain find_chain(const Rules *rules, const Position *position, Move first) {
    Chain best = {0};
    if (first != NO_MOVE && best_line_through(rules, position, position->to_move, first) < FOUR)
        return best;
    Scratch scratch;
    ThreatSearch search = begin(&scratch, rules, position);
    uint16_t cells[MOST_MOVES] = {(uint16_t)cell_of(&scratch.board, first)};
    int count = first == NO_MOVE ? list_threats(&scratch.board, position->to_move,
                                                MAKES_FIVE | MAKES_FOUR, cells)
                                 : 1;
    for (int i = 0; i < count; i++) {
        uint16_t line[2 * LONGEST_CHAIN];
        search.nodes_left = FEW_NODES;
        int plies = chain_from(&search, cells[i], line);
        if (plies == 0 || (best.moves && best.moves <= (plies + 1) / 2))
            continue;
        best = (Chain){(plies + 1) / 2, .length = plies > 1 ? plies - 2 : 1};
        for (int ply = 0; ply < best.length; ply++)
            best.line[ply] = move_of(&scratch.board, line[ply]);
    }
    return best;
}

bool all_else_loses(const Rules *rules, const Position *position, Move move) {
    Scratch scratch;
    ThreatSearch search = begin(&scratch, rules, position);
    Board *board = &scratch.board;
    bool lost = true;
    for (Move other = 0; other < rules->places && lost; other++) {
        if (other == move || position->owner[other] != NOBODY)
            continue;
        if (board->threats[board->side][cell_of(board, other)] == MAKES_FIVE)
            return false;
        board_play(board, cell_of(board, other));
        lost = prove_attack(&search, 0);
        board_undo(board);
    }
    return lost;
}
