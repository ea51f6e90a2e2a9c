#include "four/motifs.h"

#include "four/attack.h"

/* A position, with the side that `discs` calls its own. */
typedef struct {
    Rack rack;
    Discs discs;
    Side side;
} Board;

static Board board_of(const Rules *rules, const Position *position) {
    Rack rack = rack_of(rules->columns, rules->rows);
    return (Board){rack, discs_of(&rack, position), position->to_move};
}

/* With no cell, the turn is passed. */
static Board after(const Board *board, Cells cell) {
    return (Board){board->rack, after_dropping(board->discs, cell), other_side(board->side)};
}

static void add_cells(const Rack *rack, Cells cells, Places *places) {
    for (; cells; cells &= cells - 1)
        add_place(places, move_of_cell(rack, lowest_cell(cells)));
}

/* Three of `own` that make a four with the threat. */
static Cells discs_behind(const Rack *rack, Cells own, Cells threat) {
    const int steps[] = {rack->rows + 1, rack->rows + 2, rack->rows, 1};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        int step = steps[i];
        for (Cells starts = fours_along(own | threat, step); starts; starts &= starts - 1) {
            Cells four = four_from(lowest_cell(starts), step);
            if (four & threat)
                return four ^ threat;
        }
    }
    return 0;
}

/* Shows one or two threats of the side that has just moved. False if there are none. */
static bool show(const Board *moved, Cells threats, Motif *motif) {
    Cells pieces = 0;
    motif->side = other_side(moved->side);
    for (Cells left = threats; left; left &= left - 1)
        pieces |= discs_behind(&moved->rack, moved->discs.theirs, lowest_cell(left));
    add_cells(&moved->rack, threats, &motif->threats);
    add_cells(&moved->rack, pieces, &motif->pieces);
    return threats;
}

/* Shows one of the threats, and the square under it. */
static bool show_trap(const Board *moved, Cells threats, Motif *motif) {
    add_cells(&moved->rack, lowest_cell(threats) >> 1, &motif->traps);
    return show(moved, lowest_cell(threats), motif);
}

/* An attack of two moves or more ends in two threats. The first `known` of its discs need no
 * showing. */
static bool show_attack(const Board *board, const Attack *attack, int known, Motif *motif) {
    int discs = 2 * attack->moves - 3;
    Board end = *board;
    for (int i = 0; i < discs; i++) {
        end = after(&end, attack->line[i]);
        if (i >= known)
            add_cells(&end.rack, attack->line[i], &motif->line);
    }
    return show(&end, attack->line[discs] | attack->line[discs + 1], motif);
}

static int kind_of_attack(const Attack *attack) {
    if (attack->moves != 2)
        return attack->moves == 0 ? NO_MOTIF : attack->moves == 1 ? MAKES_FOUR : CHAIN_OF_THREATS;
    return attack->line[2] == attack->line[1] << 1 ? ONE_ABOVE_ANOTHER : TWO_AT_ONCE;
}

/* These are about the threats of the side that has just moved. */

static Cells waiting_threats(const Board *moved) {
    return their_threats(&moved->rack, moved->discs) & ~playable_cells(&moved->rack, moved->discs);
}

/* Those with a playable square under them, unless a disc there wins first. */
static Cells next_threats(const Board *moved) {
    const Rack *rack = &moved->rack;
    Cells traps = playable_cells(rack, moved->discs) & ~my_threats(rack, moved->discs);
    return waiting_threats(moved) & traps << 1;
}

/* One above a threat of the other side's is seldom reached. */
static Cells live_threats(const Board *moved) {
    return waiting_threats(moved) &
           up_to_lowest(&moved->rack, my_threats(&moved->rack, moved->discs));
}

static Cells own_rows(const Board *moved) {
    const Rack *rack = &moved->rack;
    return count_cells(empty_cells(rack, moved->discs)) % 2 ? ~rack->even_rows : rack->even_rows;
}

/* The threat that the side to move cannot keep out from under, if the other takes the partner of
 * each square. This is follow_up's plainest case. It is not asked, since the search may learn cases
 * that pairs do not explain, and those would change the puzzles. */
static Cells unavoidable_threat(const Board *moved) {
    const Rack *rack = &moved->rack;
    Cells threat = lowest_cell(waiting_threats(moved) & own_rows(moved));
    if (!threat)
        return 0;
    Cells column = whole_columns(rack, threat);
    Cells partners = ((rack->even_rows & ~column) | (own_rows(moved) & column)) &
                     ~playable_cells(rack, moved->discs);
    Cells conceded = empty_cells(rack, moved->discs) & ~partners &
                     up_to_lowest(rack, waiting_threats(moved) & partners);
    return has_four(rack, moved->discs.mine | conceded) ? 0 : threat;
}

