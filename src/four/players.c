/* The levels of Four-in-a-Row. All but Perfect are one player with different eyesight and habits,
 * so their mistakes are those of a person who has not noticed something. */
#include <stdlib.h>

#include "core/player.h"
#include "core/solver.h"
#include "four/lookahead.h"

enum {
    EASY,
    MEDIUM,
    HARD,
    EXPERT,
    PERFECT,
    NAMED_COUNT,
    BEE = NAMED_COUNT,
    LAMB,
    PUPPY,
    KOALA,
    RACCOON,
    MONKEY,
    ELEPHANT,
    LION,
    OCTOPUS,
    LEVEL_COUNT
};

static const uint8_t ladder[] = {EASY, BEE,    LAMB,     PUPPY, MEDIUM, KOALA,   RACCOON,
                                 HARD, MONKEY, ELEPHANT, LION,  EXPERT, OCTOPUS, PERFECT};

_Static_assert((int)LEVEL_COUNT <= (int)MOST_STEPS, "Every level is a step.");

static const Level levels[] = {
    {"easy", "Easy", "It never looks for your lines, and can miss its own wins.",
     "#8fd6e8 fins head wide-eyes smile blush"},
    {"medium", "Medium", "It blocks your rows and columns, but can miss a diagonal.",
     "#ffd0b5 pointed-ears head eyes snout blush"},
    {"hard", "Hard", "It sees every threat, and looks two moves ahead for traps.",
     "#9aa7b8 pointed-ears head cheeks eyes brows nose fangs"},
    {"expert", "Expert", "It looks over five moves ahead, and knows odd and even threats.",
     "#c9a98a round-ears head glasses eyes nose whiskers"},
    {"perfect", "Perfect",
     "On the usual board it never lets a win or a draw go, and it sets traps.",
     "#f2c94c box crown wide-eyes grille"},
    {"step-2", "Bee", "It buzzes around the discs, and only now and then blocks you.",
     "#ffd84a wings feelers head stripes eyes smile"},
    {"step-3", "Lamb", "It blocks your columns and most rows, but never spots your diagonals.",
     "#fff3e0 mane floppy-ears head eyes nose blush"},
    {"step-4", "Puppy", "It blocks rows and columns, but may let you win on top of its disc.",
     "#dba76b floppy-ears head muzzle eyes nose"},
    {"step-6", "Koala", "It blocks every line, but may play under a diagonal that you need.",
     "#b9bcc4 big-ears head eyes big-nose blush"},
    {"step-7", "Raccoon", "It builds lines, and plays under your threat only when it has to.",
     "#a9a29b pointed-ears head cheeks patches nose"},
    {"step-9", "Monkey",
     "It looks up to three moves ahead, but knows nothing of odd and even rows.",
     "#b57b4b side-ears tuft head muzzle eyes smile"},
    {"step-10", "Elephant", "It looks three moves ahead, and remembers which rows will be its own.",
     "#a9bccb fan-ears head eyes trunk"},
    {"step-11", "Lion", "It looks four moves ahead, and waits for you to run out of safe ones.",
     "#f0a53c mane round-ears head muzzle eyes nose"},
    {"step-13", "Octopus", "It looks up to seven moves ahead, but can only guess beyond that.",
     "#d98ad9 arms head wide-eyes smile"},
};

typedef struct {
    /* Sight.plies in tenths: with 18 it sees two discs ahead on eight moves in ten, and else one.
     * A lapse in one direction is also a lapse in those that are harder to see. */
    uint8_t tenths[DIRECTIONS];
    uint8_t judgement;
    uint8_t slack;  /* how much worse than the best a move may look, and still be played */
    uint8_t middle; /* how strongly it is drawn to the middle */
} Style;

