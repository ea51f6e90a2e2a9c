#include "gomoku/prover.h"

enum { DEEPEST = 20 };

static void play(ThreatSearch *search, Cell cell) {
    search->nodes_left -= search->nodes_left > 0;
    board_play(search->board, cell);
}

static bool must_stop(const ThreatSearch *search) {
    return search->nodes_left == 0 || search->board->ply + 2 > MOST_PLIES;
}

static Findings *findings_here(const ThreatSearch *search) {
    return &search->table[search->board->key & (search->table_size - 1)];
}

static bool has_failed(const ThreatSearch *search, int effort) {
    const Finding *failure = &findings_here(search)->failure;
    return failure->key == (search->board->key ^ search->skipped) && failure->effort >= effort;
}

static void note_failure(const ThreatSearch *search, int effort) {
    if (!must_stop(search))
        findings_here(search)->failure =
            (Finding){search->board->key ^ search->skipped, 0, (uint8_t)effort};
}

/* The side to move's threats of these kinds, or the one block that it has to make. */
static int list_attacks(const Board *board, unsigned threats, uint16_t *cells) {
    if (count_fives(board, other_side(board->side)))
        return list_threats(board, other_side(board->side), MAKES_FIVE, cells);
    int count = 0;
    for (unsigned kind = MAKES_OPEN_FOUR; kind; kind >>= 1)
        if (kind & threats && can_make(board, board->side, kind))
            count += list_threats(board, board->side, kind, cells + count);
    return count;
}

static int any_by_fours(ThreatSearch *search, int most);

static int after_four(ThreatSearch *search, Cell four, int most) {
    Board *board = search->board;
    Side attacker = board->side;
    uint8_t threat = board->threats[attacker][four];
    if (threat == MAKES_OPEN_FOUR)
        return 3;
    if (!(threat & MAKES_FOUR) || most == 1)
        return 0;
    play(search, four);
    play(search, find_threat(board, attacker, MAKES_FIVE));
    int plies = any_by_fours(search, most - 1);
    board_undo(board);
    board_undo(board);
    return plies ? plies + 2 : 0;
}

static int any_by_fours(ThreatSearch *search, int most) {
    const Board *board = search->board;
    if (count_fives(board, board->side))
        return 1;
    if (most == 0 || count_fives(board, other_side(board->side)) > 1 ||
        !can_make(board, board->side, MAKES_FOUR) || has_failed(search, 1 + most))
        return 0;
    uint16_t cells[MOST_MOVES];
    int count = list_attacks(board, MAKES_FOUR & ~search->skipped, cells);
    for (int i = 0; i < count && !must_stop(search); i++) {
        int plies = after_four(search, cells[i], most);
        if (plies)
            return plies;
    }
    note_failure(search, 1 + most);
    return 0;
}

int quickest_by_fours(ThreatSearch *search, int most) {
    int quickest = 0;
    for (int plies; most >= 0 && (plies = any_by_fours(search, most)); most = plies / 2 - 1)
        quickest = plies;
    return quickest;
}

int chain_from(ThreatSearch *search, Cell first, uint16_t line[2 * LONGEST_CHAIN]) {
    Board *board = search->board;
    Side attacker = board->side;
    uint8_t threat = board->threats[attacker][first];
    line[0] = (uint16_t)first;
    if (threat == MAKES_FIVE)
        return 1;
    if (count_fives(board, attacker) ||
        count_fives(board, other_side(attacker)) >
            (board->threats[other_side(attacker)][first] == MAKES_FIVE))
        return 0;
    int plies = 0;
    for (int most = LONGEST_CHAIN, found; most && (found = after_four(search, first, most));
         most = found / 2 - 1)
        plies = found;
    int made = 0;
    for (; made + 3 < plies; made += 2) {
        board_play(board, line[made]);
        line[made + 1] = (uint16_t)find_threat(board, attacker, MAKES_FIVE);
        board_play(board, line[made + 1]);
        uint16_t cells[MOST_MOVES];
        int last = list_attacks(board, MAKES_FOUR, cells) - 1;
        search->nodes_left = NODES_FOR_FOURS;
        while (last > 0 && !after_four(search, cells[last], (plies - made) / 2 - 1))
            last--;
        line[made + 2] = cells[last];
    }
    while (made-- > 0)
        board_undo(board);
    return plies;
}

static int attack_after(ThreatSearch *search, Cell defence, int depth) {
    play(search, defence);
    int plies = prove_attack(search, depth);
    board_undo(search->board);
    return plies;
}

/* An open three leaves only the points where either side would make a four: after any other the
 * attacker makes an open four. With no open three, every point is a defence. */
static int list_defences(const Board *board, uint16_t *cells) {
    Side attacker = other_side(board->side);
    if (count_fives(board, attacker))
        return list_threats(board, attacker, MAKES_FIVE, cells);
    int count = list_fours(board, cells);
    for (Cell cell = board->first; cell < board->end && !can_make(board, attacker, MAKES_OPEN_FOUR);
         cell++)
        if (board->owner[cell] == NOBODY &&
            !((board->threats[0][cell] | board->threats[1][cell]) & MAKES_FOUR))
            cells[count++] = (uint16_t)cell;
    return count;
}

