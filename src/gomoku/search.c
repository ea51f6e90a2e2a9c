#include "gomoku/search.h"

#include <stdlib.h>

#define VALUE(name, value) value,
const Tuning usual_tuning = {TUNING(VALUE)};

enum {
    AT_MOST = 1,
    AT_LEAST = 2,
    HIGHEST_GUESS = 16 * LOGIT,
    LIKELY_WIN = 2 * HIGHEST_GUESS,
    MOST_FOURS = 12
};

/* One position of the search. */
typedef struct {
    int alpha;
    int beta;
    int depth;
    bool cut; /* it is expected to fail high */
    bool pv;
    bool threatened; /* by an open three */
    int guess;
    Outlook outlook;
    int best;
    Cell best_cell;
    int tried;
} Node;

static int search_position(Search *search, int alpha, int beta, int depth, bool cut);

static void play(Search *search, Cell cell) {
    enum { NODES_BETWEEN_LOOKS = 1024 };
    __builtin_prefetch(&search->table[key_after(&search->board, cell) & search->table_mask]);
    board_play(&search->board, cell);
    if (++search->nodes >= search->most_nodes ||
        (search->nodes % NODES_BETWEEN_LOOKS == 0 && search->timer.is_late &&
         search->timer.is_late(search->timer.context)))
        search->stopped = true;
}

/* The points that make a four and are in line with the last one. */
static int list_sequels(const Board *board, uint16_t *cells) {
    int count = 0;
    for (int i = board->played[board->ply - 2].changed; i < board->played[board->ply - 1].changed;
         i++) {
        uint16_t cell = board->changes[i].cell;
        if (board->threats[board->side][cell] & MAKES_FOUR & ~MAKES_LONE_FOUR)
            cells[count++] = cell;
    }
    return count;
}

/* A quick look for a win by fours, each of which builds on the last. Returns its score, or 0. */
static int win_by_fours(Search *search, int made) {
    Board *board = &search->board;
    Side side = board->side;
    int against = count_fives(board, other_side(side));
    if (!against && can_make(board, side, MAKES_OPEN_FOUR))
        return WON - board->ply - 3;
    if (against > 1 || made == MOST_FOURS || board->ply + 2 > MOST_PLIES ||
        !can_make(board, side, MAKES_FOUR & ~MAKES_LONE_FOUR))
        return 0;
    uint16_t cells[MOST_MOVES];
    int count;
    if (against) {
        cells[0] = (uint16_t)find_threat(board, other_side(side), MAKES_FIVE);
        count = board->threats[side][cells[0]] & MAKES_FOUR ? 1 : 0;
    } else {
        count = made ? list_sequels(board, cells)
                     : list_threats(board, side, MAKES_FOUR & ~MAKES_LONE_FOUR, cells);
    }
    int score = 0;
    for (int i = 0; i < count && !score && !search->stopped; i++) {
        if (board->threats[side][cells[i]] == MAKES_OPEN_FOUR)
            return WON - board->ply - 3;
        play(search, cells[i]);
        play(search, find_threat(board, side, MAKES_FIVE));
        score = win_by_fours(search, made + 1);
        board_undo(board);
        board_undo(board);
    }
    return score;
}

int list_cells(const Board *board, uint16_t *cells) {
    if (can_make(board, other_side(board->side), MAKES_OPEN_FOUR))
        return list_fours(board, cells);
    int count = 0;
    for (Cell cell = board->first; cell < board->end; cell++) {
        cells[count] = (uint16_t)cell;
        count += is_near_stones(board, cell);
    }
    return count;
}

void list_moves(const Search *search, const Outlook *outlook, MoveList *list) {
    const Board *board = &search->board;
    const int16_t *history = search->history[board->side];
    Cell killer = search->killers[board->ply];
    Tuning tuning = search->tuning;
    list->count = list_cells(board, list->cells);
    nnue_rate(&search->nnue, board->side, outlook, list->cells, list->count, list->ratings);
    for (int i = 0; i < list->count; i++)
        list->ratings[i] =
            (int16_t)(list->ratings[i] + (history[list->cells[i]] * tuning.history_weight >> 10) +
                      (list->cells[i] == killer) * tuning.killer_bonus);
    list->top = INT16_MIN;
}

/* Most nodes need only a move or two, so the list is not sorted. */
bool next_move(MoveList *list, Candidate *move) {
    if (list->count == 0)
        return false;
    int16_t best = INT16_MIN;
    for (int i = 0; i < list->count; i++)
        best = (int16_t)(list->ratings[i] > best ? list->ratings[i] : best);
    int at = 0;
    while (list->ratings[at] != best)
        at++;
    list->top = best > list->top ? best : list->top;
    *move = (Candidate){list->cells[at], .gap = list->top - best};
    list->cells[at] = list->cells[--list->count];
    list->ratings[at] = list->ratings[list->count];
    return true;
}

