#include "gomoku/analysis.h"

#include <stdlib.h>
#include <string.h>

void search_init(Search *search, const Rules *rules, const int8_t weights[WEIGHT_COUNT]) {
    board_init(&search->board, rules);
    nnue_init(&search->nnue, weights, &search->board);
    search->tuning = usual_tuning;
    search->table_mask = TABLE_SIZE - 1;
}

void search_forget(Search *search, Limits limits) {
    uint32_t size = TABLE_SIZE;
    while (size / 8 > limits.nodes)
        size /= 2;
    search->table_mask = size - 1;
    memset(search->table, 0, size * sizeof *search->table);
    memset(search->history, 0, sizeof search->history);
    memset(search->killers, 0, sizeof search->killers);
}

static int list_root_moves(Search *search, Candidate *moves) {
    const Board *board = &search->board;
    Side other = other_side(board->side);
    Outlook outlook;
    int guess = nnue_value(&search->nnue, board->side, &outlook);
    MoveList list;
    list_moves(search, &outlook, &list);
    Candidate only = {NO_CELL, .score = guess};
    if (count_fives(board, board->side))
        only = (Candidate){(uint16_t)find_threat(board, board->side, MAKES_FIVE), .score = WON - 1};
    else if (count_fives(board, other))
        only.cell = (uint16_t)find_threat(board, other, MAKES_FIVE);
    else if (can_make(board, board->side, MAKES_OPEN_FOUR))
        only = (Candidate){(uint16_t)find_threat(board, board->side, MAKES_OPEN_FOUR),
                           .score = WON - 3};
    else if (list.count == 0)
        only.cell = (uint16_t)middle_cell(board);
    int count = 0;
    if (only.cell != NO_CELL)
        moves[count++] = only;
    while (only.cell == NO_CELL && next_move(&list, &moves[count]))
        count++;
    return count;
}

static void move_to_front(Candidate *moves, int index) {
    Candidate best = moves[index];
    for (; index > 0; index--)
        moves[index] = moves[index - 1];
    moves[0] = best;
}

/* The score is likely to be near the last, and a narrow window is cheaper. */
static void search_favourite(Search *search, Candidate *move, int depth) {
    for (int window = depth > PLY && abs(move->score) < SURE ? search->tuning.aspiration : 2 * WON;;
         window *= 3) {
        int alpha = move->score - window < -WON ? -WON : move->score - window;
        int beta = move->score + window > WON ? WON : move->score + window;
        int score = search_move(search, move->cell, alpha, beta, depth, 0, true);
        if (search->stopped)
            return;
        move->score = score;
        move->sharp = true;
        if (score > alpha && score < beta)
            return;
    }
}

static void search_round(Search *search, Analysis *analysis, int slack) {
    Candidate *moves = analysis->moves;
    int depth = analysis->depth++ * PLY;
    search_favourite(search, &moves[0], depth);
    for (int i = 1; i < analysis->count && !search->stopped; i++) {
        int best = moves[0].score;
        int floor = depth == 0 ? -WON : abs(best) < SURE ? best - slack : best;
        /* A move that was within the slack has earned a full search. */
        int reduction = slack && moves[i].sharp && depth > 2 * PLY
                            ? 0
                            : reduction_for(search, &moves[i], i, depth) - search->tuning.pv_relief;
        bool hopeless = moves[i].score < -SURE || (best > -SURE && !moves[i].sharp &&
                                                   depth - reduction < -search->tuning.prune_depth);
        int score = depth > 0 && hopeless ? floor
                                          : search_move(search, moves[i].cell, floor, WON, depth,
                                                        reduction > 0 ? reduction : 0, depth == 0);
        if (search->stopped)
            return;
        moves[i].sharp = score > floor;
        if (moves[i].sharp || score < moves[i].score)
            moves[i].score = score;
        if (moves[i].score > best)
            move_to_front(moves, i);
    }
}

/* A round that is cut short leaves older scores behind it, which are worth more only if the
 * favourite has just been found to lose. */
static void settle_scores(Analysis *analysis) {
    Candidate *moves = analysis->moves;
    for (int i = 1; i < analysis->count && moves[0].score < -SURE; i++)
        if (moves[i].score > moves[0].score)
            move_to_front(moves, i);
    for (int i = 1; i < analysis->count; i++)
        if (moves[i].score >= moves[0].score)
            moves[i].score = moves[0].score - 1;
}

static void set_limits(Search *search, Limits limits) {
    search->most_nodes = limits.nodes ? limits.nodes : UINT64_MAX;
    search->stopped = search->nodes >= search->most_nodes;
}

void analyze_position(Search *search, const Position *position, Limits limits, int slack,
                      Analysis *analysis) {
    enum { DEEPEST = 100, ROUNDS_TO_BE_SURE = 3 };
    board_load(&search->board, position);
    nnue_load(&search->nnue, &search->board);
    analysis->count = list_root_moves(search, analysis->moves);
    analysis->depth = 0;
    search->nodes = 0;
    if (analysis->moves[0].score > SURE)
        return;
    /* The first round is always finished, so that every move has a score. */
    Timer timer = search->timer;
    search->timer = (Timer){0};
    set_limits(search, (Limits){0});
    search_round(search, analysis, slack);
    search->timer = timer;
    set_limits(search, limits);
    if (timer.is_late && analysis->count == 1)
        return;
    for (int sure = 0; sure < ROUNDS_TO_BE_SURE && analysis->depth < DEEPEST && !search->stopped;
         sure = abs(analysis->moves[0].score) > SURE ? sure + 1 : 0)
        search_round(search, analysis, slack);
    settle_scores(analysis);
}

void score_other_moves(Search *search, Analysis *analysis) {
    const Board *board = &search->board;
    bool listed[CELLS] = {0};
    for (int i = 0; i < analysis->count; i++)
        listed[analysis->moves[i].cell] = true;
    set_limits(search, (Limits){0});
    int most = analysis->moves[0].score - LOGIT;
    for (Cell cell = board->first; cell < board->end; cell++) {
        if (board->owner[cell] != NOBODY || listed[cell])
            continue;
        int score = search_move(search, cell, -WON, WON, 0, 0, true);
        analysis->moves[analysis->count++] =
            (Candidate){(uint16_t)cell, .score = score < most ? score : most};
    }
}

/* The logistic curve, in arithmetic that rounds alike everywhere. Its ends are stretched, so that
 * a float can still tell a near win from a nearer. */
float chance_of_score(int score) {
    enum { SQUARINGS = 6, KNEE = 8 * LOGIT, STRETCH = 64 };
    double lead = abs(score) < KNEE ? abs(score) : KNEE + (double)(abs(score) - KNEE) / STRETCH;
    double odds = 1 + lead / (LOGIT << SQUARINGS);
    for (int i = 0; i < SQUARINGS; i++)
        odds *= odds;
    return (float)((score > 0 ? odds : 1) / (1 + odds));
}
