/* Compares moves by seeded playouts, within a counted amount of work: lists alternatives to the
 * moves played, sifts them for those that surely gain, and measures the surest afresh. */
#include "coach/chances.h"

#include <math.h>
#include <stdlib.h>

#include "core/player.h"
#include "core/random.h"
#include "core/solver.h"

/* Work is counted in moves weighed. Each costs in proportion to the board, so large boards get
 * fewer. A share is a percentage of the work. */
enum {
    MOST_WORK = 40000,
    MOST_WORK_TIMES_PLACES = 6000000,
    WORK_TO_LIST_ALTERNATIVES = 40,
    FIRST_LOOK_SHARE = 40, /* planned for trying each alternative a few times */
    SIFTING_SHARE = 75,    /* including that; the rest is for measuring */
};

enum { MOST_TURNS = 32, FEWEST_ALTERNATIVES = 3, MOST_ALTERNATIVES = 40 };

/* Playouts of one move. */
enum { FIRST_LOOK = 4, MOST_SIFTED = 150, FEWEST_MEASURED = 16, MOST_MEASURED = 400 };

/* Advice must gain this share of the points, with DOUBT standard errors to spare: the best of many
 * estimates is usually a lucky one. Sifting gives each move the benefit of the same doubt. */
static const double WORTH_SAYING = 0.2;
static const double DOUBT = 2;

typedef struct {
    Move move;
    int playouts;
    int wins;
    int draws;
    int64_t work;
} Tally;

typedef struct {
    int ply;
    Tally played;
    Tally alternatives[MOST_ALTERNATIVES];
    int alternative_count;
} Turn;

typedef struct {
    Turn *turn; /* NULL for none */
    Tally *alternative;
} Comparison;

typedef struct {
    const Rules *rules;
    const History *history;
    int from;
    const bool *wanted;
    Cache *cache;
    Error *error;
    int level;
    int64_t budget;
    int64_t spent;
    uint64_t playouts; /* so far, which seeds the next */
    Turn turns[MOST_TURNS];
    int turn_count;
    int unlisted; /* the plies before this one have not been listed */
} Study;

static bool has_work_left(const Study *study, int share) {
    return 100 * study->spent < share * study->budget;
}

/* The game went on from here, so the referee need not check each move as in position_after. */
static Position position_before(const Study *study, int ply) {
    Position position = position_start(study->rules, mover_after(study->history, ply));
    for (int earlier = 0; earlier < ply; earlier++)
        position.owner[study->history->moves[earlier]] =
            (uint8_t)mover_after(study->history, earlier);
    return position;
}

static bool play_out(Study *study, int ply, Tally *tally) {
    /* Far from the small seeds of matches, so that a game is not among its own playouts. */
    uint64_t seed = seed_for(UINT64_MAX, study->playouts++);
    Position position = position_before(study, ply);
    Side mover = position.to_move;
    position_play(study->rules, &position, tally->move);
    int work = 1;
    for (; position.outcome == ONGOING; work++) {
        Move move;
        if (!choose_move(study->rules, &position, study->level, seed, study->cache, &move,
                         study->error))
            return false;
        position_play(study->rules, &position, move);
    }
    study->spent += work;
    tally->work += work;
    tally->playouts++;
    tally->wins += position.outcome == mover;
    tally->draws += position.outcome == DRAWN;
    return true;
}

typedef struct {
    double mean;
    double variance; /* of that mean */
} Estimate;

/* An imagined win and loss keep a short run of one result from looking certain. */
static Estimate estimate_of(const Tally *tally) {
    double count = tally->playouts + 2;
    double mean = (tally->wins + 1 + tally->draws / 2.0) / count;
    double mean_square = (tally->wins + 1 + tally->draws / 4.0) / count;
    return (Estimate){mean, (mean_square - mean * mean) / count};
}

/* What the alternative gains, plus so many standard errors. */
static double gain_bound(Comparison comparison, double errors) {
    Estimate played = estimate_of(&comparison.turn->played);
    Estimate other = estimate_of(comparison.alternative);
    return other.mean - played.mean + errors * sqrt(played.variance + other.variance);
}

/* Adds up each level's chance of playing each move. A later level counts for more, as it is
 * usually the stronger. */
