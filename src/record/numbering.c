/* Turn numbers. They may count single moves or pairs, from 0 or 1, and may run down columns. */
#include <stdlib.h>

#include "record/script.h"

/* A numbered move, and those after it that have no number. */
typedef struct {
    int number;
    int start; /* in the script as it was written */
    int length;
} Turn;

typedef struct {
    Turn turns[MAX_PLACES + 1];
    int count;
    int lead; /* moves before the first number */
} Numbering;

/* A number with no mark may be anything, such as seconds taken, unless the first ones count up. */
static bool bare_numbers_count(const Script *script) {
    int found[2];
    int count = 0;
    for (int i = 0; i < script->count && count < 2; i++)
        if (script->moves[i].number != NO_NUMBER)
            found[count++] = script->moves[i].number;
    return count == 2 && found[0] <= 1 && found[1] > found[0] && found[1] <= found[0] + 2;
}

static void find_turns(const Script *script, Numbering *numbering) {
    bool bare_too = bare_numbers_count(script);
    numbering->count = numbering->lead = 0;
    for (int i = 0; i < script->count; i++) {
        const Written *move = &script->moves[i];
        if (move->number != NO_NUMBER && (bare_too || !move->bare_number))
            numbering->turns[numbering->count++] = (Turn){move->number, i, 0};
        if (numbering->count > 0)
            numbering->turns[numbering->count - 1].length++;
        else
            numbering->lead++;
    }
}

/* How far the numbers follow one way of counting. */
typedef struct {
    int fitting;  /* turns, from the first */
    int expected; /* the number that the next should have had */
} Fit;

/* `skipped` is 1 where the first turn has only the second side's move. */
static Fit fit_of(const Numbering *numbering, int moves_each, int skipped, bool any_start) {
    int ply = numbering->lead + skipped;
    int base = numbering->turns[0].number - ply / moves_each;
    if (base > 1 && !any_start)
        base = 1;
    Fit fit = {0};
    for (; fit.fitting < numbering->count; ply += numbering->turns[fit.fitting++].length) {
        fit.expected = base + ply / moves_each;
        const Turn *turn = &numbering->turns[fit.fitting];
        /* Within a turn, a number can only be that turn's own, repeated. */
        bool mid_turn = fit.fitting > 0 && ply % moves_each != 0;
        if (turn->number != fit.expected || (mid_turn && turn->number != turn[-1].number))
            break;
    }
    return fit;
}

static Fit best_fit(const Numbering *numbering, bool any_start) {
    const int ways[][2] = {{2, 0}, {1, 0}, {2, 1}, {numbering->turns[0].length, 0}};
    Fit best = {.fitting = -1};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        if (ways[i][1] && numbering->turns[0].length != 1)
            continue;
        Fit fit = fit_of(numbering, ways[i][0], ways[i][1], any_start);
        best = fit.fitting > best.fitting ? fit : best;
    }
    return best;
}

static int compare_turns(const void *left, const void *right) {
    const Turn *one = left;
    const Turn *another = right;
    return one->number != another->number ? one->number - another->number
                                          : one->start - another->start;
}

static void rearrange(Script *script, const Numbering *numbering) {
    Script written = *script;
    script->count = numbering->lead;
    for (const Turn *turn = numbering->turns; turn < numbering->turns + numbering->count; turn++)
        for (int i = 0; i < turn->length; i++)
            script->moves[script->count++] = written.moves[turn->start + i];
}

static bool explain(const Script *script, const Numbering *numbering, Fit fit, Error *error) {
    const Turn *turn = &numbering->turns[fit.fitting];
    if (fit.fitting > 0 && (turn->number == turn[-1].number + 1 || turn->number <= fit.expected)) {
        turn--;
        error_set(error, "Turn %d has %d move%s, which does not fit the numbers around it.",
                  turn->number, turn->length, plural(turn->length));
    } else {
        error_set(error, "Turn %d is missing: the next number is %d.", fit.expected, turn->number);
    }
    return fail_at_line(error, script->moves[turn->start].line);
}

bool script_order(Script *script, const Rules *rules, Warnings *warnings, Error *error) {
    Numbering numbering;
    find_turns(script, &numbering);
    if (numbering.count == 0)
        return true;
    /* Pieces in the start may have been counted as moves. */
    Position start = position_start(rules, 0);
    bool any_start = count_owned(rules, &start, NOBODY) < rules->places;
    if (best_fit(&numbering, any_start).fitting == numbering.count)
        return true;
    Turn *turns = numbering.turns;
    qsort(turns, (size_t)numbering.count, sizeof *turns, compare_turns);
    Fit fit = best_fit(&numbering, any_start);
    if (fit.fitting == numbering.count) {
        rearrange(script, &numbering);
        return true;
    }
    /* Markdown lets every item of a list be 1. */
    if (turns[0].number == 1 && turns[numbering.count - 1].number == 1)
        return true;
    /* The number of a turn that has only one move may come again, on the next. */
    for (int i = 1; i < numbering.count; i++) {
        if (turns[i].number == turns[i - 1].number && i >= fit.fitting) {
            add_warning(warnings, script->moves[turns[i].start].line,
                        "The number %d comes again, so the moves were played in the order written.",
                        turns[i].number);
            return true;
        }
    }
    return explain(script, &numbering, fit, error);
}
