/* Names moves and sides, and turns typed text into a legal move. */
#include "core/notation.h"

#include <limits.h>
#include <string.h>

#include "core/speech.h"
#include "core/unicode.h"

ShortString board_measure(const Rules *rules) {
    return naming_of(rules)->measure(rules);
}

ShortString dot_id(const Rules *rules, Point point) {
    return naming_of(rules)->id(rules, point);
}

ShortString place_id(const Rules *rules, Side side, Move place) {
    Point points[2];
    notation_of(rules)->points_of(rules, side, place, points);
    ShortString first = dot_id(rules, points[0]);
    if (notation_of(rules)->points_per_move == 1)
        return first;
    return short_printf("%s-%s", first.chars, dot_id(rules, points[1]).chars);
}

ShortString move_id(const Rules *rules, Side side, Move move) {
    const Notation *notation = notation_of(rules);
    return notation->abbreviate ? notation->abbreviate(rules, move) : place_id(rules, side, move);
}

bool named_alike(const Rules *rules, Side one, Side another, Move move) {
    return same(move_id(rules, one, move).chars, move_id(rules, another, move).chars);
}

ShortString dot_name(const Rules *rules, Point point, Perspective pov) {
    return naming_of(rules)->name(rules, point, pov);
}

ShortString move_name(const Rules *rules, Move move, Perspective pov) {
    Point points[2];
    notation_of(rules)->points_of(rules, pov.listener, move, points);
    ShortString first = dot_name(rules, points[0], pov);
    if (notation_of(rules)->points_per_move == 1)
        return first;
    return short_printf("%s to %s", first.chars, dot_name(rules, points[1], pov).chars);
}

const char *side_id(const Rules *rules, Side side) {
    return notation_of(rules)->side_ids[side];
}

const char *side_name(const Rules *rules, Side side) {
    return notation_of(rules)->side_names[side];
}

const char *outcome_id(const Rules *rules, Outcome outcome) {
    return outcome == ONGOING ? NULL : outcome == DRAWN ? "draw" : side_id(rules, outcome);
}

const char *value_id(Value value) {
    static const char *const ids[] = {"unknown", "loss", "draw", "win"};
    return ids[value];
}

bool is_you(Side side, Perspective pov) {
    return pov.personal && side == pov.listener;
}

const char *subject(const Rules *rules, Side side, Perspective pov) {
    return is_you(side, pov) ? "You" : side_name(rules, side);
}

ShortString subject_does(const Rules *rules, Side side, Perspective pov, const char *verb) {
    return short_printf("%s %s%s", subject(rules, side, pov), verb, is_you(side, pov) ? "" : "s");
}

ShortString possessive(const Rules *rules, Side side, Perspective pov) {
    return is_you(side, pov) ? short_printf("your") : short_printf("%s's", side_name(rules, side));
}

bool read_side(const Rules *rules, const char *simplified, Side *side, Error *error) {
    for (Side candidate = 0; candidate < 2; candidate++) {
        if (same(simplified, side_id(rules, candidate))) {
            *side = candidate;
            return true;
        }
    }
    return fail(error, "%s has no side %s. Choose %s or %s.", rules->game->title,
                quoted(simplified).chars, side_id(rules, 0), side_id(rules, 1));
}

/* Whether a point lies in the listener's grid. */
static bool check_point(const Rules *rules, Point point, Perspective pov, Error *error) {
    Lattice grid = notation_of(rules)->frame(rules).grids[pov.listener];
    bool has_column = point.column >= 0 && point.column < grid.columns;
    if (has_column && point.row >= 0 && point.row < grid.rows)
        return true;
    ShortString whose = notation_of(rules)->own_grids
                            ? short_printf("%s's", side_name(rules, pov.listener))
                            : short_printf("the");
    if (!has_column)
        return fail(error, "That is off the board: %s columns are %s to %s.", whose.chars,
                    column_name(0, pov).chars, column_name(grid.columns - 1, pov).chars);
    return fail(error, "That is off the board: %s rows are 1 to %d.", whose.chars, grid.rows);
}

static bool check_area(const Rules *rules, Area area, Perspective pov, Error *error) {
    Point within = {area.column == EVERY ? 0 : area.column, area.row == EVERY ? 0 : area.row};
    return check_point(rules, within, pov, error);
}

bool scan_move(const Rules *rules, const char **at, TypedMove *typed) {
    return naming_of(rules)->scan_move(rules, notation_of(rules)->points_per_move, at, typed);
}

bool locate_place(const Rules *rules, const TypedMove *typed, Perspective pov, Move *place,
                  Error *error) {
    if (naming_of(rules)->has_column_moves && typed->points[0].row == EVERY)
        return fail(error, "A column is not enough here. Give a row too, as in a1.");
    for (int i = 0; i < typed->count; i++)
        if (!check_point(rules, typed->points[i], pov, error))
            return false;
    return notation_of(rules)->locate(rules, typed->points, typed->count, pov, place, error);
}

bool has_next_twin(const Rules *rules, Move place) {
    Point points[2][2] = {0};
    if (place + 1 >= rules->places)
        return false;
    for (int i = 0; i < 2; i++)
        notation_of(rules)->points_of(rules, 0, place + i, points[i]);
    return memcmp(points[0], points[1], sizeof *points) == 0;
}