/* Tuned to make the gaps about even on 7×6. Seeded games depend on these. */
static const Style styles[LEVEL_COUNT] = {
    [EASY] = {{10, 7, 3}, ONLY_FOURS, 0, 0},
    [BEE] = {{14, 12, 5}, ONLY_FOURS, 0, 1},
    [LAMB] = {{20, 16, 9}, ONLY_FOURS, 0, 1},
    [PUPPY] = {{20, 20, 15}, ONLY_FOURS, 0, 2},
    [MEDIUM] = {{35, 35, 18}, ONLY_FOURS, 0, 3},
    [KOALA] = {{40, 40, 28}, ONLY_FOURS, 0, 3},
    [RACCOON] = {{40, 40, 30}, OPEN_LINES, 100, 1},
    [HARD] = {{40, 40, 40}, OPEN_LINES, 60, 1},
    [MONKEY] = {{60, 60, 50}, OPEN_LINES, 40, 1},
    [ELEPHANT] = {{60, 60, 60}, ODD_AND_EVEN, 40, 1},
    [LION] = {{80, 80, 80}, ODD_AND_EVEN, 22, 0},
    [EXPERT] = {{110, 110, 110}, ODD_AND_EVEN, 12, 0},
    [OCTOPUS] = {{140, 140, 140}, ODD_AND_EVEN, 15, 0},
    [PERFECT] = {{100, 100, 100}, ODD_AND_EVEN, 25, 0}, /* only among moves that are proven equal */
};

static const Limits limits[LEVEL_COUNT] = {[PERFECT] = {1000000}};

/* How much a cell catches the eye: more beside other discs, and more near the middle. */
static int appeal_of(const Rack *rack, Discs discs, Cells cell, int column, int middle) {
    Cells upright = cell | cell << 1 | cell >> 1;
    Cells around = upright | upright << (rack->rows + 1) | upright >> (rack->rows + 1);
    int appeal = 1 + count_cells(around & (discs.mine | discs.theirs));
    int from_edge = 2 * column < rack->columns ? column + 1 : rack->columns - column;
    for (int i = 0; i < middle; i++)
        appeal *= from_edge;
    return appeal;
}

/* Shares some tenths of a level's weight among those of `moves` that score nearly the best. */
static void share_out(const Rack *rack, Discs discs, Cells moves, const int *scores,
                      const Style *style, int tenths, uint32_t *weights) {
    enum { TENTH = 10000 };
    int best = -WON;
    for (int column = 0; column < rack->columns; column++)
        if (moves & column_cells(rack, column) && scores[column] > best)
            best = scores[column];
    int too_low = best - 1 - (abs(best) > SURE ? 0 : style->slack);
    int64_t parts[MOST_COLUMNS] = {0};
    int64_t total = 0;
    for (int column = 0; column < rack->columns; column++) {
        Cells cell = moves & column_cells(rack, column);
        if (cell && scores[column] > too_low)
            parts[column] = (int64_t)(scores[column] - too_low) *
                            appeal_of(rack, discs, cell, column, style->middle);
        total += parts[column];
    }
    for (int column = 0; column < rack->columns; column++)
        if (parts[column])
            weights[move_of_cell(rack, moves & column_cells(rack, column))] +=
                (uint32_t)(parts[column] * tenths * TENTH / total);
}

/* A wider board has more moves to try, so the deepest searches stop sooner there. */
static int affordable(const Rack *rack, int plies) {
    int most = 21 - rack->columns;
    return plies < most ? plies : most;
}

/* Luck runs from 0 to 9 tenths. Each stretch of it with the same sight takes one search. */
static void weigh_by_style(const Rack *rack, Discs discs, const Style *style, uint32_t *weights) {
    for (int luck = 0, stretch; luck < 10; luck += stretch) {
        Sight sight = {.judgement = style->judgement};
        stretch = 10 - luck;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int tenths = style->tenths[direction] + luck;
            sight.plies[direction] = affordable(rack, tenths / 10);
            if (10 - tenths % 10 < stretch)
                stretch = 10 - tenths % 10;
        }
        int scores[MOST_COLUMNS];
        score_columns(rack, discs, sight, scores);
        share_out(rack, discs, playable_cells(rack, discs), scores, style, stretch, weights);
    }
}