/* In how many plies the side to move loses, whatever it does. */
static int prove_defence_fails(ThreatSearch *search, int depth) {
    const Board *board = search->board;
    int fives = count_fives(board, other_side(board->side));
    if (count_fives(board, board->side))
        return 0;
    if (fives > 1)
        return 2;
    /* If a pass holds, so will some move. */
    int longest = fives ? 1 : attack_after(search, NO_CELL, depth);
    uint16_t cells[MOST_MOVES];
    int count = longest ? list_defences(board, cells) : 0;
    for (int i = 0; i < count; i++) {
        int plies = attack_after(search, cells[i], depth);
        if (!plies)
            return 0;
        longest = plies > longest ? plies : longest;
    }
    return count ? longest + 1 : 0;
}

static int win_after(ThreatSearch *search, Cell cell, int depth) {
    if (search->board->threats[search->board->side][cell] == MAKES_FIVE)
        return 1;
    play(search, cell);
    int plies = prove_defence_fails(search, depth);
    board_undo(search->board);
    return plies && plies < UINT8_MAX - 2 ? plies + 1 : 0;
}

/* Blocking a four is free, or the defender's spare fours would hide any win. */
static int try_attacks(ThreatSearch *search, int depth) {
    const Board *board = search->board;
    bool forced = count_fives(board, other_side(board->side));
    uint16_t cells[MOST_MOVES];
    int count = forced || depth
                    ? list_attacks(board, (MAKES_FOUR | MAKES_THREE) & ~search->skipped, cells)
                    : 0;
    uint16_t *killer = &search->killers[board->ply];
    for (int i = 1; i < count; i++) {
        if (cells[i] == *killer) {
            cells[i] = cells[0];
            cells[0] = *killer;
        }
    }
    for (int i = 0; i < count && !must_stop(search); i++) {
        int plies = win_after(search, cells[i], depth - !forced);
        if (plies) {
            *killer = cells[i];
            return plies;
        }
    }
    return 0;
}

int prove_attack(ThreatSearch *search, int depth) {
    const Board *board = search->board;
    Finding *proof = &findings_here(search)->proof;
    int effort = LONGEST_CHAIN + 2 + depth;
    int fives = count_fives(board, other_side(board->side));
    if (count_fives(board, board->side))
        return 1;
    if (!fives && can_make(board, board->side, MAKES_OPEN_FOUR))
        return 3;
    if (proof->key == board->key && proof->plies)
        return proof->plies;
    if (fives > 1 || has_failed(search, effort))
        return 0;
    int plies = quickest_by_fours(search, LONGEST_CHAIN);
    if (!plies)
        plies = try_attacks(search, depth);
    if (plies)
        *proof = (Finding){board->key, (uint8_t)plies, 0};
    else
        note_failure(search, effort);
    return plies;
}

static bool is_open_question(const Board *board, Move move, const Evaluation *evaluations) {
    return board->owner[cell_of(board, move)] == NOBODY && !is_proven(evaluations[move]);
}

/* Returns whether any wins. */
static bool prove_wins(ThreatSearch *search, unsigned threats, int depth, Evaluation *evaluations) {
    const Board *board = search->board;
    bool any = false;
    for (Move move = 0; move < board->rules->places; move++) {
        Cell cell = cell_of(board, move);
        bool promising = board->threats[board->side][cell] & threats ||
                         (threats & MAKES_THREE &&
                          (board->threats[other_side(board->side)][cell] == MAKES_FIVE ||
                           evaluations[move].chance > 0.999F));
        int plies = promising && is_open_question(board, move, evaluations)
                        ? win_after(search, cell, depth)
                        : 0;
        if (plies)
            evaluations[move] = proven(WIN, plies);
        any |= plies > 0;
    }
    return any;
}

/* Returns whether every move is now proven. */
static bool prove_losses(ThreatSearch *search, int depth, Evaluation *evaluations) {
    const Board *board = search->board;
    bool all = true;
    bool threatened = attack_after(search, NO_CELL, depth);
    for (Move move = 0; move < board->rules->places; move++) {
        if (!is_open_question(board, move, evaluations))
            continue;
        int plies = threatened ? attack_after(search, cell_of(board, move), depth) : 0;
        if (plies)
            evaluations[move] = proven(LOSS, plies + 1);
        all &= plies > 0;
    }
    return all;
}

void prove_each_move(ThreatSearch *search, Limits limits, Evaluation *evaluations) {
    enum { ANY_THREAT = MAKES_FIVE | MAKES_FOUR | MAKES_THREE };
    bool won = false;
    bool settled = false;
    /* A crowded board may have more idle fours than can be tried in every order. */
    for (int pass = 0; pass < 2 && (pass == 0 || search->nodes_left == 0); pass++) {
        search->skipped = pass ? MAKES_LONE_FOUR : 0;
        search->nodes_left = NODES_FOR_FOURS;
        won |= prove_wins(search, MAKES_FIVE | MAKES_FOUR, 0, evaluations);
        settled = prove_losses(search, 0, evaluations);
        won |= prove_wins(search, ANY_THREAT, 0, evaluations);
    }
    search->nodes_left = limits.nodes;
    for (int depth = 1; depth < DEEPEST && !won && !settled && search->nodes_left; depth++) {
        settled = prove_losses(search, depth, evaluations);
        won = prove_wins(search, ANY_THREAT, depth, evaluations);
    }
}
