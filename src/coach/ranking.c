/* Plays out as many of the likeliest moves as the work allows, then the better half of those
 * again, and so on, since the leaders' chances are the ones that are shown and compared. */
#include "coach/ranking.h"

#include <stdlib.h>
#include <string.h>

#include "coach/motif.h"
#include "core/player.h"

enum {
    FIRST_ROUND_SHARE = 75, /* percent */
    FEWEST_COMPARED = 6,    /* the work is not spent on fewer moves than this */
    MOST_LEADERS = 3,
};

typedef struct {
    Move move;
    Evaluation evaluation;
    int pace;
    int percent;
    double votes;
    int off_centre; /* how far its number is from the middle place's */
    Playouts playouts;
} Candidate;

typedef struct {
    const Rules *rules;
    const Position *position;
    Cache *cache;
    Error *error;
    int spent;
    int count;
    Candidate candidates[MAX_PLACES];
} Field;

static int compare_candidates(const void *first, const void *second) {
    const Candidate *one = first;
    const Candidate *another = second;
    if (one->evaluation.least != another->evaluation.least)
        return another->evaluation.least - one->evaluation.least;
    if (one->evaluation.most != another->evaluation.most)
        return another->evaluation.most - one->evaluation.most;
    if (one->pace != another->pace)
        return another->pace - one->pace;
    if (one->percent != another->percent)
        return another->percent - one->percent;
    if (has_estimate(one->evaluation) && has_estimate(another->evaluation) &&
        one->evaluation.chance != another->evaluation.chance)
        return one->evaluation.chance > another->evaluation.chance ? -1 : 1;
    if (one->votes != another->votes)
        return one->votes > another->votes ? -1 : 1;
    if (one->off_centre != another->off_centre)
        return one->off_centre - another->off_centre;
    return one->move - another->move;
}

static void sort_field(Field *field) {
    qsort(field->candidates, (size_t)field->count, sizeof(Candidate), compare_candidates);
}

/* Adds up each level's chance of playing each move. A later level counts for more, as it is
 * usually the stronger. One with limits is too slow to ask. */
static bool poll_levels(Field *field) {
    const Players *players = players_of(field->rules);
    for (int level = 0; level < players->named_count; level++) {
        uint32_t weights[MAX_PLACES];
        if (has_limits(players, level))
            continue;
        if (!weigh_moves(field->rules, field->position, level, field->cache, weights, field->error))
            return false;
        double total = 0;
        for (Move move = 0; move < field->rules->places; move++)
            total += weights[move];
        for (int i = 0; i < field->count; i++)
            field->candidates[i].votes +=
                (level + 1) * (weights[field->candidates[i].move] / total);
    }
    return true;
}

static bool add_playouts(Field *field, Candidate *candidate, int work) {
    Playouts *playouts = &candidate->playouts;
    Position next = *field->position;
    position_play(field->rules, &next, candidate->move);
    int before = playouts->work;
    bool done = run_playouts(field->rules, &next, playouts->count + FEWEST_PLAYOUTS, before + work,
                             field->cache, playouts, field->error);
    field->spent += playouts->work - before;
    candidate->percent =
        chance_in(playouts, field->position->to_move, value_of(candidate->evaluation));
    return done;
}

static bool play_rounds(Field *field, int budget) {
    int first_round = budget * FIRST_ROUND_SHARE / 100;
    int each = first_round / FEWEST_COMPARED;
    int tried = 0;
    for (; tried < field->count && field->spent < first_round; tried++) {
        if (!add_playouts(field, &field->candidates[tried], each))
            return false;
        if (field->candidates[tried].percent == NO_CHANCE)
            break;
    }
    for (int leaders = tried / 2; leaders > 1; leaders /= 2) {
        sort_field(field);
        for (int i = 0; i < leaders && field->spent + each <= budget; i++)
            if (!add_playouts(field, &field->candidates[i], each))
                return false;
    }
    return true;
}

static bool rank_field(Field *field, int work) {
    if (field->count == 0)
        return true;
    if (!poll_levels(field))
        return false;
    sort_field(field);
    /* A playout's chance cannot be set beside a search's. */
    bool estimated = false;
    for (int i = 0; i < field->count; i++)
        estimated |= has_estimate(field->candidates[i].evaluation);
    if (!estimated && !play_rounds(field, work_allowed(field->rules, RANKING_WORK, work)))
        return false;
    sort_field(field);
    return true;
}

static bool is_comparable(const Candidate *one, const Candidate *another) {
    return one->evaluation.least == another->evaluation.least &&
           one->evaluation.most == another->evaluation.most && one->pace == another->pace &&
           (one->percent == NO_CHANCE) == (another->percent == NO_CHANCE);
}

static int count_leaders(const Field *field) {
    int count = 0;
    while (count < MOST_LEADERS && count < field->count &&
           is_comparable(&field->candidates[0], &field->candidates[count]))
        count++;
    return count;
}

bool rank_moves(const Rules *rules, const Position *position, const Valuation *valuation, int work,
                Cache *cache, Ranking *ranking, Error *error) {
    Field *field = calloc(1, sizeof *field);
    if (!field)
        return out_of_memory(error);
    Move moves[MAX_PLACES];
    field->rules = rules;
    field->position = position;
    field->cache = cache;
    field->error = error;
    field->count = legal_moves(rules, position, moves);
    for (int i = 0; i < field->count; i++) {
        Evaluation known = valuation->of[moves[i]];
        field->candidates[i] =
            (Candidate){moves[i], known, pace_of(rules, position, moves[i], known),
                        .percent = has_estimate(known) ? expected_percent(known) : NO_CHANCE,
                        .off_centre = abs(moves[i] - rules->places / 2)};
    }
    bool done = rank_field(field, work);
    ranking->count = field->count;
    ranking->leaders = count_leaders(field);
    ranking->work = field->spent;
    memset(ranking->percent, NO_CHANCE, sizeof ranking->percent);
    for (int i = 0; i < field->count; i++) {
        const Candidate *candidate = &field->candidates[i];
        ranking->moves[i] = (uint16_t)candidate->move;
        ranking->percent[candidate->move] = (int8_t)candidate->percent;
    }
    free(field);
    return done;
}