/* Orders moves by what is proven: the quickest win first and the quickest loss last. A distance
 * that was too dear to find is taken to be long. */
static int rank_of(Evaluation move, Evaluation position) {
    int haste = move.plies ? UINT8_MAX - move.plies : 0;
    if (move.least == WIN)
        return 1 + haste;
    if (move.most == LOSS)
        return -2 - haste;
    return move.least < position.least && move.most <= position.least ? -1 : 0;
}

static Cells best_proven(const Rack *rack, Discs discs, const Valuation *valuation) {
    Cells best = 0;
    int top = 0;
    for (Cells moves = playable_cells(rack, discs); moves; moves &= moves - 1) {
        Cells cell = lowest_cell(moves);
        int rank = rank_of(valuation->of[move_of_cell(rack, cell)], valuation->position);
        if (!best || rank > top) {
            best = cell;
            top = rank;
        } else if (rank == top) {
            best |= cell;
        }
    }
    return best;
}

/* How many moves lose, but not at once. */
static int count_traps(const Rack *rack, Discs discs) {
    int scores[MOST_COLUMNS] = {0};
    int traps = 0;
    score_columns(rack, discs, clear_sight(8), scores);
    for (int column = 0; column < rack->columns; column++)
        traps += scores[column] < -SURE && scores[column] > -(WON - 1);
    return traps;
}

/* Where proofs leave a choice, it goes by the look of each move. With the result unknown it looks
 * as hard as Octopus, and with no win to be had it also likes a trap. */
static void weigh_perfectly(const Rack *rack, Discs discs, const Valuation *valuation,
                            uint32_t *weights) {
    enum { TRAP = 15 };
    Cells moves = best_proven(rack, discs, valuation);
    Value value = value_of(valuation->position);
    const Style *style = &styles[value == UNKNOWN ? OCTOPUS : PERFECT];
    int scores[MOST_COLUMNS] = {0};
    if (count_cells(moves) > 1)
        score_columns(rack, discs, clear_sight(affordable(rack, style->tenths[COLUMNS] / 10)),
                      scores);
    for (int column = 0; column < rack->columns && value != WIN; column++) {
        Cells cell = moves & column_cells(rack, column);
        if (!cell || abs(scores[column]) > SURE)
            continue;
        if (value != UNKNOWN)
            scores[column] += TRAP * count_traps(rack, after_dropping(discs, cell));
        else if (valuation->of[move_of_cell(rack, cell)].least == DRAW && scores[column] < 0)
            scores[column] = 0; /* a sure draw is better than a bad guess */
    }
    share_out(rack, discs, moves, scores, style, 10, weights);
}

static bool weigh(const Rules *rules, const Position *position, int level, Cache *cache,
                  uint32_t *weights, Error *error) {
    Rack rack = rack_of(rules->columns, rules->rows);
    Discs discs = discs_of(&rack, position);
    if (level != PERFECT) {
        weigh_by_style(&rack, discs, &styles[level], weights);
        return true;
    }
    Valuation valuation;
    if (!value_within(rules, position, limits[level], cache, &valuation, error))
        return false;
    weigh_perfectly(&rack, discs, &valuation, weights);
    return true;
}

const Players four_players = {
    .levels = levels,
    .level_count = LEVEL_COUNT,
    .named_count = NAMED_COUNT,
    .ladder = ladder,
    .step_count = LEVEL_COUNT,
    .limits = limits,
    .usual_level = MEDIUM,
    .blocking_level = LAMB,
    .shallow_level = HARD,
    .best_level = PERFECT,
    .summit = "Perfect can only be beaten if you start, and in the middle column.",
    .weigh_moves = weigh,
};
