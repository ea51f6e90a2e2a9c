/* What each step of a proof puts on the board and around it. */
#include "core/notation.h"
#include "play/modes/proof.h"

/* A strategy cannot be drawn, so a way across stands for it. */
static void mark_strategy(Scene *scene, Side side) {
    Position empty = position_start(scene->rules, side);
    Move way[MAX_PLACES];
    for (int i = referee_of(scene->rules)->find_route(scene->rules, &empty, side, way); i-- > 0;)
        mark_move(scene, side, way[i], MARK_WAY);
}

/* One tree at a time. The other joins it to be compared, or while a mend is to be found in it. */
static void mark_trees(Scene *scene, const Demonstration *shown) {
    bool both = shown->step == STEP_TWO_TREES || shown->awaits_mend;
    for (Move place = 0; place < scene->rules->places; place++) {
        int tree = shown->proof.tree[place];
        if (tree == shown->tree || (tree && both))
            mark_move(scene, shown->proof.side, place, tree == 1 ? MARK_TREE_1 : MARK_TREE_2);
    }
}

void draw_proof(const Demonstration *shown, Scene *scene) {
    ProofStep step = shown->step;
    scene->forests = shown->proof.forests;
    scene->prefix = step != STEP_TEST ? "hint " : shown->awaits_mend ? "mend " : "cut ";
    if (step == STEP_CLAIM)
        mark(scene, shown->first_move, MARK_HINT);
    if (step == STEP_STRATEGY || step == STEP_STEALING)
        mark_strategy(scene, step == STEP_STEALING ? shown->proof.side : 1 - shown->proof.side);
    for (Move place = 0; place < scene->rules->places && step >= STEP_GRANT; place++)
        if (is_granted(shown, place))
            mark_move(scene, connecting_side(shown), place, MARK_GRANTED);
    if (step >= STEP_GOALS && shown->holds[STEP_GOALS])
        scene->solid_goals = connecting_side(shown);
    if (step >= STEP_TREE)
        mark_trees(scene, shown);
    mark(scene, shown->cut, MARK_CUT);
    mark(scene, shown->mend, MARK_MEND);
    if (step == STEP_GOALS || step == STEP_JOINED ||
        (shown->loose_count > 0 && shown->position.outcome == ONGOING)) {
        scene->loose = shown->ringed;
        scene->loose_meaning = step == STEP_TEST    ? "loose part"
                               : step == STEP_GOALS ? "goal"
                                                    : "joined";
        scene->loose_side = connecting_side(shown);
    }
}

/* A step's title, and what it is in a proof by forests if that differs. */
static const char *const titles[NO_STEP][2] = {
    [STEP_CLAIM] = {"Who wins, and why"},
    [STEP_NO_DRAWS] = {"No draws"},
    [STEP_STRATEGY] = {"A strategy"},
    [STEP_STEALING] = {"Stealing a strategy"},
    [STEP_GOALS] = {"An edge is one big dot"},
    [STEP_JOINED] = {"Joined up, they are one"},
    [STEP_GRANT] = {"A gift"},
    [STEP_TREE] = {"A tree", "A forest"},
    [STEP_TWO_TREES] = {"Two trees", "Two forests"},
    [STEP_TEST] = {"Cut and mend", "Take and answer"},
};

/* The key leaves out the winner's first move, and a secured edge: each is drawn as played. */
static KeyEntry tree_key[] = {{"hint", ""}, {0}};
static KeyEntry forest_key[] = {{"hint", ""},
                                {"cut", ""},
                                {"tree-1", "forest 1"},
                                {"tree-2", "forest 2"},
                                {"mend", "answer"},
                                {"granted", "given away"},
                                {0}};

static Button forward_button(const Demonstration *shown) {
    if (shown->step != STEP_TEST)
        return button("Next", "next", shown->holds[STEP_TEST] ? PRIMARY : IDLE);
    if (shown->position.outcome != ONGOING)
        return button("Again", "undo", ORDINARY);
    return shown->awaits_mend
               ? button("Show me", "mend", ORDINARY)
               : button(shown->proof.forests ? "Take one" : "Cut one", "cut", ORDINARY);
}

static Button tree_button(const Demonstration *shown) {
    int other = 3 - shown->tree;
    if (shown->step != STEP_TEST)
        return button("Skip", "trees 1", idle_if(!shown->holds[STEP_TEST]));
    return (Button){short_printf(shown->proof.forests ? "Forest %d" : "Tree %d", other),
                    short_printf("trees %d", other), idle_if(shown->position.outcome != ONGOING)};
}

/* A way aside, at the step where it helps. */
static Button side_button(const Rules *rules, const Demonstration *shown) {
    int example = example_on_board(rules);
    if (shown->step == STEP_CLAIM && example < 0)
        return button("Use a smaller board", "proof small", ORDINARY);
    if (shown->step == STEP_NO_DRAWS && notation_of(rules)->own_grids)
        return button("Both grids", "proof duals", ORDINARY);
    return button(shown->step == STEP_TEST && example == 0 ? "Next example" : "", "proof small",
                  ORDINARY);
}

Display display_proof(const Rules *rules, const Demonstration *shown, Button closing) {
    const char *const *title = titles[shown->step];
    return (Display){
        "proof",
        short_printf("%s", shown->proof.forests && title[1] ? title[1] : title[0]),
        .turn = short_printf("%d of %d", count_proof_steps(shown, shown->step),
                             count_proof_steps(shown, STEP_TEST)),
        .key = shown->proof.forests ? forest_key : tree_key,
        .link = {OPENING_OF_PROOF},
        .bar = {button("Previous", "previous", idle_if(shown->step == STEP_CLAIM)),
                forward_button(shown), tree_button(shown), closing},
        .actions = {side_button(rules, shown)},
    };
}
