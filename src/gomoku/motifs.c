#include "gomoku/motifs.h"

#include "core/random.h"
#include "gomoku/chains.h"
#include "gomoku/runs.h"

static void add_new(Places *places, const Places *more, Move except) {
    for (int i = 0; i < more->count && places->count < MOST_IN_MOTIF; i++) {
        bool known = more->of[i] == except;
        for (int j = 0; j < places->count; j++)
            known |= places->of[j] == more->of[i];
        if (!known)
            add_place(places, more->of[i]);
    }
}

/* Shows the lines from `least` to `most` that a side's stone would make, and returns how many. */
static int show_lines(const Rules *rules, const Position *position, Side side, Move point,
                      Line least, Line most, Motif *motif) {
    int count = 0;
    motif->side = side;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Line line = line_through(rules, position, side, point, direction);
        if (line < least || line > most)
            continue;
        Run run = run_through(rules, position, side, point, direction);
        add_new(&motif->pieces, &run.stones, point);
        add_new(&motif->threats, &run.sequels, point);
        count++;
    }
    return count;
}

/* Shows the side's stones, with the point itself as their threat. */
static int show_point(const Rules *rules, const Position *position, Side side, Move point,
                      Line least, Line most, Motif *motif) {
    int count = show_lines(rules, position, side, point, least, most, motif);
    motif->threats = (Places){1, {point}};
    return count;
}

static int kind_of_chain(const Chain *chain) {
    return chain->moves < 2                 ? NO_MOTIF
           : chain->moves == 2              ? TWO_FIVES
           : chain->moves == 3              ? FOUR_AND_THREE
           : chain->length <= MOST_IN_MOTIF ? CHAIN_OF_FOURS
                                            : LONG_CHAIN;
}

/* Its first `known` moves need no showing. */
static bool show_chain(const Rules *rules, Position position, const Chain *chain, int known,
                       Motif *motif) {
    Side side = position.to_move;
    int length = chain->length <= MOST_IN_MOTIF ? chain->length : 1;
    for (int i = 0; i < length; i++) {
        position.owner[chain->line[i]] = (uint8_t)(side ^ i % 2);
        if (i >= known)
            add_place(&motif->line, chain->line[i]);
    }
    return show_lines(rules, &position, side, chain->line[length - 1], FOUR, OPEN_FOUR, motif);
}

static bool wins_by_chain(const Rules *rules, const Position *position, Move move, Motif *motif) {
    Chain chain = find_chain(rules, position, move);
    return kind_of_chain(&chain) == motif->kind && show_chain(rules, *position, &chain, 1, motif);
}

static Position passed(Position position) {
    position.to_move = other_side(position.to_move);
    return position;
}

/* The opponent had a win by fours, of 2 moves if `is_three` and otherwise more, and now has none so
 * quick. A four only puts it off. */
static bool stops_chain(const Rules *rules, const Position *position, Move move, bool is_three,
                        Motif *motif) {
    Position before = passed(*position);
    Position after = before;
    after.owner[move] = (uint8_t)position->to_move;
    if (best_line_through(rules, position, before.to_move, move) < (is_three ? FOUR : THREE))
        return false;
    Chain chain = find_chain(rules, &before, NO_MOVE);
    if (chain.moves < 2 || (chain.moves == 2) != is_three || chain.length > MOST_IN_MOTIF)
        return false;
    int left = find_chain(rules, &after, NO_MOVE).moves;
    if (best_line_through(rules, position, position->to_move, move) >= FOUR ||
        (left > 0 && (!is_three || left <= 2)))
        return false;
    return is_three
               ? show_point(rules, position, before.to_move, chain.line[0], FOUR, OPEN_FOUR, motif)
               : show_chain(rules, before, &chain, 0, motif);
}

/* Threes are no reason while the opponent can win first. */
static bool is_in_time(const Rules *rules, const Position *position, Move move) {
    Position next = passed(*position);
    next.owner[move] = (uint8_t)position->to_move;
    return find_chain(rules, &next, NO_MOVE).moves == 0;
}

static bool find_quiet_reason(const Rules *rules, const Position *position, Move move,
                              Motif *motif) {
    Side own = position->to_move;
    Side other = other_side(own);
    switch (motif->kind) {
    case TWO_THREES:
        return show_lines(rules, position, own, move, OPEN_THREE, OPEN_THREE, motif) > 1;
    case STOPS_FORK:
        return show_point(rules, position, other, move, OPEN_THREE, FOUR, motif) > 1;
    case ONE_THREE:
        return show_lines(rules, position, own, move, OPEN_THREE, OPEN_THREE, motif);
    case ONE_FOUR:
        return show_lines(rules, position, own, move, FOUR, FOUR, motif);
    case TWO_TWOS:
        return show_lines(rules, position, own, move, OPEN_TWO, THREE, motif) > 1 &&
               motif->pieces.count > 0;
    case STOPS_THREE:
        return show_point(rules, position, other, move, OPEN_THREE, OPEN_THREE, motif);
    default:
        return show_lines(rules, position, own, move, OPEN_TWO, THREE, motif) &&
               motif->pieces.count > 0;
    }
}

