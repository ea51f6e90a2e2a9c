/* The levels of Gomoku. Up to Hard they go by what they notice on the board, so their mistakes are
 * a person's. The rest search, each for longer than the last. */
#include <stdlib.h>

#include "core/options.h"
#include "core/player.h"
#include "gomoku/workspace.h"

enum {
    EASY,
    MEDIUM,
    HARD,
    EXPERT,
    MASTER,
    NAMED_COUNT,
    DUCKLING = NAMED_COUNT,
    BUNNY,
    HAMSTER,
    OTTER,
    BADGER,
    DEER,
    BOAR,
    WOLF,
    LYNX,
    EAGLE,
    LEVEL_COUNT
};

static const uint8_t ladder[] = {EASY, DUCKLING, BUNNY, HAMSTER, MEDIUM, OTTER, BADGER, HARD,
                                 DEER, BOAR,     WOLF,  LYNX,    EXPERT, EAGLE, MASTER};

_Static_assert((int)LEVEL_COUNT <= (int)MOST_STEPS, "Every level is a step.");

static const Level levels[] = {
    {"easy", "Easy", "It plays beside other stones, seldom blocks, and can miss its own wins.",
     "#a8dd8a feelers head wide-eyes smile blush"},
    {"medium", "Medium", "It blocks every four, but often misses an open three.",
     "#f3c9a0 pointed-ears head stripes eyes nose whiskers"},
    {"hard", "Hard", "It blocks every open three, and looks out for two threats at once.",
     "#8d7f74 round-ears head cheeks eyes brows nose"},
    {"expert", "Expert", "It looks several moves ahead, and sees long strings of threats.",
     "#e9edf2 ear-tufts head glasses eyes beak"},
    {"master", "Master", "It thinks for about a second, and plans far ahead.",
     "#5fbf9a wings horns crown head eyes brows snout fangs"},
    {"step-2", "Duckling", "It follows your stones about, and blocks half of your fours.",
     "#fff0a0 tuft head wide-eyes beak blush"},
    {"step-3", "Bunny", "It makes little lines, and blocks most of your fours.",
     "#f6e3ea long-ears head eyes teeth nose blush"},
    {"step-4", "Hamster", "It nearly always blocks a four, and now and then a three.",
     "#e8b877 round-ears head cheeks eyes teeth nose"},
    {"step-6", "Otter", "It blocks most open threes, but never plans two threats at once.",
     "#a4774f side-ears head muzzle eyes nose whiskers"},
    {"step-7", "Badger", "It makes two threats at once, but does not see yours coming.",
     "#d9d9de dark-ears head stripes patches nose"},
    {"step-9", "Deer", "It has a feel for good shapes, but plays without much care.",
     "#d2a06b horns side-ears head eyes nose blush"},
    {"step-10", "Boar", "It looks a move or two ahead, and pounces on a string of fours.",
     "#8f6f5e pointed-ears tuft head eyes snout fangs"},
    {"step-11", "Wolf", "It looks a few moves ahead, and keeps you busy with threats.",
     "#8793a3 pointed-ears head muzzle eyes brows nose"},
    {"step-12", "Lynx", "It builds its threats quietly, and seldom walks into yours.",
     "#d8b98c ear-tufts head cheeks eyes nose whiskers"},
    {"step-14", "Eagle", "It sees most traps long before they close.",
     "#f4f1e8 wings tuft head eyes brows beak"},
};

/* What a level may notice, the most urgent first. */
static const struct {
    bool own;
    uint8_t threats;
} urges[] = {
    {true, MAKES_FIVE},
    {false, MAKES_FIVE},
    {true, MAKES_OPEN_FOUR},
    {false, MAKES_OPEN_FOUR},
    {true, MAKES_FOUR_THREE | MAKES_TWO_THREES},
    {false, MAKES_FOUR_THREE | MAKES_TWO_THREES},
};

typedef struct {
    uint8_t tenths[COUNT_OF(urges)]; /* how often it notices each */
    uint8_t taste;                   /* how strongly it prefers the points that make more */
    int slack;                       /* how much worse than the best a searched move may score */
} Style;

/* Tuned to make the gaps about even on the usual board. Seeded games depend on these. */
static const Style styles[LEVEL_COUNT] = {
    [EASY] = {{6, 2, 1}, 0, 0},
    [DUCKLING] = {{8, 5, 2}, 1, 0},
    [BUNNY] = {{9, 7, 4, 1}, 1, 0},
    [HAMSTER] = {{10, 9, 6, 2}, 2, 0},
    [MEDIUM] = {{10, 10, 8, 5}, 2, 0},
    [OTTER] = {{10, 10, 10, 8}, 3, 0},
    [BADGER] = {{10, 10, 10, 10, 6}, 3, 0},
    [HARD] = {{10, 10, 10, 10, 10, 10}, 5, 0},
    [DEER] = {.slack = 370},
    [BOAR] = {.slack = 140},
    [WOLF] = {.slack = 170},
    [LYNX] = {.slack = 140},
    [EXPERT] = {.slack = 110},
    [EAGLE] = {.slack = 50},
};

