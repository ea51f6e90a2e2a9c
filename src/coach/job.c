#include "coach/job.h"

#include <stdlib.h>

bool job_equal(const Job *one, const Job *another) {
    return one->kind == another->kind && one->level == another->level &&
           one->work == another->work && one->seed == another->seed &&
           one->paired == another->paired && one->history.count == another->history.count &&
           history_begins_with(&one->history, &another->history) &&
           rules_equal(&one->rules, &another->rules);
}

static bool is_answer(const Valuation *before, Move place) {
    return before->of[place].least == before->position.least;
}

/* The best reply to a wrong try often takes the very place that was wanted, which would give that
 * away. Of the other replies that are as good, this takes one that leaves the shortest way. */
static bool prefer_discreet_reply(const Rules *rules, const Position *position,
                                  const Valuation *before, Cache *cache, Move *reply,
                                  Error *error) {
    Valuation replies;
    Move best = *reply;
    if (!is_answer(before, best) || tactic_of(rules, position, best) == WINS_AT_ONCE ||
        forced_win_by(rules, position, best))
        return true;
    if (!value_result(rules, position, cache, &replies, error))
        return false;
    int shortest = MAX_PLACES;
    for (Move move = 0; move < rules->places && is_proven(replies.of[best]); move++) {
        if (!is_legal(rules, position, move) || is_answer(before, move) ||
            replies.of[move].least < replies.of[best].least)
            continue;
        Position next = *position;
        Move way[MAX_PLACES];
        position_play(rules, &next, move);
        int length = referee_of(rules)->find_route(rules, &next, position->to_move, way);
        if (length < shortest) {
            shortest = length;
            *reply = move;
        }
    }
    return true;
}

static bool try_last_move(const Job *job, Position position, Valuation *valuation, Cache *cache,
                          Trial *trial, Error *error) {
    const Rules *rules = &job->rules;
    Move move = last_move(&job->history, job->history.count);
    *trial = (Trial){valuation->of[move], blocks_way(rules, &position, move), .reply = NO_MOVE};
    trial->allows_win = forced_loss_by(rules, &position, move, NULL) > 0;
    if (!measure_move(rules, position, move, job->work, cache, &trial->percent, error))
        return false;
    position_play(rules, &position, move);
    if (position.outcome != ONGOING)
        return true;
    Evaluation reply;
    if (!find_plain_move(rules, &position, cache, &trial->reply, &reply, error))
        return false;
    reply.most = UNKNOWN; /* another reply might do better */
    trial->evaluation = combined(opposite(reply), trial->evaluation);
    return prefer_discreet_reply(rules, &position, valuation, cache, &trial->reply, error);
}

static bool advise(const Job *job, const Position *position, Valuation *valuation, Cache *cache,
                   Advice *advice, Error *error) {
    Ranking ranking;
    if (!find_advice(&job->rules, position, valuation, cache, advice, error) ||
        !rank_moves(&job->rules, position, valuation, job->work, cache, &ranking, error))
        return false;
    make_practical(&job->rules, position, valuation, &ranking, advice);
    return true;
}

/* Each slice has twice the limits of the one before, and loses little by starting again, since the
 * cache remembers. Only the last one's values are used. An exact search has one slice. */
static bool study_position(const Job *job, Cache *cache, Slices *slices, Answer *answer) {
    enum { ROUNDS = 4 };
    const Rules *rules = &job->rules;
    Error *error = &answer->error;
    Position position =
        position_after(rules, &job->history, job->history.count - (job->kind == JOB_TRIAL));
    Limits limits = solver_of(rules)->limits;
    bool in_rounds = limits.nodes >> ROUNDS && !is_exact(rules) && !solver_of(rules)->starts_afresh;
    slices->total = in_rounds ? ROUNDS : 1;
    limits.nodes >>= slices->total - ++slices->done;
    Valuation valuation;
    if (job->kind == JOB_TRIAL && is_exact(rules)
            ? !value_result(rules, &position, cache, &valuation, error)
            : !value_within(rules, &position, limits, cache, &valuation, error))
        return false;
    if (has_slices_left(slices))
        return true;
    if (job->kind == JOB_ADVICE)
        return advise(job, &position, &valuation, cache, &answer->advice, error);
    if (job->kind == JOB_TRIAL)
        return try_last_move(job, position, &valuation, cache, &answer->trial, error);
    answer->valuation = valuation;
    return rank_moves(rules, &position, &valuation, job->work, cache, &answer->ranking, error);
}

