/* Compares moves by seeded playouts, within a counted amount of work: lists alternatives to the
 * moves played, sifts them for those that surely gain, and measures the surest afresh. */
#include "coach/chances.h"

#include <math.h>
#include <stdlib.h>

#include "coach/reason.h"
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
    bool explained; /* a player's reason holds for it */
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
} Sampler;

static bool has_work_left(const Sampler *sampler, int share) {
    return 100 * sampler->spent < share * sampler->budget;
}

static bool sample(Sampler *sampler, int ply, Tally *tally) {
    /* Far from the small seeds of matches, so that a game is not among its own playouts. */
    uint64_t seed = seed_for(UINT64_MAX, sampler->playouts++);
    Position position = position_before(sampler->rules, sampler->history, ply);
    Side mover = position.to_move;
    position_play(sampler->rules, &position, tally->move);
    int work = 1;
    for (; position.outcome == ONGOING; work++) {
        Move move;
        if (!choose_move(sampler->rules, &position, sampler->level, seed, sampler->cache, &move,
                         sampler->error))
            return false;
        position_play(sampler->rules, &position, move);
    }
    sampler->spent += work;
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
 * usually the stronger. One with limits is too slow to ask. */
static bool poll_levels(Sampler *sampler, const Position *position, double *votes) {
    const Rules *rules = sampler->rules;
    for (int level = 0; level < players_of(rules)->named_count; level++) {
        uint32_t weights[MAX_PLACES];
        if (has_limits(players_of(rules), level))
            continue;
        if (!weigh_moves(rules, position, level, sampler->cache, weights, sampler->error))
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
static bool list_alternatives(Sampler *sampler, Turn *turn, int most) {
    const Rules *rules = sampler->rules;
    Position position = position_before(sampler->rules, sampler->history, turn->ply);
    double votes[MAX_PLACES] = {0};
    Valuation valuation;
    sampler->spent += WORK_TO_LIST_ALTERNATIVES;
    if (!poll_levels(sampler, &position, votes) ||
        !value_position(rules, &position, sampler->cache, &valuation, sampler->error))
        return false;
    Move played = turn->played.move;
    for (Move move = 0; move < rules->places; move++)
        if (move == played || valuation.of[move].least < valuation.of[played].most)
            votes[move] = 0;
    while (turn->alternative_count < most) {
        Move favourite = 0;
        for (Move move = 1; move < rules->places; move++)
            if (votes[move] > votes[favourite])
                favourite = move;
        if (votes[favourite] == 0)
            break;
        votes[favourite] = 0;
        Reason reason;
        find_reason(rules, &position, favourite, NO_MOVE, &reason);
        turn->alternatives[turn->alternative_count++] =
            (Tally){.move = favourite, .explained = reason.tactic != QUIET};
    }
    return true;
}

/* The likely work of a first look at one move, if a playout claims half of the open places. */
static int first_look_work(const Sampler *sampler, int ply) {
    return FIRST_LOOK * (sampler->rules->places - ply + 1) / 2;
}

static bool has_earlier_turns(const Sampler *sampler) {
    return sampler->unlisted > sampler->from && sampler->turn_count < MOST_TURNS;
}

/* From the end, where playouts are short, as far back as the work allows. Work to spare goes to
 * more alternatives, since the best trap is often a move that no level favours. */
static bool list_earlier_turns(Sampler *sampler) {
    int64_t allowed = (sampler->budget - sampler->spent) * FIRST_LOOK_SHARE / 100;
    int64_t for_one_each = 0;
    int first = sampler->turn_count;
    for (; has_earlier_turns(sampler); sampler->unlisted--) {
        int ply = sampler->unlisted - 1;
        if (!sampler->wanted[mover_after(sampler->history, ply)])
            continue;
        int64_t with_this = for_one_each + first_look_work(sampler, ply);
        if (sampler->turn_count > first && with_this * FEWEST_ALTERNATIVES > allowed)
            break;
        for_one_each = with_this;
        sampler->turns[sampler->turn_count++] =
            (Turn){.ply = ply, .played.move = sampler->history->moves[ply]};
    }
    int most = FEWEST_ALTERNATIVES;
    while (most < MOST_ALTERNATIVES && (most + 1) * for_one_each <= allowed)
        most++;
    for (int i = first; i < sampler->turn_count; i++)
        if (!list_alternatives(sampler, &sampler->turns[i], most))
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

static bool is_new_and_explained(Comparison comparison, Comparison given) {
    return comparison.alternative->explained && is_new_advice(comparison, given);
}

/* The comparison with the highest gain_bound, if that is worth saying. */
static Comparison find_highest(Sampler *sampler, double errors, Filter *allows, Comparison other) {
    Comparison highest = {0};
    double top = WORTH_SAYING;
    for (Turn *turn = sampler->turns; turn < sampler->turns + sampler->turn_count; turn++)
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

static bool refine(Sampler *sampler, Comparison comparison) {
    Tally *played = &comparison.turn->played;
    Tally *other = comparison.alternative;
    return sample(sampler, comparison.turn->ply,
                  is_better_spent_on(played, other) ? played : other);
}

static int64_t work_of_a_playout(const Tally *tally) {
    return tally->playouts ? tally->work / tally->playouts : 0;
}

/* On a large board, sifting any longer could leave too little work to measure a sure gain. */
static bool must_measure_now(const Sampler *sampler, Comparison comparison) {
    int64_t pair =
        work_of_a_playout(&comparison.turn->played) + work_of_a_playout(comparison.alternative);
    return gain_bound(comparison, -DOUBT) > WORTH_SAYING &&
           sampler->budget - sampler->spent < 2 * FEWEST_MEASURED * pair;
}

/* Each playout goes to the comparison that could show the greatest gain. When none could show
 * enough, it is the turn of earlier moves. */
static bool sift(Sampler *sampler) {
    while (has_work_left(sampler, SIFTING_SHARE)) {
        Comparison next = find_highest(sampler, DOUBT, needs_sifting, (Comparison){0});
        if (next.turn ? must_measure_now(sampler, next) : !has_earlier_turns(sampler))
            break;
        if (!(next.turn ? refine(sampler, next) : list_earlier_turns(sampler)))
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
static bool measure(Sampler *sampler, Comparison comparison, int share, Chances *chances) {
    int ply = comparison.turn->ply;
    Tally played = {.move = comparison.turn->played.move};
    Tally better = {.move = comparison.alternative->move};
    while (better.playouts < MOST_MEASURED &&
           has_work_left(sampler, better.playouts < FEWEST_MEASURED ? 100 : share))
        if (!sample(sampler, ply, &played) || !sample(sampler, ply, &better))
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

/* A move with no reason only exploits the level's habits, and teaches little. It is a last resort.
 */
static bool measure_surest(Sampler *sampler, Chances *chances) {
    _Static_assert(MOST_COSTLY == 2, "a first and a second are chosen");
    Comparison first = find_highest(sampler, -DOUBT, is_new_and_explained, (Comparison){0});
    if (!first.turn)
        first = find_highest(sampler, -DOUBT, is_new_advice, (Comparison){0});
    if (!first.turn)
        return true;
    Comparison second = find_highest(sampler, -DOUBT, is_new_and_explained, first);
    if (!second.turn)
        return measure(sampler, first, 100, chances);
    return measure(sampler, first, (SIFTING_SHARE + 100) / 2, chances) &&
           measure(sampler, second, 100, chances);
}

/* The caller frees it. NULL if memory ran out. */
static Sampler *sampler_new(const Rules *rules, const History *history, int work, Cache *cache,
                            Error *error) {
    Sampler *sampler = calloc(1, sizeof *sampler);
    if (!sampler)
        return NULL;
    int64_t affordable = MOST_WORK_TIMES_PLACES / rules->places;
    sampler->rules = rules;
    sampler->history = history;
    sampler->unlisted = history->count;
    sampler->cache = cache;
    sampler->error = error;
    sampler->level = players_of(rules)->shallow_level;
    sampler->budget = (affordable < MOST_WORK ? affordable : MOST_WORK) * work / USUAL_WORK;
    return sampler;
}

bool find_costly_moves(const Rules *rules, const History *history, int from, const bool wanted[2],
                       int work, Cache *cache, Chances *chances, Error *error) {
    *chances = (Chances){.level = players_of(rules)->shallow_level};
    if (work <= 0)
        return true;
    Sampler *sampler = sampler_new(rules, history, work, cache, error);
    if (!sampler)
        return out_of_memory(error);
    sampler->from = from;
    sampler->wanted = wanted;
    bool done = sift(sampler) && measure_surest(sampler, chances);
    free(sampler);
    return done;
}

bool find_chance(const Rules *rules, const History *history, int work, Cache *cache, int *percent,
                 Error *error) {
    *percent = 0;
    if (work <= 0)
        return true;
    Sampler *sampler = sampler_new(rules, history, work, cache, error);
    if (!sampler)
        return out_of_memory(error);
    Tally tally = {.move = last_move(history, history->count)};
    bool done;
    do
        done = sample(sampler, history->count - 1, &tally);
    while (done && tally.playouts < MOST_MEASURED && has_work_left(sampler, 100));
    *percent = done ? percent_of(&tally) : 0;
    free(sampler);
    return done;
}
