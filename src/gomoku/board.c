#include "gomoku/board.h"

#include <string.h>

enum { WALL = NOBODY + 1 };

static uint8_t threat_of(unsigned lines) {
    unsigned made = 0;
    unsigned twice = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++, lines >>= 3) {
        twice |= made & 1U << (lines & 7);
        made |= 1U << (lines & 7);
    }
    if (made & 1U << FIVE)
        return MAKES_FIVE;
    if (made & 1U << OPEN_FOUR || twice & 1U << FOUR)
        return MAKES_OPEN_FOUR;
    if (made & 1U << FOUR && made & 1U << OPEN_THREE)
        return MAKES_FOUR_THREE;
    if (made & 1U << FOUR)
        return made & (1U << THREE | 1U << OPEN_TWO) ? MAKES_FOUR_AND_MORE : MAKES_LONE_FOUR;
    return twice & 1U << OPEN_THREE ? MAKES_TWO_THREES : made >> OPEN_THREE ? MAKES_OPEN_THREE : 0;
}

void board_init(Board *board, const Rules *rules) {
    board->rules = rules;
    board->stride = rules->columns + 1;
    board->first = (LONGEST_LINE + 1) * board->stride;
    board->end = board->first + rules->rows * board->stride;
    for (int ray = 0; ray < RAYS; ray++)
        board->steps[ray] = ray_steps[ray].row * board->stride + ray_steps[ray].column;
    board->neighbour_count = RAYS * reach_of(rules);
    for (int i = 0; i < board->neighbour_count; i++) {
        int ray = i % RAYS;
        uint32_t lowest = 0x10001U << ray % 2 * 8;
        uint32_t stone = lowest << i / RAYS;
        board->neighbours[i] = (Neighbour){(int16_t)(-(i / RAYS + 1) * board->steps[ray]),
                                           (uint16_t)(ray / 2), stone, 0x80 * lowest - 2 * stone};
    }
    for (int one = 1; one < 2 << reach_of(rules); one++)
        for (int another = 1; another <= one; another++)
            board->line_of[one << 8 | another] = board->line_of[another << 8 | one] =
                (uint8_t)classify(rules, (Flank)one, (Flank)another);
    for (unsigned lines = 0; lines < sizeof board->threat_of; lines++)
        board->threat_of[lines] = threat_of(lines);
    board->tally_of[0] = 0;
    for (int kind = 0; kind < THREAT_KINDS; kind++)
        board->tally_of[1 << kind] = (uint64_t)1 << TALLY_BITS * kind;
}

static void clear_point(Board *board, Cell cell) {
    board->lines[cell] = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        uint32_t pair = 0;
        for (int half = 0; half < 2; half++) {
            int length = 0;
            while (length < reach_of(board->rules) &&
                   board->owner[cell + (length + 1) * board->steps[2 * direction + half]] != WALL)
                length++;
            pair |= 1U << (8 * half + length);
        }
        board->flanks[cell][direction] = pair * 0x10001U;
        board->lines[cell] |= board->line_of[pair] * 0x10001U << 3 * direction;
    }
}

void board_load(Board *board, const Position *position) {
    const Rules *rules = board->rules;
    memset(board->owner, WALL, sizeof board->owner);
    memset(board->threats, 0, sizeof board->threats);
    for (Move move = 0; move < rules->places; move++)
        board->owner[cell_of(board, move)] = NOBODY;
    for (Move move = 0; move < rules->places; move++)
        clear_point(board, cell_of(board, move));
    board->empty = rules->places;
    board->key = board->tally[0] = board->tally[1] = 0;
    board->ply = board->changed = 0;
    for (Move move = 0; move < rules->places; move++) {
        if (position->owner[move] == NOBODY)
            continue;
        board->side = position->owner[move];
        board_play(board, cell_of(board, move));
        board->key = ~board->key;
        board->ply = board->changed = 0;
    }
    board->side = position->to_move;
    board->key = board->side ? ~board->key : board->key;
}

static inline void set_lines(Board *board, Cell cell, uint32_t lines) {
    board->lines[cell] = lines;
    board->threats[0][cell] = board->threat_of[lines & 0xFFFF];
    board->threats[1][cell] = board->threat_of[lines >> 16];
}

/* A flank sees a stone only if it reaches beyond it. Then it gains that bit, and if the stone is
 * the other side's, it ends there. `blocked` masks that side's half. */
static inline uint32_t flanks_after(uint32_t flanks, const Neighbour *seen, uint32_t blocked) {
    uint32_t beyond = flanks & seen->beyond;
    /* The sum carries into the spare top bit of each flank that does. */
    uint32_t reaching = (beyond + 0x7F7F7F7FU) & 0x80808080U;
    return (flanks ^ (beyond & blocked)) | (seen->stone & (reaching - (reaching >> 7)));
}