static bool poll_levels(Study *study, const Position *position, double *votes) {
    const Rules *rules = study->rules;
    for (int level = 0; level < players_of(rules)->level_count; level++) {
        uint32_t weights[MAX_PLACES];
        if (!weigh_moves(rules, position, level, study->cache, weights, study->error))
            return false;
        double total = 0;
        for (Move move = 0; move < rules->places; move++)
            total += weights[move];
        for (Move move = 0; move < rules->places; move++)
            votes[move] += (level + 1) * (weights[move] / total);
    }
    return true;
}

/* The levels' favourite moves, of those that are exactly as good as the one played, or better. */
static bool list_alternatives(Study *study, Turn *turn, int most) {
    const Rules *rules = study->rules;
    Position position = position_before(study, turn->ply);
    double votes[MAX_PLACES] = {0};
    Valuation valuation = {0}; /* without a solver, all moves are alike */
    study->spent += WORK_TO_LIST_ALTERNATIVES;
    if (!poll_levels(study, &position, votes) ||
        (solver_of(rules) &&
         !value_position(rules, &position, study->cache, &valuation, study->error)))
        return false;
    Move played = turn->played.move;
    for (Move move = 0; move < rules->places; move++)
        if (move == played || valuation.of[move].value < valuation.of[played].value)
            votes[move] = 0;
    while (turn->alternative_count < most) {
        Move favourite = 0;
        for (Move move = 1; move < rules->places; move++)
            if (votes[move] > votes[favourite])
                favourite = move;
        if (votes[favourite] == 0)
            break;
        votes[favourite] = 0;
        turn->alternatives[turn->alternative_count++] = (Tally){.move = favourite};
    }
    return true;
}

/* The likely work of a first look at one move, if a playout claims half of the open places. */
static int first_look_work(const Study *study, int ply) {
    return FIRST_LOOK * (study->rules->places - ply + 1) / 2;
}

static bool has_earlier_turns(const Study *study) {
    return study->unlisted > study->from && study->turn_count < MOST_TURNS;
}

/* From the end, where playouts are short, as far back as the work allows. Work to spare goes to
 * more alternatives, since the best trap is often a move that no level favours. */
static bool list_earlier_turns(Study *study) {
    int64_t allowed = (study->budget - study->spent) * FIRST_LOOK_SHARE / 100;
    int64_t for_one_each = 0;
    int first = study->turn_count;
    for (; has_earlier_turns(study); study->unlisted--) {
        int ply = study->unlisted - 1;
        if (!study->wanted[mover_after(study->history, ply)])
            continue;
        int64_t with_this = for_one_each + first_look_work(study, ply);
        if (study->turn_count > first && with_this * FEWEST_ALTERNATIVES > allowed)
            break;
        for_one_each = with_this;
        study->turns[study->turn_count++] =
            (Turn){.ply = ply, .played.move = study->history->moves[ply]};
    }
    int most = FEWEST_ALTERNATIVES;
    while (most < MOST_ALTERNATIVES && (most + 1) * for_one_each <= allowed)
        most++;
    for (int i = first; i < study->turn_count; i++)
        if (!list_alternatives(study, &study->turns[i], most))
            return false;
    return true;
}

typedef bool Filter(Comparison comparison, Comparison other);

static bool needs_sifting(Comparison comparison, Comparison unused) {
    (void)unused;
    return comparison.alternative->playouts < MOST_SIFTED;
}

/* A move that was missed for several turns is one piece of advice. */
static bool is_new_advice(Comparison comparison, Comparison given) {
    return !given.turn || (comparison.turn != given.turn &&
                           comparison.alternative->move != given.alternative->move);
}

/* The comparison with the highest gain_bound, if that is worth saying. */
static Comparison find_highest(Study *study, double errors, Filter *allows, Comparison other) {
    Comparison highest = {0};
    double top = WORTH_SAYING;
    for (Turn *turn = study->turns; turn < study->turns + study->turn_count; turn++)
        for (int i = 0; i < turn->alternative_count; i++) {
            Comparison comparison = {turn, &turn->alternatives[i]};
            double bound = gain_bound(comparison, errors);
            if (bound > top && allows(comparison, other)) {
                top = bound;
                highest = comparison;
            }
        }
    return highest;
}

/* Whether more work would narrow one estimate faster than another. A move that loses at once is
 * cheap to be sure of. */