Move open_twin(const Rules *rules, const uint8_t *owner, Move place) {
    while (owner[place] != NOBODY && has_next_twin(rules, place))
        place++;
    return place;
}

bool resolve_move(const Rules *rules, const Position *position, const TypedMove *typed,
                  Perspective pov, Move *place, Error *error) {
    const Notation *notation = notation_of(rules);
    TypedMove whole = *typed;
    if (notation->resolve && !(check_area(rules, whole.points[0], pov, error) &&
                               notation->resolve(rules, position, whole.points, pov, error)))
        return false;
    if (!locate_place(rules, &whole, pov, place, error))
        return false;
    *place = open_twin(rules, position->owner, *place);
    return true;
}

static Move nearest_move(const Rules *rules, const Position *position, Side side, Point target) {
    Move nearest = NO_MOVE;
    int least = INT_MAX;
    for (Move move = 0; move < rules->places; move++) {
        if (!is_legal(rules, position, move))
            continue;
        Point points[2];
        notation_of(rules)->points_of(rules, side, move, points);
        int away = grid_distance(points[0], target);
        if (away <= least) {
            least = away;
            nearest = move;
        }
    }
    return nearest;
}

int listed_moves(const Rules *rules, const Position *position, Move moves[MAX_PLACES]) {
    if (!naming_of(rules)->has_column_moves)
        return legal_moves(rules, position, moves);
    int count = 0;
    for (int column = 0; column < rules->columns; column++) {
        TypedMove typed = {{{column, EVERY}}, 1};
        Error unused;
        count +=
            locate_legal_move(rules, position, &typed, (Perspective){0}, &moves[count], &unused);
    }
    return count;
}

Move example_move(const Rules *rules, const Position *position, Side side) {
    Lattice grid = notation_of(rules)->frame(rules).grids[side];
    return nearest_move(rules, position, side,
                        (Point){(grid.columns - 1) / 2, (grid.rows - 1) / 2});
}

/* The far ends of the legal lines that leave a point. */
static ShortString open_ends(const Rules *rules, const Position *position, Point from,
                             Perspective pov) {
    enum { ENOUGH_TO_HEAR = 60 };
    ShortString ends = {""};
    for (Move move = rules->places - 1; move >= 0 && strlen(ends.chars) < ENOUGH_TO_HEAR; move--) {
        Point points[2];
        notation_of(rules)->points_of(rules, pov.listener, move, points);
        for (int end = 0; end < 2; end++)
            if (grid_distance(points[end], from) == 0 && is_legal(rules, position, move))
                ends = short_printf("%s%s%s", ends.chars, ends.chars[0] ? ", " : "",
                                    dot_name(rules, points[1 - end], pov).chars);
    }
    return ends;
}

void offer_alternative(const Rules *rules, const Position *position, const TypedMove *typed,
                       Perspective pov, Error *error) {
    if (typed->count > 0 && notation_of(rules)->points_per_move == 2) {
        ShortString ends = open_ends(rules, position, typed->points[0], pov);
        if (ends.chars[0]) {
            error_add(error, "Open from %s: %s.", dot_name(rules, typed->points[0], pov).chars,
                      ends.chars);
            return;
        }
    }
    Move move = typed->count > 0 ? nearest_move(rules, position, pov.listener, typed->points[0])
                                 : example_move(rules, position, pov.listener);
    if (move != NO_MOVE)
        error_add(error, "Try %s.", move_name(rules, move, pov).chars);
}

bool locate_legal_move(const Rules *rules, const Position *position, const TypedMove *typed,
                       Perspective pov, Move *move, Error *error) {
    if (position->outcome != ONGOING)
        return fail(error, "The game is over.");
    if (!resolve_move(rules, position, typed, pov, move, error))
        return false;
    return is_legal(rules, position, *move) ||
           fail(error, "%s is %s.", move_name(rules, *move, pov).chars,
                speech_of(rules)->state(rules, position, *move, pov).chars);
}

bool locate_move(const Rules *rules, const Position *position, const TypedMove *typed,
                 Perspective pov, Move *move, Error *error) {
    if (locate_legal_move(rules, position, typed, pov, move, error))
        return true;
    offer_alternative(rules, position, typed, pov, error);
    return false;
}

bool read_typed_move(const Rules *rules, const char *line, TypedMove *typed, Error *error) {
    char simple[MAX_LINE + 1];
    typed->count = 0;
    if (!simplify_line(line, simple, error))
        return false;
    if (!*simple)
        return fail(error, "No move was given.");
    return naming_of(rules)->read_move(rules, notation_of(rules)->points_per_move, simple, line,
                                       typed, error);
}

bool read_area(const Rules *rules, const char *simplified, Perspective pov, Area *area,
               Error *error) {
    return naming_of(rules)->read_area(rules, simplified, area, error) &&
           check_area(rules, *area, pov, error);
}

bool read_move(const Rules *rules, const Position *position, const char *line, Perspective pov,
               Move *move, Error *error) {
    TypedMove typed;
    if (read_typed_move(rules, line, &typed, error))
        return locate_move(rules, position, &typed, pov, move, error);
    offer_alternative(rules, position, &typed, pov, error);
    return false;
}
