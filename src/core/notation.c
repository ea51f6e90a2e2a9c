#include "core/notation.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/speech.h"
#include "core/unicode.h"

Name point_id(Point point) {
    return name_of("%c%d", 'a' + point.column, point.row + 1);
}

Name board_measure(const Rules *rules) {
    if (is_network(rules))
        return name_of("%d points and %d edge%s", rules->graph.point_count, rules->places,
                       plural(rules->places));
    return name_of("%d by %d", rules->columns, rules->rows);
}

Name dot_id(const Rules *rules, Point point) {
    return is_network(rules) ? name_of("%s", rules->graph.points[point.column].name)
                             : point_id(point);
}

Name move_id(const Rules *rules, Side side, Move move) {
    Point points[2];
    notation_of(rules)->points_of(rules, side, move, points);
    if (notation_of(rules)->points_per_move == 1)
        return point_id(points[0]);
    if (is_network(rules))
        return name_of("%s-%s", dot_id(rules, points[0]).chars, dot_id(rules, points[1]).chars);
    return name_of("%c%d-%c%d", 'a' + points[0].column, points[0].row + 1, 'a' + points[1].column,
                   points[1].row + 1);
}

bool named_alike(const Rules *rules, Side one, Side another, Move move) {
    return same(move_id(rules, one, move).chars, move_id(rules, another, move).chars);
}

Name column_name(int column, Voice voice) {
    return voice.words ? capitalized(name_of("%s", column_word(column)))
                       : name_of("%c", 'A' + column);
}

Name point_name(Point point, Voice voice) {
    return name_of("%s%s%d", column_name(point.column, voice).chars, voice.words ? " " : "",
                   point.row + 1);
}

Name dot_name(const Rules *rules, Point point, Voice voice) {
    return is_network(rules) ? capitalized(dot_id(rules, point)) : point_name(point, voice);
}

Name move_name(const Rules *rules, Move move, Voice voice) {
    Point points[2];
    notation_of(rules)->points_of(rules, voice.listener, move, points);
    Name first = dot_name(rules, points[0], voice);
    if (notation_of(rules)->points_per_move == 1)
        return first;
    return name_of("%s to %s", first.chars, dot_name(rules, points[1], voice).chars);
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
    return value == WIN ? "win" : value == DRAW ? "draw" : "loss";
}

bool is_you(Side side, Voice voice) {
    return voice.personal && side == voice.listener;
}

const char *subject(const Rules *rules, Side side, Voice voice) {
    return is_you(side, voice) ? "You" : side_name(rules, side);
}

Name subject_does(const Rules *rules, Side side, Voice voice, const char *verb) {
    return name_of("%s %s%s", subject(rules, side, voice), verb, is_you(side, voice) ? "" : "s");
}

Name possessive(const Rules *rules, Side side, Voice voice) {
    return is_you(side, voice) ? name_of("your") : name_of("%s's", side_name(rules, side));
}

