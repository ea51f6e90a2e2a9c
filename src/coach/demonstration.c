#include "coach/demonstration.h"

#include <string.h>

#include "core/notation.h"
#include "core/options.h"
#include "core/sets.h"

bool demonstrate(const Rules *rules, const Position *position, Cache *cache, Demonstration *shown,
                 Error *error) {
    *shown = (Demonstration){NO_MOVE, *position, .tree = 1, .cut = NO_MOVE, .mend = NO_MOVE};
    if (solver_of(rules)->prover->prove(rules, position, &shown->proof))
        return true;
    if (!find_best_move(rules, position, cache, &shown->first_move, NULL, error))
        return false;
    position_play(rules, &shown->position, shown->first_move);
    shown->proof = (Proof){.side = position->to_move};
    if (shown->position.outcome == ONGOING)
        solver_of(rules)->prover->prove(rules, &shown->position, &shown->proof);
    return true;
}

int count_in_tree(const Rules *rules, const Demonstration *shown, int tree) {
    int count = 0;
    for (Move place = 0; place < rules->places; place++)
        count += shown->proof.tree[place] == tree;
    return count;
}

void forget_cut(Demonstration *shown) {
    if (shown->awaits_mend) {
        shown->position.owner[shown->cut] = NOBODY;
        shown->proof.tree[shown->cut] = (uint8_t)shown->tree;
    }
    shown->cut = shown->mend = NO_MOVE;
    shown->awaits_mend = false;
    shown->loose_count = 0;
    memset(shown->ringed, false, sizeof shown->ringed);
}

/* The points of the connecting side's grid, as sets. */
typedef struct {
    const Rules *rules;
    Side connector;
    Frame frame;
    int parent[MOST_DOTS_OF_A_SIDE];
} Parts;

static int number_of(const Parts *parts, Point point) {
    return point.row * parts->frame.grids[parts->connector].columns + point.column;
}

static int part_at(Parts *parts, Move place, int end) {
    Point points[2];
    notation_of(parts->rules)->points_of(parts->rules, parts->connector, place, points);
    return sets_find(parts->parent, number_of(parts, points[end]));
}

/* Joins what the connecting side has, each of its goals, and one tree but for one place. A proof by
 * forests also grants that side the open places in neither, and a link between its goals. */
static void find_parts(const Rules *rules, const Demonstration *shown, int tree, Move left_out,
                       Parts *parts) {
    const Proof *proof = &shown->proof;
    parts->rules = rules;
    parts->connector = connecting_side(shown);
    parts->frame = notation_of(rules)->frame(rules);
    sets_init(parts->parent, MOST_DOTS_OF_A_SIDE);
    for (const Goal *goal = parts->frame.goals; goal < parts->frame.goals + parts->frame.goal_count;
         goal++) {
        int first = number_of(parts, proof->forests ? parts->frame.goals[0].from : goal->from);
        for (Point at = goal->from; goal->side == parts->connector && at.row <= goal->to.row;
             at.row++)
            for (at.column = goal->from.column; at.column <= goal->to.column; at.column++)
                sets_join(parts->parent, first, number_of(parts, at));
    }
    for (Move place = 0; place < rules->places; place++) {
        Side owner = shown->position.owner[place];
        if (owner == parts->connector || is_granted(shown, place) ||
            (proof->tree[place] == tree && place != left_out))
            sets_join(parts->parent, part_at(parts, place, 0), part_at(parts, place, 1));
    }
}

/* The other tree spans the same points, so it bridges the gap. */
static void find_bridges(const Rules *rules, Demonstration *shown) {
    Parts parts;
    find_parts(rules, shown, shown->tree, NO_MOVE, &parts);
    int halves[2] = {part_at(&parts, shown->cut, 0), part_at(&parts, shown->cut, 1)};
    int sizes[2] = {0, 0};
    for (int dot = 0; dot < MOST_DOTS_OF_A_SIDE; dot++)
        for (int half = 0; half < 2; half++)
            sizes[half] += sets_find(parts.parent, dot) == halves[half];
    int smaller = sizes[1] < sizes[0];
    shown->loose_count = sizes[smaller];
    for (int dot = 0; dot < MOST_DOTS_OF_A_SIDE; dot++)
        shown->ringed[dot] = sets_find(parts.parent, dot) == halves[smaller];
    for (Move place = 0; place < rules->places; place++)
        shown->mends[place] = shown->proof.tree[place] == 3 - shown->tree &&
                              part_at(&parts, place, 0) != part_at(&parts, place, 1);
}

