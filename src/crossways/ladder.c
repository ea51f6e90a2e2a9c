/* The ladder of levels. A step between two named levels plays some of its moves as the stronger
 * one. The rest are lapses: it plays as the weaker one, and sees only the crossings beside the
 * lines already drawn. */
#include "crossways/crossways.h"

enum {
    STEP_2 = CROSSWAYS_NAMED_COUNT,
    STEP_3,
    STEP_4,
    STEP_5,
    STEP_7,
    STEP_8,
    STEP_9,
    STEP_10,
    STEP_12,
    STEP_14,
};

const Level crossways_levels[] = {
    {"easy", "Easy", "Draws any legal line."},
    {"medium", "Medium", "Shortens its own route as much as it can, and ignores yours."},
    {"hard", "Hard",
     "Shortens its route and lengthens yours. It looks one move ahead, so it can be beaten."},
    {"expert", "Expert",
     "Claude Shannon's machine: it treats your lines as an electric circuit and cuts where most "
     "current flows."},
    {"perfect", "Perfect",
     "Never lets a win go, so on a square board it can only be beaten when you start. When behind, "
     "it sets traps."},
    {"step-2", "Step 2",
     "Plays as Medium 8% of the time, and otherwise as Easy beside a drawn line."},
    {"step-3", "Step 3",
     "Plays as Medium 25% of the time, and otherwise as Easy beside a drawn line."},
    {"step-4", "Step 4",
     "Plays as Medium 45% of the time, and otherwise as Easy beside a drawn line."},
    {"step-5", "Step 5",
     "Plays as Medium 70% of the time, and otherwise as Easy beside a drawn line."},
    {"step-7", "Step 7", "Plays as Medium, but only beside a drawn line."},
    {"step-8", "Step 8",
     "Plays as Hard 25% of the time, and otherwise as Medium beside a drawn line."},
    {"step-9", "Step 9",
     "Plays as Hard 50% of the time, and otherwise as Medium beside a drawn line."},
    {"step-10", "Step 10",
     "Plays as Hard 75% of the time, and otherwise as Medium beside a drawn line."},
    {"step-12", "Step 12",
     "Plays as Expert 30% of the time, and otherwise as Hard beside a drawn line."},
    {"step-14", "Step 14",
     "Plays as Perfect 20% of the time, and otherwise as Expert beside a drawn line."},
};

_Static_assert((int)CROSSWAYS_LEVEL_COUNT <= (int)MOST_STEPS, "Every level is a step.");

const uint8_t crossways_ladder[] = {
    CROSSWAYS_EASY,   STEP_2,  STEP_3,           STEP_4,  STEP_5,
    CROSSWAYS_MEDIUM, STEP_7,  STEP_8,           STEP_9,  STEP_10,
    CROSSWAYS_HARD,   STEP_12, CROSSWAYS_EXPERT, STEP_14, CROSSWAYS_PERFECT,
};

typedef struct {
    uint8_t weaker; /* the stronger level is the next named one */
    uint8_t percent_stronger;
} Blend;

/* Tuned to make the gaps about even at size 5. Seeded games depend on these. */
static const Blend blends[CROSSWAYS_LEVEL_COUNT] = {
    [STEP_2] = {CROSSWAYS_EASY, 8},    [STEP_3] = {CROSSWAYS_EASY, 25},
    [STEP_4] = {CROSSWAYS_EASY, 45},   [STEP_5] = {CROSSWAYS_EASY, 70},
    [STEP_7] = {CROSSWAYS_MEDIUM, 0},  [STEP_8] = {CROSSWAYS_MEDIUM, 25},
    [STEP_9] = {CROSSWAYS_MEDIUM, 50}, [STEP_10] = {CROSSWAYS_MEDIUM, 75},
    [STEP_12] = {CROSSWAYS_HARD, 30},  [STEP_14] = {CROSSWAYS_EXPERT, 20},
};

/* Marks the crossings that share a dot with a drawn line, or the centre of an empty board. They
 * include every win in one, since a chain's last line joins an earlier one. */
static void mark_near_lines(const Rules *rules, const Position *position, bool *near) {
    Size size = board_size(rules);
    near[rules->places / 2] = count_owned(rules, position, NOBODY) == rules->places;
    for (Move drawn = 0; drawn < rules->places; drawn++) {
        Side side = position->owner[drawn];
        if (side == NOBODY)
            continue;
        Point ends[2];
        line_ends(size, side, drawn, ends);
        for (int end = 0; end < 2; end++) {
            for (int way = 0; way < 4; way++) {
                Move line = line_from(size, side, ends[end], directions[way]);
                if (line != NO_MOVE)
                    near[line] = true;
            }
        }
    }
}

bool crossways_weigh_moves(const Rules *rules, const Position *position, int level, Cache *cache,
                           uint32_t *weights, Error *error) {
    if (level < CROSSWAYS_NAMED_COUNT)
        return mark_best_moves(rules, position, level, NULL, cache, weights, error);
    Blend blend = blends[level];
    bool near[MAX_PLACES] = {false};
    uint32_t lapses[MAX_PLACES];
    mark_near_lines(rules, position, near);
    if (!mark_best_moves(rules, position, blend.weaker + 1, NULL, cache, weights, error) ||
        !mark_best_moves(rules, position, blend.weaker, near, cache, lapses, error))
        return false;
    uint32_t best_count = 0;
    uint32_t lapse_count = 0;
    for (Move move = 0; move < rules->places; move++) {
        best_count += weights[move];
        lapse_count += lapses[move];
    }
    /* Each kind of move is scaled by the other's count, so that ties leave its share alone. The
     * total is at most 100 * MAX_PLACES * MAX_PLACES, which is under 2^28. */
    for (Move move = 0; move < rules->places; move++)
        weights[move] = weights[move] * blend.percent_stronger * lapse_count +
                        lapses[move] * (100U - blend.percent_stronger) * best_count;
    return true;
}