static bool find_reason(const Rules *rules, const Position *position, Move move, int kind,
                        Motif *motif) {
    Side own = position->to_move;
    *motif = (Motif){kind, own, .goal = rules->variant[LINE]};
    if (kind == WINS_WITH_FIVE || kind == BLOCKS_FIVE)
        return show_point(rules, position, kind == BLOCKS_FIVE ? other_side(own) : own, move, FIVE,
                          FIVE, motif);
    if (kind <= LONG_CHAIN)
        return wins_by_chain(rules, position, move, motif);
    if (kind == BLOCKS_THREE || kind == STOPS_CHAIN)
        return stops_chain(rules, position, move, kind == BLOCKS_THREE, motif);
    if (kind == BLOCKS_IN_VAIN)
        return show_point(rules, position, other_side(own), move, OPEN_FOUR, OPEN_FOUR, motif);
    return find_quiet_reason(rules, position, move, motif) && is_in_time(rules, position, move);
}

static bool find_fault(const Rules *rules, const Position *position, Move move, Move reply,
                       Motif *motif) {
    Position next = *position;
    position_play(rules, &next, move);
    if (find_reason(rules, &next, reply, WINS_WITH_FIVE, motif))
        return true;
    Chain chain = find_chain(rules, &next, reply);
    *motif = (Motif){kind_of_chain(&chain), .goal = rules->variant[LINE]};
    if (motif->kind)
        return show_chain(rules, next, &chain, 0, motif);
    bool forks = find_reason(rules, &next, reply, TWO_THREES, motif);
    motif->line = (Places){1, {reply}};
    return forks;
}

/* Each four and open three is found at its first stone. The opponent's come first. */
static bool find_standing_threat(const Rules *rules, const Position *position, int index,
                                 Motif *motif) {
    for (int i = 0; i < 2 * rules->places * DIRECTIONS; i++) {
        Side side = position->to_move ^ (i < rules->places * DIRECTIONS);
        Move stone = i / DIRECTIONS % rules->places;
        if (position->owner[stone] != side ||
            line_through(rules, position, side, stone, i % DIRECTIONS) < OPEN_THREE)
            continue;
        Run run = run_through(rules, position, side, stone, i % DIRECTIONS);
        if (run.stones.of[0] == stone && index-- == 0) {
            *motif = (Motif){run.line == OPEN_THREE ? STANDING_THREE : STANDING_FOUR, side,
                             run.sequels, run.stones, .goal = rules->variant[LINE]};
            return true;
        }
    }
    return false;
}

/* The move and two others near it, drawn by the position, and in the board's order. */
static Places find_clue(const Rules *rules, const Position *position, Move move) {
    enum { CHOICES = 3, NEAR = 4 };
    Move near[MAX_PLACES];
    int count = 0;
    /* Points that make a line are the likeliest, if there are any. */
    for (int least = OPEN_TWO; least >= 0 && count < CHOICES - 1; least -= OPEN_TWO) {
        count = 0;
        for (Move other = 0; other < rules->places; other++)
            if (position->owner[other] == NOBODY && other != move &&
                grid_distance(point_of_square(rules, other), point_of_square(rules, move)) <=
                    NEAR &&
                ((int)best_line_through(rules, position, BLACK, other) >= least ||
                 (int)best_line_through(rules, position, WHITE, other) >= least))
                near[count++] = other;
    }
    bool chosen[MAX_PLACES] = {0};
    Random random = {seed_for((uint64_t)move, (uint64_t)count_owned(rules, position, NOBODY))};
    chosen[move] = true;
    for (int i = 1; i < CHOICES && count > 0; i++) {
        uint32_t drawn = random_below(&random, (uint32_t)count);
        chosen[near[drawn]] = true;
        near[drawn] = near[--count];
    }
    Places choices = {0};
    for (Move place = 0; place < rules->places; place++)
        if (chosen[place])
            add_place(&choices, place);
    return choices;
}

static int forced_win(const Rules *rules, const Position *position, Move move) {
    return find_chain(rules, position, move).moves;
}

/* A puzzle is a race: the move wins by fours, and any other lets the opponent do so. */
static int grade(const Rules *rules, const Position *position, Move move) {
    enum { EASY, MEDIUM, HARD };
    int moves = forced_win(rules, position, move);
    if (moves == 0 || !all_else_loses(rules, position, move))
        return NO_GRADE;
    return moves <= 2 ? EASY : moves == 3 ? MEDIUM : HARD;
}

const Coaching gomoku_coaching = {
    .wordings = gomoku_wordings,
    .last_reason = BLOCKS_IN_VAIN,
    .find_reason = find_reason,
    .find_fault = find_fault,
    .find_threat = find_standing_threat,
    .find_clue = find_clue,
    .forced_win = forced_win,
    .grade = grade,
};