Name capitalized(Name name) {
    if (name.chars[0] >= 'a' && name.chars[0] <= 'z')
        name.chars[0] = (char)(name.chars[0] - 'a' + 'A');
    return name;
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

bool check_point(const Rules *rules, Point point, Voice voice, Error *error) {
    Frame frame = notation_of(rules)->frame(rules);
    Lattice grid = frame.grids[voice.listener];
    bool shared = memcmp(&frame.grids[0], &frame.grids[1], sizeof grid) == 0;
    Name whose = shared ? name_of("the") : name_of("%s's", side_name(rules, voice.listener));
    if (point.column < 0 || point.column >= grid.columns)
        return fail(error, "That is off the board: %s columns are %s to %s.", whose.chars,
                    column_name(0, voice).chars, column_name(grid.columns - 1, voice).chars);
    if (point.row < 0 || point.row >= grid.rows)
        return fail(error, "That is off the board: %s rows are 1 to %d.", whose.chars, grid.rows);
    return true;
}

bool scan_move(const Rules *rules, const char **at, TypedMove *typed) {
    Error unused;
    typed->count = 0;
    if (is_network(rules))
        return scan_ends(&rules->graph, at, typed->points, &typed->count, &unused);
    if (!scan_point(at, &typed->points[0]))
        return false;
    typed->count = 1;
    if (notation_of(rules)->points_per_move == 2) {
        const char *rest = *at;
        scan_joiner(&rest);
        Point step;
        if (scan_direction(&rest, &step))
            typed->points[1] =
                (Point){typed->points[0].column + step.column, typed->points[0].row + step.row};
        else if (!scan_point(&rest, &typed->points[1]))
            return true;
        typed->count = 2;
        *at = rest;
    }
    return true;
}

bool locate_place(const Rules *rules, const TypedMove *typed, Voice voice, Move *place,
                  Error *error) {
    for (int i = 0; i < typed->count; i++)
        if (!check_point(rules, typed->points[i], voice, error))
            return false;
    return notation_of(rules)->locate(rules, typed->points, typed->count, voice, place, error);
}

Move open_twin(const Rules *rules, const uint8_t *owner, Move place) {
    while (owner[place] != NOBODY && is_twin(&rules->graph, place + 1))
        place++;
    return place;
}

static int distance(Point from, Point to) {
    return abs(from.column - to.column) + abs(from.row - to.row);
}

static Move nearest_move(const Rules *rules, const Position *position, Side side, Point target) {
    Move nearest = NO_MOVE;
    int least = INT_MAX;
    for (Move move = 0; move < rules->places; move++) {
        if (!is_legal(rules, position, move))
            continue;
        Point points[2];
        notation_of(rules)->points_of(rules, side, move, points);
        int away = distance(points[0], target);
        if (away <= least) {
            least = away;
            nearest = move;
        }
    }
    return nearest;
}

Move example_move(const Rules *rules, const Position *position, Side side) {
    Lattice grid = notation_of(rules)->frame(rules).grids[side];
    return nearest_move(rules, position, side,
                        (Point){(grid.columns - 1) / 2, (grid.rows - 1) / 2});
}

/* The far ends of the legal lines that leave a point. */
static Name open_ends(const Rules *rules, const Position *position, Point from, Voice voice) {
    enum { ENOUGH_TO_HEAR = 60 };
    Name ends = {""};
    for (Move move = rules->places - 1; move >= 0 && strlen(ends.chars) < ENOUGH_TO_HEAR; move--) {
        Point points[2];
        notation_of(rules)->points_of(rules, voice.listener, move, points);
        for (int end = 0; end < 2; end++)
            if (distance(points[end], from) == 0 && is_legal(rules, position, move))
                ends = name_of("%s%s%s", ends.chars, ends.chars[0] ? ", " : "",
                               dot_name(rules, points[1 - end], voice).chars);
    }
    return ends;
}

void offer_alternative(const Rules *rules, const Position *position, const TypedMove *typed,
                       Voice voice, Error *error) {
    if (typed->count > 0 && notation_of(rules)->points_per_move == 2) {
        Name ends = open_ends(rules, position, typed->points[0], voice);
        if (ends.chars[0]) {
            error_add(error, "Open from %s: %s.", dot_name(rules, typed->points[0], voice).chars,
                      ends.chars);
            return;
        }
    }
    Move move = typed->count > 0 ? nearest_move(rules, position, voice.listener, typed->points[0])
                                 : example_move(rules, position, voice.listener);
    if (move != NO_MOVE)
        error_add(error, "Try %s.", move_name(rules, move, voice).chars);
}

bool locate_move(const Rules *rules, const Position *position, const TypedMove *typed, Voice voice,
                 Move *move, Error *error) {
    if (position->outcome != ONGOING)
        return fail(error, "The game is over.");
    if (locate_place(rules, typed, voice, move, error)) {
        *move = open_twin(rules, position->owner, *move);
        if (is_legal(rules, position, *move))
            return true;
        error_set(error, "%s is %s.", move_name(rules, *move, voice).chars,
                  speech_of(rules)->state(rules, position, *move, voice).chars);
    }
    offer_alternative(rules, position, typed, voice, error);
    return false;
}

/* Dictation writes "c3 to c4" as "c32 c4". */
static void part_digit_from_row(TypedMove *typed, const char *line) {
    Point *from = &typed->points[0];
    int row = from->row + 1;
    Point parted = {from->column, row / 10 - 1};
    if (typed->count == 2 && row % 10 == 2 && !strchr(line, '-') && !strstr(line, "to") &&
        distance(*from, typed->points[1]) > 1 && distance(parted, typed->points[1]) == 1 &&
        parted.row >= 0)
        *from = parted;
}

bool read_typed_move(const Rules *rules, const char *line, TypedMove *typed, Error *error) {
    char simple[MAX_LINE + 1];
    typed->count = 0;
    if (!simplify_line(line, simple, error))
        return false;
    const char *at = simple;
    if (!*at)
        return fail(error, "No move was given.");
    if (is_network(rules))
        return scan_ends(&rules->graph, &at, typed->points, &typed->count, error) &&
               (at_end(at) || fail(error, "That is more than one move."));
    while (!scan_move(rules, &at, typed) && scan_lead_in(&at)) {
    }
    part_digit_from_row(typed, simple);
    const char *rest = at + strspn(at, " ,");
    if (typed->count > 0 && at_end(starts_with(rest, "please") ? rest + strlen("please") : rest))
        return true;
    Point more;
    scan_joiner(&at);
    if (typed->count > 0 && scan_point(&at, &more))
        return fail(error, "That is more than one move.");
    return fail(error, "Cannot read %s as a move.", quoted(line).chars);
}

bool read_move(const Rules *rules, const Position *position, const char *line, Voice voice,
               Move *move, Error *error) {
    TypedMove typed;
    if (read_typed_move(rules, line, &typed, error))
        return locate_move(rules, position, &typed, voice, move, error);
    offer_alternative(rules, position, &typed, voice, error);
    return false;
}