/* Each slice adds a move. */
static bool find_best_line(const Job *job, Cache *cache, Slices *slices, History *line,
                           Error *error) {
    const Rules *rules = &job->rules;
    Position position = position_after(rules, &job->history, job->history.count);
    slices->total = count_owned(rules, &position, NOBODY);
    line->first = position.to_move;
    line->count = slices->done++;
    for (int ply = 0; ply < line->count; ply++)
        position_play(rules, &position, line->moves[ply]);
    Valuation valuation;
    Advice advice;
    if (!value_position(rules, &position, cache, &valuation, error) ||
        !find_advice(rules, &position, &valuation, cache, &advice, error))
        return false;
    line->moves[line->count++] = (uint16_t)advice.move;
    position_play(rules, &position, advice.move);
    if (!is_proven(advice.evaluation))
        line->count = 0;
    if (line->count == 0 || position.outcome != ONGOING)
        slices->done = slices->total;
    return true;
}

/* Fills in part of the table, so that no one slice has to fill in all of it. */
static bool visit_opening(const Rules *rules, Position position, Move move, void *table,
                          Cache *cache, Error *error) {
    Odds odds;
    if (!is_legal(rules, &position, move))
        return true;
    position_play(rules, &position, move);
    return position.outcome != ONGOING ||
           solver_of(rules)->self_play->odds(table, rules, &position,
                                             players_of(rules)->usual_level, cache, &odds, error);
}

/* For each starter there is a slice for each opening move, and one to add them up. */
static bool forecast_start(const Rules *rules, Cache *cache, Slices *slices, Forecast *forecast,
                           Error *error) {
    const SelfPlay *self_play = solver_of(rules)->self_play;
    int openings = self_play ? rules->places : 0;
    Side first = slices->done / (openings + 1);
    Move opening = slices->done % (openings + 1);
    Position start = position_start(rules, first);
    if (slices->done++ == 0)
        *forecast = (Forecast){0};
    slices->total = 2 * (openings + 1);
    if (opening < openings) {
        if (!slices->memory)
            slices->memory = self_play->new_table(count_owned(rules, &start, NOBODY));
        return slices->memory ? visit_opening(rules, start, opening, slices->memory, cache, error)
                              : out_of_memory(error);
    }
    bool done = forecast_half(rules, first, players_of(rules)->usual_level, slices->memory, cache,
                              forecast, error);
    /* With uneven piece counts the two starters share no position, so each has its own table. */
    free(slices->memory);
    slices->memory = NULL;
    return done;
}

static bool review_moves(const Job *job, Cache *cache, Slices *slices, Answer *answer) {
    if (!review_slice(&job->rules, &job->history, job->level, job->work, cache, slices,
                      &answer->review, &answer->error))
        return false;
    if (job->paired && !has_slices_left(slices))
        judge_by_pairing(&job->rules, &job->history, &answer->review);
    return true;
}

static bool do_at_once(const Job *job, Cache *cache, Answer *answer) {
    const Rules *rules = &job->rules;
    Position position = position_after(rules, &job->history, job->history.count);
    Error *error = &answer->error;
    switch (job->kind) {
    case JOB_MOVE:
        return choose_move(rules, &position, job->level, job->seed, cache, &answer->move, error);
    case JOB_PROOF:
        return demonstrate(rules, &position, cache, &answer->demonstration, error);
    case JOB_GRADE:
        answer->puzzle = (Puzzle){.rules = *rules, .history = job->history};
        return grade_puzzle(&answer->puzzle, cache, error);
    default:
        return true;
    }
}

static bool do_slice(Answer *answer, Slices *slices, Cache *cache) {
    const Job *job = &answer->job;
    const Rules *rules = &job->rules;
    Error *error = &answer->error;
    switch (job->kind) {
    case JOB_VALUES:
    case JOB_ADVICE:
    case JOB_TRIAL:
        return study_position(job, cache, slices, answer);
    case JOB_BEST_LINE:
        return find_best_line(job, cache, slices, &answer->best_line, error);
    case JOB_REVIEW:
        return review_moves(job, cache, slices, answer);
    case JOB_NEW_PUZZLE:
        return make_puzzle(rules, (Grade)job->level, job->seed, cache, slices, &answer->puzzle,
                           error);
    case JOB_FORECAST:
        return forecast_start(rules, cache, slices, &answer->forecast, error);
    default:
        slices->done = slices->total = 1;
        return do_at_once(job, cache, answer);
    }
}

static bool step(Answer *answer, Slices *slices, Cache *cache) {
    answer->failed = !do_slice(answer, slices, cache);
    if (answer->failed) {
        free(slices->memory);
        *slices = (Slices){1, 1, NULL};
    }
    return !has_slices_left(slices);
}

void task_begin(Task *task, const Job *job) {
    free(task->slices.memory);
    task->slices = (Slices){0};
    task->answer.job = *job;
}

bool task_step(Task *task, Cache *cache) {
    return step(&task->answer, &task->slices, cache);
}

void job_run(const Job *job, Cache *cache, Answer *answer) {
    Slices slices = {0};
    answer->job = *job;
    while (!step(answer, &slices, cache))
        continue;
}