/* What was taken from one forest may close a ring in the other, and any edge of that ring opens it.
 */
static void find_ring(const Rules *rules, Demonstration *shown) {
    Parts parts;
    Side connector = other_side(shown->proof.side);
    Position granted = shown->position;
    for (Move place = 0; place < rules->places; place++)
        if (granted.owner[place] == NOBODY && shown->proof.tree[place] != shown->tree)
            granted.owner[place] = (uint8_t)connector;
    shown->opens_way = referee_of(rules)->has_won(rules, &granted, connector, NULL);
    for (Move place = 0; place < rules->places; place++) {
        shown->mends[place] = shown->proof.tree[place] == 3 - shown->tree;
        if (!shown->mends[place])
            continue;
        find_parts(rules, shown, 3 - shown->tree, place, &parts);
        shown->mends[place] = part_at(&parts, place, 0) == part_at(&parts, place, 1);
    }
}

void demonstrate_cut(const Rules *rules, Demonstration *shown, Move cut) {
    forget_cut(shown);
    shown->first_move = NO_MOVE;
    shown->tested = true;
    shown->cut = cut;
    shown->tree = shown->proof.tree[cut];
    shown->proof.tree[cut] = 0;
    shown->position.owner[cut] = (uint8_t)other_side(shown->proof.side);
    (shown->proof.forests ? find_ring : find_bridges)(rules, shown);
    shown->awaits_mend = memchr(shown->mends, true, (size_t)rules->places);
}

void demonstrate_mend(const Rules *rules, Demonstration *shown, Move mend) {
    Side winner = shown->proof.side;
    if (mend == NO_MOVE)
        mend = (Move)((bool *)memchr(shown->mends, true, (size_t)rules->places) - shown->mends);
    shown->mend = mend;
    shown->awaits_mend = false;
    shown->proof.tree[mend] = 0;
    shown->position.owner[mend] = (uint8_t)winner;
    if (referee_of(rules)->has_won(rules, &shown->position, winner, NULL)) {
        shown->position.outcome = winner;
        memset(shown->proof.tree, 0, sizeof shown->proof.tree);
    }
}

/* Of a few in the tree, the one with most to show: a large loose part, or a need to be answered. */
Move example_cut(const Rules *rules, const Demonstration *shown) {
    enum { MOST_TRIED = 12 };
    int tree = count_in_tree(rules, shown, shown->tree) > 0 ? shown->tree : 3 - shown->tree;
    int step = 1 + count_in_tree(rules, shown, tree) / MOST_TRIED;
    Move best = NO_MOVE;
    for (int place = 0, seen = 0, most = -1; place < rules->places; place++) {
        if (shown->proof.tree[place] != tree || seen++ % step != 0)
            continue;
        Demonstration trial = *shown;
        demonstrate_cut(rules, &trial, place);
        if (trial.loose_count + trial.awaits_mend > most) {
            most = trial.loose_count + trial.awaits_mend;
            best = place;
        }
    }
    return best;
}

static bool is_board(const Rules *rules, const char *options) {
    Rules example = rules_preset(rules->game);
    Error unused;
    return options && rules_change(&example, options, &unused) && rules_equal(&example, rules);
}

int example_on_board(const Rules *rules) {
    const Prover *prover = solver_of(rules)->prover;
    for (int i = 0; i < COUNT_OF(prover->examples); i++)
        if (is_board(rules, prover->examples[i]))
            return i;
    /* The example of forests counts as the last one. */
    return is_board(rules, prover->forest_example) ? COUNT_OF(prover->examples) - 1 : -1;
}
