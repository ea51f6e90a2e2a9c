/* The ladder of levels. A step between two named levels plays some of its moves as the stronger
 * one. The rest are lapses: it plays as the weaker one, and sees only the crossings beside the
 * lines already drawn. */
#include "crossways/crossways.h"

enum {
    STEP_2 = CROSSWAYS_NAMED_COUNT,
    STEP_3,
    STEP_4,
    STEP_5,
    STEP_7 = CROSSWAYS_CRAB,
    STEP_8,
    STEP_9,
    STEP_10,
    STEP_12,
    STEP_14,
};

const Level crossways_levels[] = {
    {"easy", "Easy", "It draws any line at all, with no plan.",
     "#ffd84a tuft head eyes beak blush"},
    {"medium", "Medium", "It races for its own goal, and never tries to stop you.",
     "#d9c3ab long-ears head eyes teeth nose blush"},
    {"hard", "Hard", "It builds its way and blocks yours, but looks only one move ahead.",
     "#b57b4b round-ears head muzzle eyes nose brows"},
    {"expert", "Expert",
     "It is Claude Shannon's machine, which cuts your way where most current would flow.",
     "#a9bccb aerial box wide-eyes grille"},
    {"perfect", "Perfect", "It never lets a win go, and it sets traps when it is behind.",
     "#9b7fe0 wings horns head eyes brows snout fangs"},
    {"step-2", "Moth", "It flutters around the lines, and only now and then heads for its goal.",
     "#cdb8e8 wings feelers head eyes smile blush"},
    {"step-3", "Mouse", "It sniffs around the lines, and heads for its goal one move in four.",
     "#b9bcc4 big-ears head eyes teeth nose whiskers"},
    {"step-4", "Frog", "It hops around the lines, and heads for its goal nearly half the time.",
     "#7cc75a head high-eyes smile blush"},
    {"step-5", "Piglet", "It heads for its goal most of the time, but sometimes wanders off.",
     "#ffc2c7 floppy-ears head eyes snout"},
    {"step-7", "Crab", "It plays next to lines that are already there, so it gets in your way.",
     "#f4705a claws head high-eyes smile"},
    {"step-8", "Cat", "It crowds you like Crab, and one move in four it looks for a block.",
     "#93a9c4 pointed-ears head eyes nose whiskers"},
    {"step-9", "Panda", "It crowds you, and half the time it looks for a block.",
     "#ffffff dark-ears head patches nose"},
    {"step-10", "Fox", "It crowds you, and three moves in four it looks for a block.",
     "#f0873c pointed-ears head cheeks eyes nose"},
    {"step-12", "Tiger", "It blocks much as Hard does, and is Expert nearly one move in three.",
     "#ffb238 round-ears head stripes muzzle eyes nose"},
    {"step-14", "Owl", "It plays much as Expert does, and is Perfect one move in five.",
     "#a68a6d ear-tufts head wide-eyes beak"},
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