static bool stops_attack(const Board *board, Cells cell, Motif *motif) {
    enum { LONGEST_SHOWN = 3 };
    const Rack *rack = &board->rack;
    Board passed = after(board, 0);
    Board next = after(board, cell);
    Attack attack = find_attack(rack, passed.discs, rack->all, LONGEST_SHOWN);
    /* A threat only puts the attack off. */
    Cells block = lowest_cell(their_threats(rack, next.discs) & playable_cells(rack, next.discs));
    Discs later = block ? after_dropping(after_dropping(next.discs, block), 0) : next.discs;
    return attack.moves > 1 && !find_attack(rack, next.discs, rack->all, LONGEST_ATTACK).moves &&
           !find_attack(rack, later, rack->all, LONGEST_ATTACK).moves &&
           show_attack(&passed, &attack, 0, motif);
}

/* The waiting threats that a disc adds. */
static Cells made_by(const Board *board, Cells cell) {
    Board next = after(board, cell);
    return live_threats(&next) & ~my_threats(&board->rack, board->discs);
}

/* The fours through a cell that the opponent has no disc in. */
static int count_open_lines(const Board *board, Cells cell) {
    const Rack *rack = &board->rack;
    const int steps[] = {1, rack->rows, rack->rows + 1, rack->rows + 2};
    Cells open = rack->all ^ board->discs.theirs;
    int count = 0;
    for (int i = 0; i < COUNT_OF(steps); i++)
        count += count_cells(fours_along(open, steps[i]) ^ fours_along(open ^ cell, steps[i]));
    return count;
}

static bool has_most_lines(const Board *board, Cells cell) {
    Cells others = playable_cells(&board->rack, board->discs) ^ cell;
    int lines = others ? count_open_lines(board, cell) : 0;
    for (; others; others &= others - 1)
        if (count_open_lines(board, lowest_cell(others)) >= lines)
            return false;
    return lines > 0;
}

/* For a move that does not end the game, and leaves the opponent no win at once. */
static bool find_quiet_reason(const Board *board, Cells cell, Motif *motif) {
    const Rack *rack = &board->rack;
    Board next = after(board, cell);
    Board passed = after(board, 0);
    Board lost = after(&passed, cell); /* if the opponent had the square */
    Cells made = made_by(board, cell);
    Cells live = live_threats(&next);
    Cells lower = lowest_cell((made & live >> 1) | (live & made >> 1));
    switch (motif->kind) {
    case FORCES_UNDER:
        return show_trap(&next, unavoidable_threat(&next), motif);
    case STOPS_ATTACK:
        return stops_attack(board, cell, motif);
    case TWO_WAITING:
        return show(&next, lower | lower << 1, motif);
    case WAITS_ON_OWN_ROW:
        return show_trap(&next, made & own_rows(&next), motif);
    case STOPS_WAITING:
        return show(&lost, lowest_cell(made_by(&passed, cell) & ~own_rows(&next)), motif);
    case WAITS:
        return show_trap(&next, made, motif);
    case KEEPS_OUT:
        return show_trap(board, next_threats(board), motif);
    case THREATENS:
        return show(&next,
                    lowest_cell(their_threats(rack, next.discs) & playable_cells(rack, next.discs)),
                    motif);
    case KEEPS_WAITING:
        return show_trap(&next, next_threats(&passed) & next_threats(&next), motif);
    default:
        return has_most_lines(board, cell);
    }
}

static bool find_reason(const Rules *rules, const Position *position, Move move, int kind,
                        Motif *motif) {
    Board board = board_of(rules, position);
    const Rack *rack = &board.rack;
    Cells cell = cell_of_move(rack, move);
    Board passed = after(&board, 0);
    Cells wins = my_threats(rack, board.discs) & cell;
    *motif = (Motif){kind, .side = board.side};
    if (kind == MAKES_FOUR)
        return show(&passed, wins, motif);
    if (kind == BLOCKS_FOUR)
        return show(&board, their_threats(rack, board.discs) & cell, motif);
    if (kind > CHAIN_OF_THREATS)
        return !wins && !can_win_now(rack, after_dropping(board.discs, cell)) &&
               find_quiet_reason(&board, cell, motif);
    Attack attack = find_attack(rack, board.discs, cell, LONGEST_ATTACK);
    return kind_of_attack(&attack) == kind && show_attack(&board, &attack, 1, motif);
}