/* Near log2, in sixteenths. */
static int logarithm(int number) {
    int whole = 31 - __builtin_clz((unsigned)number);
    return 16 * whole + (16 * number >> whole) - 16;
}

int reduction_for(const Search *search, const Candidate *move, int rank, int depth) {
    const Tuning *tuning = &search->tuning;
    int reduction =
        move->gap * tuning->gap_slope / LOGIT + logarithm(rank + 1) * tuning->rank_slope / 16;
    return reduction + reduction * logarithm(1 + depth / PLY) * tuning->depth_slope / (16 * PLY);
}

/* The move has been played. */
static int search_reply(Search *search, int alpha, int beta, int depth, int reduction, bool first,
                        bool cut) {
    if (first)
        return -search_position(search, -beta, -alpha, depth, beta == alpha + 1 && !cut);
    int score = -search_position(search, -alpha - 1, -alpha, depth - reduction, true);
    if (score > alpha && reduction > 0 && depth > 0)
        score = -search_position(search, -alpha - 1, -alpha, depth, !cut);
    if (score > alpha && score < beta)
        score = -search_position(search, -beta, -alpha, depth, false);
    return score;
}

int search_move(Search *search, Cell cell, int alpha, int beta, int depth, int reduction,
                bool first) {
    play(search, cell);
    int score = search_reply(search, alpha, beta, depth, reduction, first, false);
    board_undo(&search->board);
    return score;
}

static int depth_after(const Search *search, const Node *node) {
    return node->depth - (node->threatened ? search->tuning.defence_cost : PLY);
}

/* Returns whether the node is settled. */
static bool try_move(Search *search, Node *node, Cell cell, int reduction) {
    play(search, cell);
    int score = search_reply(search, node->alpha, node->beta, depth_after(search, node), reduction,
                             node->tried == 0, node->cut);
    board_undo(&search->board);
    node->tried++;
    if (score > node->best)
        node->best = score;
    if (score > node->alpha) {
        node->alpha = score;
        node->best_cell = cell;
    }
    return score >= node->beta || search->stopped;
}

static void add_history(Search *search, Cell cell, int bonus) {
    enum { MOST = 4096 };
    int16_t *history = &search->history[search->board.side][cell];
    *history = (int16_t)(*history + bonus - *history * abs(bonus) / MOST);
}

static void note_cutoff(Search *search, int depth, Cell best, const uint16_t *failed, int count) {
    int bonus = depth < 8 * PLY ? depth : 8 * PLY;
    search->killers[search->board.ply] = (uint16_t)best;
    add_history(search, best, bonus);
    for (int i = 0; i < count; i++)
        add_history(search, failed[i], -bonus);
}

/* Whether a quiet move, searched so deep, is unlikely to make up the deficit. */
static bool is_futile(const Tuning *tuning, const Node *node, int depth) {
    int margin = tuning->futile_margin + (depth > 0 ? depth : 0) * tuning->futile_slope / PLY;
    return node->best > -SURE && !node->threatened && node->guess + margin <= node->alpha;
}

static void try_moves(Search *search, Node *node) {
    const Tuning *tuning = &search->tuning;
    const Board *board = &search->board;
    Cell known = node->best_cell;
    if (known != NO_CELL && try_move(search, node, known, 0))
        return;
    int depth = depth_after(search, node);
    int shift = node->cut ? tuning->cut_reduction : node->pv ? -tuning->pv_relief : 0;
    uint16_t failed[MOST_MOVES];
    failed[0] = (uint16_t)known;
    MoveList list;
    list_moves(search, &node->outlook, &list);
    for (Candidate move; next_move(&list, &move);) {
        if (move.cell == known)
            continue;
        bool forcing = board->threats[board->side][move.cell];
        int reduction = reduction_for(search, &move, node->tried, node->depth) + shift;
        int spare = node->best > -SURE ? tuning->prune_depth : tuning->desperate_depth;
        if (node->tried > 0 && depth - reduction < -spare) {
            /* With moves untried, a loss is only likely. */
            node->best = node->best < -SURE ? -LIKELY_WIN : node->best;
            break;
        }
        reduction -= forcing * tuning->threat_relief;
        if (!forcing && is_futile(tuning, node, depth - reduction))
            continue;
        failed[node->tried] = move.cell;
        if (try_move(search, node, move.cell, reduction > 0 ? reduction : 0)) {
            note_cutoff(search, node->depth, move.cell, failed, node->tried - 1);
            return;
        }
    }
    if (node->tried == 0)
        node->best = 0;
}

