#include "coach/clue.h"

#include "core/notation.h"

bool clue_covers(const Rules *rules, Area clue, Side grid, Move place) {
    Point points[2];
    notation_of(rules)->points_of(rules, grid, place, points);
    return in_area(clue, points[0]) ||
           in_area(clue, points[notation_of(rules)->points_per_move - 1]);
}

static int count_choices(const Rules *rules, const Position *position, Side grid, Area clue) {
    int count = 0;
    for (Move place = 0; place < rules->places; place++)
        count += is_legal(rules, position, place) && clue_covers(rules, clue, grid, place);
    return count;
}

Area clue_for(const Rules *rules, const Position *position, Side grid, Move move) {
    Area clues[2];
    notation_of(rules)->points_of(rules, grid, move, clues);
    if (notation_of(rules)->points_per_move == 1) {
        clues[1] = (Area){clues[0].column, EVERY};
        clues[0].column = EVERY;
    }
    return clues[count_choices(rules, position, grid, clues[1]) >
                 count_choices(rules, position, grid, clues[0])];
}