/* Each loop lists the few points that the next needs, with no branch to mispredict. */
static void place_stone(Board *restrict board, Cell stone) {
    uint8_t empty[RAYS * LONGEST_LINE + 1] = {0};
    int count = 0;
    for (int i = 0; i < board->neighbour_count; i++) {
        empty[count] = (uint8_t)i;
        count += board->owner[stone + board->neighbours[i].offset] == NOBODY;
    }
    struct {
        Cell cell;
        uint32_t lines;
    } altered[RAYS * LONGEST_LINE + 2];
    int alterations = 1;
    altered[0].cell = stone;
    altered[0].lines = 0;
    Change *change = &board->changes[board->changed];
    *change++ = (Change){board->flanks[stone][0], board->lines[stone], (uint16_t)stone, 0};
    uint32_t blocked = board->side ? 0xFFFF : 0xFFFF0000;
    for (int i = 0; i < count; i++) {
        const Neighbour *seen = &board->neighbours[empty[i]];
        Cell cell = stone + seen->offset;
        int direction = seen->direction;
        uint32_t lines = board->lines[cell];
        uint32_t before = board->flanks[cell][direction];
        uint32_t flanks = board->flanks[cell][direction] = flanks_after(before, seen, blocked);
        uint32_t made = board->line_of[flanks & 0xFFFF] | (uint32_t)board->line_of[flanks >> 16]
                                                              << 16;
        uint32_t difference = (made ^ (lines >> 3 * direction & 0x70007)) << 3 * direction;
        *change = (Change){before, lines, (uint16_t)cell, (uint16_t)direction};
        change += flanks != before;
        altered[alterations].cell = cell;
        altered[alterations].lines = lines ^ difference;
        alterations += difference != 0;
    }
    board->changed = (int)(change - board->changes);
    uint64_t black = board->tally[0];
    uint64_t white = board->tally[1];
    for (int i = 0; i < alterations; i++) {
        Cell cell = altered[i].cell;
        black -= board->tally_of[board->threats[0][cell]];
        white -= board->tally_of[board->threats[1][cell]];
        set_lines(board, cell, altered[i].lines);
        black += board->tally_of[board->threats[0][cell]];
        white += board->tally_of[board->threats[1][cell]];
    }
    board->tally[0] = black;
    board->tally[1] = white;
    board->owner[stone] = (uint8_t)board->side;
    board->empty--;
}

void board_play(Board *board, Cell cell) {
    board->played[board->ply].cell = cell;
    board->played[board->ply].changed = board->changed;
    memcpy(board->played[board->ply++].tally, board->tally, sizeof board->tally);
    board->key = key_after(board, cell);
    if (cell != NO_CELL)
        place_stone(board, cell);
    board->side = other_side(board->side);
}

void board_undo(Board *board) {
    Cell stone = board->played[--board->ply].cell;
    int kept = board->played[board->ply].changed;
    for (int i = board->changed - 1; i >= kept; i--) {
        Change change = board->changes[i];
        board->flanks[change.cell][change.direction] = change.flanks;
        set_lines(board, change.cell, change.lines);
    }
    board->changed = kept;
    memcpy(board->tally, board->played[board->ply].tally, sizeof board->tally);
    board->side = other_side(board->side);
    board->key = key_after(board, stone);
    if (stone != NO_CELL) {
        board->owner[stone] = NOBODY;
        board->empty++;
    }
}

/* These test eight points at once, and take the first to be the lowest byte. */
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "Points would be out of order.");

static uint64_t eight_threats(const Board *board, Side side, Cell from, unsigned threats) {
    uint64_t eight;
    memcpy(&eight, &board->threats[side][from], sizeof eight);
    return eight & threats * 0x0101010101010101U;
}

int list_threats(const Board *board, Side side, unsigned threats, uint16_t *cells) {
    int count = 0;
    for (Cell from = board->first; from < board->end; from += 8)
        for (uint64_t left = eight_threats(board, side, from, threats); left; left &= left - 1)
            cells[count++] = (uint16_t)(from + __builtin_ctzll(left) / 8);
    return count;
}

Cell find_threat(const Board *board, Side side, unsigned threats) {
    Cell from = board->first;
    while (!eight_threats(board, side, from, threats))
        from += 8;
    return from + __builtin_ctzll(eight_threats(board, side, from, threats)) / 8;
}

int list_fours(const Board *board, uint16_t *cells) {
    Side other = other_side(board->side);
    uint16_t own[MOST_MOVES];
    int count = list_threats(board, other, MAKES_FOUR, cells);
    for (int i = list_threats(board, board->side, MAKES_FOUR, own); i-- > 0;)
        if (!(board->threats[other][own[i]] & MAKES_FOUR))
            cells[count++] = own[i];
    return count;
}

Cell middle_cell(const Board *board) {
    const Rules *rules = board->rules;
    Point middle = {rules->columns / 2, rules->rows / 2};
    Move best = NO_MOVE;
    for (Move move = 0; move < rules->places; move++)
        if (board->owner[cell_of(board, move)] == NOBODY &&
            (best == NO_MOVE || grid_distance(point_of_square(rules, move), middle) <
                                    grid_distance(point_of_square(rules, best), middle)))
            best = move;
    return cell_of(board, best);
}