/* Whether the side to move is so far ahead that it need not look at its moves. */
static bool is_safely_ahead(Search *search, const Node *node) {
    const Tuning *tuning = &search->tuning;
    Board *board = &search->board;
    int lead = node->guess - node->beta;
    if (node->pv || node->threatened || abs(node->beta) > SURE)
        return false;
    if (lead >= tuning->ahead_margin + node->depth * tuning->ahead_slope / PLY)
        return true;
    if (lead < tuning->pass_margin || node->depth < 2 * PLY ||
        board->played[board->ply - 1].cell == NO_CELL)
        return false;
    play(search, NO_CELL);
    int score = -search_position(search, -node->beta, 1 - node->beta,
                                 node->depth * 3 / 4 - tuning->pass_reduction, false);
    board_undo(board);
    return score >= node->beta;
}

static void search_node(Search *search, Node *node, bool seen) {
    const Tuning *tuning = &search->tuning;
    int guess = nnue_value(&search->nnue, search->board.side, &node->outlook);
    node->guess = abs(guess) < HIGHEST_GUESS ? guess : guess > 0 ? HIGHEST_GUESS : -HIGHEST_GUESS;
    node->best = node->guess;
    if (node->depth <= 0 ? node->guess >= node->beta : is_safely_ahead(search, node))
        return;
    int win = seen ? 0 : win_by_fours(search, 0);
    if (win)
        node->best = win;
    if (win || node->depth <= 0 ||
        (!node->pv && node->alpha < SURE &&
         node->guess + tuning->behind_margin + node->depth * tuning->behind_slope / PLY <=
             node->alpha))
        return;
    if (node->best_cell == NO_CELL && node->depth > 3 * PLY)
        node->depth -= tuning->unknown_reduction;
    node->best = -WON;
    try_moves(search, node);
}

/* The table counts a win's distance from its own position. */
static int shifted(int score, int plies) {
    return score > SURE ? score + plies : score < -SURE ? score - plies : score;
}

static int search_open_position(Search *search, int alpha, int beta, int depth, bool cut) {
    Board *board = &search->board;
    TableEntry *entry = &search->table[board->key & search->table_mask];
    uint32_t check = (uint32_t)(board->key >> 42);
    bool found = entry->check == check && entry->bound;
    bool pv = beta > alpha + 1;
    int known = shifted(entry->score, -board->ply);
    if (found && (known > SURE || (!pv && entry->depth >= depth)) &&
        ((known >= beta && entry->bound & AT_LEAST) || (known <= alpha && entry->bound & AT_MOST)))
        return known;
    Node node = {alpha,
                 beta,
                 depth > 0 ? depth : 0,
                 cut,
                 pv,
                 .threatened = can_make(board, other_side(board->side), MAKES_OPEN_FOUR),
                 .best_cell = found && board->owner[entry->cell] == NOBODY ? entry->cell : NO_CELL};
    bool seen = found && entry->bound & AT_MOST && known < SURE;
    Accumulator earlier = nnue_update(&search->nnue, board);
    search_node(search, &node, seen);
    nnue_revert(&search->nnue, board, &earlier);
    if (!search->stopped && (depth > 0 || entry->depth < 2 * PLY))
        *entry = (TableEntry){
            check & 0x3FFFFF, (unsigned)node.best_cell & 0x3FF,
            (int16_t)shifted(node.best, board->ply), (unsigned)(depth > 0 ? depth : 0) & 0x3FFF,
            ((node.best < beta ? AT_MOST : 0) | (node.best > alpha || depth <= 0 ? AT_LEAST : 0)) &
                3};
    return node.best;
}

static int search_position(Search *search, int alpha, int beta, int depth, bool cut) {
    Board *board = &search->board;
    Side side = board->side;
    int against = count_fives(board, other_side(side));
    if (count_fives(board, side))
        return WON - board->ply - 1;
    if (against > 1)
        return -(WON - board->ply - 2);
    if (board->ply == MOST_PLIES || search->stopped)
        return 0;
    if (against) {
        play(search, find_threat(board, other_side(side), MAKES_FIVE));
        int score = -search_position(search, -beta, -alpha, depth, beta == alpha + 1 && !cut);
        board_undo(board);
        return score;
    }
    if (can_make(board, side, MAKES_OPEN_FOUR))
        return WON - board->ply - 3;
    if (can_make(board, side, MAKES_TWO_THREES | MAKES_FOUR_THREE) &&
        !can_make(board, other_side(side), MAKES_FOUR))
        return WON - board->ply - 5;
    if (alpha >= WON - board->ply - 5)
        return alpha;
    return search_open_position(search, alpha, beta, depth, cut);
}
