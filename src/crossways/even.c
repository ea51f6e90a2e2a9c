#include "crossways/even.h"

#include "core/notation.h"
#include "core/player.h"
#include "crossways/board.h"

enum { SURVEYED_SIZE = 5 };

/* Found by `survey crossways`, as docs/figures.md tells: by step of the ladder, the lines of Red,
 * who starts, and of Blue. Red has one only where no single line of Blue's is even enough. */
static const char *const findings[][2] = {
    {"a2-b2", "b3-c3"}, /* 1, Easy */
    {NULL, "c1-c2"},    /* 2 */
    {NULL, "b2-b3"},    /* 3 */
    {"b2-c2", "b1-c1"}, /* 4 */
    {"d3-e3", "a2-b2"}, /* 5 */
    {"c3-d3", "a2-b2"}, /* 6, Medium */
    {NULL, "b1-b2"},    /* 7 */
    {NULL, "c3-d3"},    /* 8 */
    {NULL, "a1-b1"},    /* 9 */
    {NULL, "a2-b2"},    /* 10 */
    {NULL, "b1-b2"},    /* 11, Hard */
    {NULL, "a2-b2"},    /* 12 */
    {"d3-e3", "a3-b3"}, /* 13, Expert */
    {"b2-b3", "c2-d2"}, /* 14 */
};

/* Reflection in the diagonal exchanges the two sides' grids. */
static Move mirrored(Move crossing) {
    int width = 2 * SURVEYED_SIZE - 1;
    return (2 * crossing % width * width + 2 * crossing / width) / 2;
}

bool crossways_even_start(Rules *rules, int level, Side first, Error *error) {
    int step = step_of(players_of(rules), level);
    if (rules->columns != SURVEYED_SIZE || rules->rows != SURVEYED_SIZE)
        return fail(error, "Even starts have been measured only at size %d. Choose size %d first.",
                    SURVEYED_SIZE, SURVEYED_SIZE);
    if (step >= COUNT_OF(findings))
        return fail(error, "Perfect has no even start: against itself, one side wins every game.");
    rules_clear_start(rules, rules->places);
    Position empty = position_start(rules, first);
    for (Side side = 0; side < 2; side++) {
        Move line;
        if (!findings[step][side])
            continue;
        if (!read_move(rules, &empty, findings[step][side], (Perspective){.listener = side}, &line,
                       error))
            return false;
        rules->start[first == RED ? line : mirrored(line)] = (uint8_t)(side ^ first);
    }
    return true;
}