static bool is_better_spent_on(const Tally *one, const Tally *another) {
    return estimate_of(one).variance * (double)another->work >
           estimate_of(another).variance * (double)one->work;
}

static bool refine(Study *study, Comparison comparison) {
    Tally *played = &comparison.turn->played;
    Tally *other = comparison.alternative;
    return play_out(study, comparison.turn->ply,
                    is_better_spent_on(played, other) ? played : other);
}

static int64_t work_of_a_playout(const Tally *tally) {
    return tally->playouts ? tally->work / tally->playouts : 0;
}

/* On a large board, sifting any longer could leave too little work to measure a sure gain. */
static bool must_measure_now(const Study *study, Comparison comparison) {
    int64_t pair =
        work_of_a_playout(&comparison.turn->played) + work_of_a_playout(comparison.alternative);
    return gain_bound(comparison, -DOUBT) > WORTH_SAYING &&
           study->budget - study->spent < 2 * FEWEST_MEASURED * pair;
}

/* Each playout goes to the comparison that could show the greatest gain. When none could show
 * enough, it is the turn of earlier moves. */
static bool sift(Study *study) {
    while (has_work_left(study, SIFTING_SHARE)) {
        Comparison next = find_highest(study, DOUBT, needs_sifting, (Comparison){0});
        if (next.turn ? must_measure_now(study, next) : !has_earlier_turns(study))
            break;
        if (!(next.turn ? refine(study, next) : list_earlier_turns(study)))
            return false;
    }
    return true;
}

static int percent_of(const Tally *tally) {
    return (100 * tally->wins + 50 * tally->draws + tally->playouts / 2) / tally->playouts;
}

static int cost_of(CostlyMove move) {
    return move.better_percent - move.played_percent;
}

/* The playouts that picked a move flatter it, so the figures come from new ones. They withdraw the
 * advice only if they plainly disagree: a stricter test would flatter it again. */
static bool measure(Study *study, Comparison comparison, int share, Chances *chances) {
    int ply = comparison.turn->ply;
    Tally played = {.move = comparison.turn->played.move};
    Tally better = {.move = comparison.alternative->move};
    while (better.playouts < MOST_MEASURED &&
           has_work_left(study, better.playouts < FEWEST_MEASURED ? 100 : share))
        if (!play_out(study, ply, &played) || !play_out(study, ply, &better))
            return false;
    if (better.playouts < FEWEST_MEASURED)
        return true;
    CostlyMove move = {ply, better.move, percent_of(&played), percent_of(&better)};
    if (cost_of(move) < 100 * WORTH_SAYING / 2)
        return true;
    int place = chances->count++;
    for (; place > 0 && cost_of(chances->moves[place - 1]) < cost_of(move); place--)
        chances->moves[place] = chances->moves[place - 1];
    chances->moves[place] = move;
    return true;
}

static bool measure_surest(Study *study, Chances *chances) {
    _Static_assert(MOST_COSTLY == 2, "a first and a second are chosen");
    Comparison first = find_highest(study, -DOUBT, is_new_advice, (Comparison){0});
    if (!first.turn)
        return true;
    Comparison second = find_highest(study, -DOUBT, is_new_advice, first);
    if (!second.turn)
        return measure(study, first, 100, chances);
    return measure(study, first, (SIFTING_SHARE + 100) / 2, chances) &&
           measure(study, second, 100, chances);
}

bool find_costly_moves(const Rules *rules, const History *history, int from, const bool wanted[2],
                       int work, Cache *cache, Chances *chances, Error *error) {
    *chances = (Chances){.level = players_of(rules)->shallow_level};
    if (work <= 0)
        return true;
    Study *study = calloc(1, sizeof *study);
    if (!study)
        return out_of_memory(error);
    int64_t affordable = MOST_WORK_TIMES_PLACES / rules->places;
    study->rules = rules;
    study->history = history;
    study->from = from;
    study->wanted = wanted;
    study->unlisted = history->count;
    study->cache = cache;
    study->error = error;
    study->level = chances->level;
    study->budget = (affordable < MOST_WORK ? affordable : MOST_WORK) * work / USUAL_WORK;
    bool done = sift(study) && measure_surest(study, chances);
    free(study);
    return done;
}
