#include "play/asking.h"

#include "core/options.h"
#include "play/moving.h"
#include "play/session_private.h"

Job job_here(const Session *session, JobKind kind) {
    Job job = {kind, *open_rules(session), *open_history(session), .level = 0};
    job.history.count = shown_plies(session);
    if (side_line(session))
        job.history = *side_line(session);
    if (kind == JOB_VALUES || kind == JOB_ADVICE)
        job.work = session->host.review_work;
    return job;
}

Job review_job(const Session *session) {
    return (Job){JOB_REVIEW,
                 *open_rules(session),
                 *open_history(session),
                 .level = open_game(session)->base,
                 .work = session->host.review_work,
                 .paired = open_game(session)->activity->topic == TOPIC_LESSON};
}

Job forecast_job(const Session *session) {
    return (Job){JOB_FORECAST, *open_rules(session), .level = 0};
}

const Answer *known_answer(const Session *session, const Job *job) {
    const Answer *answer = &session->answers[job->kind];
    return !answer->failed && job_equal(&answer->job, job) ? answer : NULL;
}

const Review *known_review(const Session *session) {
    Job job = review_job(session);
    const Answer *answer = known_answer(session, &job);
    return answer && has_coach(session) ? &answer->review : NULL;
}

bool is_own_move(const SavedGame *game, int ply) {
    return opponent_of(game)->kind == PERSON_HERE || count_people(game) == 0 ||
           mover_after(&game->record.history, ply) == game->own;
}

bool ask(Session *session, const Job *job, Then *then, const char *argument) {
    if (hints_of(session).uncoached && !sets_puzzle(job))
        return refuse(session, REFUSED_COACH_OFF);
    if (needs_game_to_play(job) && !check_playable(&job->rules, &session->error))
        return false;
    const Answer *answer = known_answer(session, job);
    session->state.question = (Question){*job, answer ? NULL : then, short_printf("%s", argument)};
    return !answer || then(session, answer, argument);
}

const Job *open_question(const Session *session) {
    return session->state.question.then ? &session->state.question.job : NULL;
}

void drop_question(Session *session) {
    session->state.question.then = NULL;
}

static bool is_wanted(const Session *session, const Job *job) {
    return job->kind != NO_JOB && !known_answer(session, job);
}

static Job job_to_show(const Session *session) {
    const State *state = &session->state;
    const Activity *activity = open_game(session)->activity;
    if (state->no_previews || !has_coach(session))
        return (Job){0};
    Job job;
    for (int i = 0; i < state->mode_count; i++) {
        job = state->modes[i]->preview ? state->modes[i]->preview(session) : (Job){0};
        if (is_wanted(session, &job))
            return job;
    }
    job = job_here(session, JOB_VALUES);
    if (state->show_values && asked_position(session)->outcome == ONGOING &&
        is_wanted(session, &job))
        return job;
    if (!activity->preview || !session->host.previews)
        return (Job){0};
    job = activity->preview(session);
    return is_wanted(session, &job) ? job : (Job){0};
}

Job session_job(const Session *session) {
    if (session->state.question.then)
        return session->state.question.job;
    if (!computer_is_to_move(session) || computer_waits(session))
        return job_to_show(session);
    const SavedGame *game = open_game(session);
    Job job = job_here(session, JOB_MOVE);
    job.level = chosen_level(&game->seats[session->state.position.to_move]);
    job.seed = game->seed;
    return job;
}

/* So that a job is not run for ever, this holds even if the change is then refused. */
static void stop_wanting(State *state, const Answer *answer) {
    if (state->question.then)
        state->question.then = NULL;
    else if (answer->failed && answer->job.kind == JOB_MOVE)
        state->pace = PAUSED;
    else if (answer->failed)
        state->no_previews = true;
}

bool session_accept(Session *session, const Answer *answer) {
    Job wanted = session_job(session);
    if (wanted.kind == NO_JOB || !job_equal(&wanted, &answer->job))
        return refuse(session, REFUSED_LATE_ANSWER);
    Question question = session->state.question;
    stop_wanting(&session->state, answer);
    stop_wanting(&session->before, answer);
    if (answer->failed) {
        session->error = answer->error;
        return false;
    }
    session->answers[wanted.kind] = *answer;
    if (question.then)
        return question.then(session, answer, question.argument.chars);
    if (wanted.kind != JOB_MOVE)
        return true;
    if (answer->move == NO_MOVE) /* only from an outside engine */
        return resign_side(session, session->state.position.to_move);
    Move scripted = hints_of(session).wanted;
    return make_move(session, scripted == NO_MOVE ? answer->move : scripted);
}
