#include "coach/job.h"

bool job_equal(const Job *one, const Job *another) {
    return one->kind == another->kind && one->level == another->level &&
           one->work == another->work && one->seed == another->seed &&
           one->history.count == another->history.count &&
           history_begins_with(&one->history, &another->history) &&
           rules_equal(&one->rules, &another->rules);
}

static bool try_last_move(const Job *job, Cache *cache, Trial *trial, Error *error) {
    const Rules *rules = &job->rules;
    Move move = last_move(&job->history, job->history.count);
    Position position = position_after(rules, &job->history, job->history.count - 1);
    Valuation valuation;
    if (!value_position(rules, &position, cache, &valuation, error))
        return false;
    *trial = (Trial){(Value)valuation.of[move].value, blocks_way(rules, &position, move),
                     .reply = NO_MOVE};
    if (!find_chance(rules, &job->history, job->work, cache, &trial->percent, error))
        return false;
    position_play(rules, &position, move);
    if (position.outcome != ONGOING)
        return true;
    if (!find_best_move(rules, &position, cache, &trial->reply, error))
        return false;
    trial->reply_wins = tactic_of(rules, &position, trial->reply) == WINS_AT_ONCE;
    trial->reply_tells = valuation.of[trial->reply].value == valuation.value;
    return true;
}

static bool find_best_line(const Rules *rules, Position position, Cache *cache, History *line,
                           Error *error) {
    *line = (History){.first = position.to_move};
    while (position.outcome == ONGOING) {
        Move move;
        if (!find_best_move(rules, &position, cache, &move, error))
            return false;
        position_play(rules, &position, move);
        line->moves[line->count++] = (uint16_t)move;
    }
    return true;
}

static bool work(const Job *job, Cache *cache, ReportProgress *report, Answer *answer) {
    const Rules *rules = &job->rules;
    Position position = position_after(rules, &job->history, job->history.count);
    Error *error = &answer->error;
    Valuation valuation;
    switch (job->kind) {
    case JOB_MOVE:
        return choose_move(rules, &position, job->level, job->seed, cache, &answer->move, error);
    case JOB_VALUES:
        return value_position(rules, &position, cache, &answer->valuation, error);
    case JOB_ADVICE:
        return value_position(rules, &position, cache, &valuation, error) &&
               find_advice(rules, &position, &valuation, cache, &answer->advice, error);
    case JOB_TRIAL:
        return try_last_move(job, cache, &answer->trial, error);
    case JOB_PROOF:
        return demonstrate(rules, &position, cache, &answer->demonstration, error);
    case JOB_BEST_LINE:
        return find_best_line(rules, position, cache, &answer->best_line, error);
    case JOB_REVIEW:
        return review_game(rules, &job->history, job->level, job->work, cache, &answer->review,
                           error);
    case JOB_NEW_PUZZLE:
        return make_puzzle(rules, (Grade)job->level, job->seed, cache, &answer->puzzle, error);
    case JOB_GRADE:
        answer->puzzle = (Puzzle){.rules = *rules, .history = job->history};
        return grade_puzzle(&answer->puzzle, cache, error);
    case JOB_FORECAST:
        return find_prospects(rules, cache, report, &answer->forecast, error);
    default:
        return true;
    }
}

void job_run(const Job *job, Cache *cache, ReportProgress *report, Answer *answer) {
    answer->job = *job;
    answer->failed = !work(job, cache, report, answer);
}
