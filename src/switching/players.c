/* The solver and the levels, which follow Crossways' with a minimum cut for Blue's route. */
#include "core/player.h"
#include "switching/switching.h"

/* Sets `wins` for every edge, and returns whether the side to move has a win. */
static bool find_winning_edges(const Rules *rules, const Position *position, bool *wins) {
    Network network;
    switching_network(rules, position, &network);
    return (position->to_move == RED ? find_winning_links : find_winning_cuts)(&network, wins);
}

static bool value_moves(const Rules *rules, const Position *position, Limits limits, Cache *cache,
                        Evaluation *values, Error *error) {
    (void)limits;
    (void)cache;
    (void)error;
    bool wins[MAX_PLACES];
    find_winning_edges(rules, position, wins);
    for (Move edge = 0; edge < rules->places; edge++)
        values[edge] = proven(wins[edge] ? WIN : LOSS, 0);
    return true;
}

static bool prove(const Rules *rules, const Position *position, Proof *proof) {
    Network network;
    *proof = (Proof){.side = other_side(position->to_move)};
    switching_network(rules, position, &network);
    return (proof->side == RED ? find_two_trees : find_two_forests)(&network, proof);
}

static const Prover prover = {prove, .examples = {"network bridge", "network wheel"},
                              .forest_example = "edges s-a s-b a-t b-t"};

const Solver switching_solver = {
    .value_moves = value_moves,
    .method = "The coach knows who wins any network, without trying out the moves. A tree is a set "
              "of edges that links some points with no loop. Red wins moving second exactly when "
              "two trees share no edge and link the same points, both terminals among them. "
              "Whatever Blue cuts from one, Red mends from the other.\n"
              "A forest is any set of edges with no loop. Blue wins moving second when the edges "
              "that matter split into two forests, and neither joins the terminals. Whatever Red "
              "secures in one, Blue answers in the other.",
    .puzzle_options = {"network web", "network web", "network web"},
    .prover = &prover,
};

enum { EASY, MEDIUM, HARD, EXPERT, PERFECT, LEVEL_COUNT };

static const Level levels[LEVEL_COUNT] = {
    {"easy", "Easy", "It takes any open edge, with no plan.", "#a6dd8a feelers head eyes smile"},
    {"medium", "Medium", "It races for its own goal, and pays no heed to yours.",
     "#f5efe6 long-ears head eyes teeth nose blush"},
    {"hard", "Hard", "It shortens its way and lengthens yours, but looks only one move ahead.",
     "#6fa8dc claws head high-eyes smile"},
    {"expert", "Expert",
     "It is Claude Shannon's machine, which takes the edge where most current would flow.",
     "#a9bccb aerial box wide-eyes grille"},
    {"perfect", "Perfect", "It never lets a win go, and plays as Expert when it is behind.",
     "#4fb89a wings horns head eyes brows snout fangs"},
};

/* What each edge would take off the mover's count of edges needed, and add to the opponent's. A
 * move that ends the game or stops its end outweighs the rest. */
static void score_race(const Network *network, Side mover, bool defends, double *scores) {
    int route[MAX_PLACES];
    Cuts cuts;
    int length = route_length(network);
    find_cuts(network, &cuts);
    (mover == RED ? lengths_after_gaining : lengths_after_losing)(network, route);
    for (Move edge = 0; edge < network->places; edge++) {
        bool gains = mover == RED ? route[edge] < length : cuts.in_some[edge];
        bool wins = gains && (mover == RED ? length : cuts.size) == 1;
        bool hinders = mover == RED ? cuts.in_every[edge] : route[edge] > length;
        bool saves = hinders && (mover == RED ? cuts.size : length) == 1;
        scores[edge] = gains + 8 * wins + (defends ? hinders + 2 * saves : 0);
    }
}

/* Current alone can pass over a win at once, when another edge carries as much. */
static void score_current(const Network *network, Side mover, Circuit *circuit, double *scores) {
    double race[MAX_PLACES];
    score_race(network, mover, false, race);
    find_currents(network, circuit, scores);
    for (Move edge = 0; edge < network->places; edge++)
        scores[edge] = race[edge] > 1 ? MAX_PLACES : scores[edge];
}

static bool weigh(const Rules *rules, const Position *position, int level, Cache *cache,
                  uint32_t *weights, Error *error) {
    const double tie = 1e-9; /* so that rounding never breaks a symmetry */
    double scores[MAX_PLACES] = {0};
    bool wins[MAX_PLACES];
    Network network;
    Circuit *circuit = cache_block(cache, rules->game, sizeof *circuit);
    if (!circuit)
        return out_of_memory(error);
    switching_network(rules, position, &network);
    bool winning = level == PERFECT && find_winning_edges(rules, position, wins);
    if (level >= EXPERT && !winning)
        score_current(&network, position->to_move, circuit, scores);
    else if (level != EASY)
        score_race(&network, position->to_move, level != MEDIUM, scores);
    double top = 0;
    for (Move edge = 0; edge < rules->places; edge++) {
        weights[edge] = is_legal(rules, position, edge) && (!winning || wins[edge]);
        if (weights[edge] && scores[edge] > top)
            top = scores[edge];
    }
    for (Move edge = 0; edge < rules->places; edge++)
        weights[edge] &= scores[edge] >= top - tie * top;
    return true;
}

const Players switching_players = {
    .levels = levels,
    .level_count = LEVEL_COUNT,
    .named_count = LEVEL_COUNT,
    .usual_level = MEDIUM,
    .blocking_level = MEDIUM,
    .shallow_level = HARD,
    .best_level = PERFECT,
    .drawless = true,
    .summit = "Perfect can only be beaten where the network gives you the win.",
    .weigh_moves = weigh,
};