static bool find_fault(const Rules *rules, const Position *position, Move move, Move reply,
                       Motif *motif) {
    Board board = board_of(rules, position);
    Cells answer = cell_of_move(&board.rack, reply);
    bool on_top = reply == move + rules->columns;
    Position next = *position;
    position_play(rules, &next, move);
    for (int kind = MAKES_FOUR; kind <= WAITS_ON_OWN_ROW; kind++) {
        if (kind == BLOCKS_FOUR || kind == STOPS_ATTACK ||
            !find_reason(rules, &next, reply, kind, motif))
            continue;
        if (kind == MAKES_FOUR) {
            motif->kind = on_top ? PLAYED_UNDER : MAKES_FOUR;
            return true;
        }
        Places line = {1, {reply}};
        for (int i = 0; i < motif->line.count; i++)
            add_place(&line, motif->line.of[i]);
        motif->line = line;
        return true;
    }
    Board passed = after(&board, 0);
    *motif = (Motif){.kind = SPOILED_THREAT};
    return on_top && show(&passed, my_threats(&board.rack, board.discs) & answer, motif);
}

/* The opponent's come first, column by column. */
static bool find_threat(const Rules *rules, const Position *position, int index, Motif *motif) {
    Board moved = board_of(rules, position);
    const Rack rack = moved.rack;
    int theirs = count_cells(their_threats(&rack, moved.discs));
    if (index >= theirs) {
        moved = after(&moved, 0);
        index -= theirs;
    }
    Cells all = their_threats(&rack, moved.discs);
    Cells left = all;
    while (index-- > 0)
        left &= left - 1;
    Cells threat = lowest_cell(left);
    *motif = (Motif){.kind = threat & playable_cells(&rack, moved.discs) ? THREAT_NOW
                             : threat & all << 1                         ? THREAT_ON_THREAT
                             : threat & next_threats(&moved)             ? THREAT_NEXT
                                                                         : THREAT_LATER};
    return (motif->kind == THREAT_NEXT ? show_trap : show)(&moved, threat, motif);
}

/* Three neighbours among the open columns. Which of them is the move varies with the position. */
static Places find_clue(const Rules *rules, const Position *position, Move move) {
    enum { CHOICES = 3, MIXER = 1000003 };
    Board board = board_of(rules, position);
    Cells open = playable_cells(&board.rack, board.discs);
    int count = count_cells(open);
    int first = count_cells(open & (cell_of_move(&board.rack, move) - 1)) -
                (int)(key_of(board.discs) % MIXER % CHOICES);
    if (first > count - CHOICES)
        first = count - CHOICES;
    Places choices = {0};
    for (int i = 0; open && choices.count < CHOICES; i++, open &= open - 1)
        if (i >= first)
            add_cells(&board.rack, lowest_cell(open), &choices);
    return choices;
}

static int forced_win(const Rules *rules, const Position *position, Move move) {
    Board board = board_of(rules, position);
    return find_attack(&board.rack, board.discs, cell_of_move(&board.rack, move), LONGEST_ATTACK)
        .moves;
}

/* A puzzle is played to its end, so one that is no attack must be near that. */
static int grade(const Rules *rules, const Position *position, Move move) {
    enum { EASY, MEDIUM, HARD, FEWEST_CHOICES = 3, LATE_SAVE = 8, LATE_TRAP = 14 };
    Board board = board_of(rules, position);
    int choices = count_cells(playable_cells(&board.rack, board.discs));
    int empty = count_cells(empty_cells(&board.rack, board.discs));
    int moves = forced_win(rules, position, move);
    Motif motif;
    if (choices < FEWEST_CHOICES + (moves > 0))
        return NO_GRADE;
    if (moves == 1)
        return EASY;
    if (find_reason(rules, position, move, BLOCKS_FOUR, &motif))
        return moves == 2 || empty <= LATE_SAVE ? EASY : NO_GRADE;
    if (moves > 0)
        return moves <= 3 ? MEDIUM : HARD;
    if (empty <= LATE_TRAP && find_reason(rules, position, move, FORCES_UNDER, &motif))
        return HARD;
    return empty <= LATE_SAVE && find_reason(rules, position, move, STOPS_ATTACK, &motif)
               ? MEDIUM
               : NO_GRADE;
}

const Coaching four_coaching = {
    .wordings = four_wordings,
    .last_reason = MOST_LINES,
    .find_reason = find_reason,
    .find_fault = find_fault,
    .find_threat = find_threat,
    .find_clue = find_clue,
    .forced_win = forced_win,
    .grade = grade,
    .few_moves = true,
};