static const Limits limits[LEVEL_COUNT] = {
    [DEER] = {1},      [BOAR] = {1},      [WOLF] = {400},      [LYNX] = {1500},
    [EXPERT] = {6000}, [EAGLE] = {50000}, [MASTER] = {750000},
};

/* How much a point catches the eye: more beside stones, and more for what it makes or stops. */
static double appeal_of(const Board *board, Cell cell, int taste) {
    static const int worth[FIVE + 1] = {0, 1, 4, 4, 10, 6, 6, 6};
    int beside = 0;
    int lines = 2;
    for (int ray = 0; ray < RAYS; ray++)
        beside += board->owner[cell + board->steps[ray]] < NOBODY;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        lines += worth[line_at(board, board->side, cell, direction)] +
                 worth[line_at(board, other_side(board->side), cell, direction)] / 2;
    double appeal = beside > 0 || (taste > 1 && lines > 2) ? 1 + beside : 0;
    for (int i = 0; i < taste; i++)
        appeal *= lines;
    return appeal;
}

/* Shares out `weight` by appeal, among the points where a side has these threats, or with none
 * given, among all. Returns whether there were any. */
static bool share_out(const Board *board, const double *appeals, Side side, unsigned threats,
                      double weight, uint32_t *weights) {
    uint16_t cells[MOST_MOVES];
    int count = threats ? list_threats(board, side, threats, cells) : 0;
    for (Cell cell = board->first; cell < board->end && !threats; cell++)
        if (board->owner[cell] == NOBODY && appeals[cell] > 0)
            cells[count++] = (uint16_t)cell;
    double total = 0;
    for (int i = 0; i < count; i++)
        total += appeals[cells[i]] + 1;
    for (int i = 0; i < count; i++)
        weights[move_of(board, cells[i])] += (uint32_t)(weight * (appeals[cells[i]] + 1) / total);
    return count > 0;
}

static void weigh_by_sight(const Board *board, const Style *style, uint32_t *weights) {
    double appeals[CELLS];
    double left = 1 << 30;
    for (Cell cell = board->first; cell < board->end; cell++)
        appeals[cell] = board->owner[cell] == NOBODY ? appeal_of(board, cell, style->taste) : 0;
    for (int i = 0; i < COUNT_OF(urges) && left > 0; i++) {
        double share = left * style->tenths[i] / 10;
        if (share_out(board, appeals, board->side ^ !urges[i].own, urges[i].threats, share,
                      weights))
            left -= share;
    }
    /* A head start is no reason to begin beside it, in a corner. */
    bool opens = board->rules->places - board->empty == 1 && has_setup(board->rules) &&
                 board->owner[middle_cell(board)] == NOBODY;
    if (left > 0 && (opens || !share_out(board, appeals, 0, 0, left, weights)))
        weights[move_of(board, middle_cell(board))]++;
}

/* Every level varies its first few moves, so that no one line beats it every time. */
static void weigh_by_search(Search *search, const Position *position, int level,
                            uint32_t *weights) {
    enum { OPENING = 6, OPENING_SLACK = 80 };
    const Rules *rules = search->board.rules;
    int slack = styles[level].slack;
    if (slack < OPENING_SLACK && rules->places - count_owned(rules, position, NOBODY) < OPENING)
        slack = OPENING_SLACK;
    Analysis analysis;
    analyze_position(search, position, limits_for(rules, position, limits[level]), slack,
                     &analysis);
    int best = analysis.moves[0].score;
    weights[move_of(&search->board, analysis.moves[0].cell)] = 1;
    for (int i = 0; i < analysis.count && abs(best) < SURE; i++)
        if (analysis.moves[i].sharp && analysis.moves[i].score > best - slack)
            weights[move_of(&search->board, analysis.moves[i].cell)] =
                (uint32_t)(analysis.moves[i].score - (best - slack));
}

static bool weigh(const Rules *rules, const Position *position, int level, Cache *cache,
                  uint32_t *weights, Error *error) {
    bool searches = limits[level].nodes;
    Workspace *space = (searches ? full_workspace : bare_workspace)(rules, cache, error);
    if (!space)
        return false;
    if (searches) {
        weigh_by_search(&space->search, position, level, weights);
    } else {
        board_load(&space->search.board, position);
        weigh_by_sight(&space->search.board, &styles[level], weights);
    }
    return true;
}

bool timed_move(const Rules *rules, const Position *position, Timer timer, Cache *cache, Move *move,
                Error *error) {
    Workspace *space = full_workspace(rules, cache, error);
    if (!space)
        return false;
    Analysis analysis;
    space->search.timer = timer;
    analyze_position(&space->search, position, (Limits){0}, 0, &analysis);
    space->search.timer = (Timer){0};
    *move = move_of(&space->search.board, analysis.moves[0].cell);
    return true;
}

const Players gomoku_players = {
    .levels = levels,
    .level_count = LEVEL_COUNT,
    .named_count = NAMED_COUNT,
    .ladder = ladder,
    .step_count = LEVEL_COUNT,
    .limits = limits,
    .usual_level = MEDIUM,
    .blocking_level = MEDIUM,
    .shallow_level = HARD,
    .best_level = MASTER,
    .summit = "Master is very strong, but not perfect. Your best chance is when you start.",
    .weigh_moves = weigh,
};
