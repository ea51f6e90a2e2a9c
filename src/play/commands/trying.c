/* "Try it": a review that sets the person's mistakes as puzzles. Like any looking back, it never
 * changes the game. */
#include "play/asking.h"
#include "play/commands/actions.h"
#include "play/opening.h"

static bool set_mistake(Session *session, int ply) {
    show_plies(session, ply);
    session->state.overlay.review = true;
    session->state.tab.trying = true;
    announce(session, EVENT_TRY);
    return true;
}

static bool try_numbered(Session *session, const Review *review, const char *argument) {
    const SavedGame *game = open_game(session);
    const char *rest = argument;
    int number;
    if (*argument == '-' || !scan_number(&rest, &number) || !at_end(rest))
        return refuse_word(session, REFUSED_USAGE, "try");
    if (number < 1 || next_own_mistake(game, review, number - 1) != number - 1)
        return refuse_with(session, (Event){REFUSED_NOT_A_MISTAKE, .number = number});
    return set_mistake(session, number - 1);
}

static bool choose_mistake(Session *session, const Answer *answer, const char *argument) {
    const SavedGame *game = open_game(session);
    const Review *review = &answer->review;
    int here = shown_plies(session);
    int first = next_own_mistake(game, review, 0);
    if (first < 0)
        return refuse(session, REFUSED_NO_MISTAKES);
    if (!*argument || same(argument, "it") || same(argument, "again"))
        return set_mistake(session, next_own_mistake(game, review, here) == here ? here : first);
    if (!same(argument, "next"))
        return try_numbered(session, review, argument);
    int next = is_looking_back(session) ? next_own_mistake(game, review, here + 1) : first;
    if (next >= 0)
        return set_mistake(session, next);
    show_latest(session);
    announce(session, EVENT_TRIED_ALL);
    game->activity->prompt(session);
    return true;
}

bool try_mistake(Session *session, const char *argument) {
    Job job = review_job(session);
    return count_people(open_game(session)) == 0 ? refuse(session, REFUSED_NOT_PLAYING)
                                                 : ask(session, &job, choose_mistake, argument);
}

static bool give_verdict(Session *session, const Answer *answer, const char *argument) {
    (void)argument;
    const History *tried = &answer->job.history;
    Move move = last_move(tried, tried->count);
    if (!mends_mistake(known_review(session), shown_plies(session), move, &answer->trial)) {
        emit(session, (Event){EVENT_WRONG_TRY, .move = move});
        return true;
    }
    clear_coach(session);
    session->state.overlay.hint = move;
    session->state.overlay.hint_step = MOVE_FOUND;
    announce(session, EVENT_TRY_SUCCEEDED);
    return true;
}

static bool put_on_trial(Session *session, const Answer *answer, const char *place) {
    int ply = shown_plies(session);
    int move = 0;
    scan_number(&place, &move);
    if (!is_mistake(&answer->review, ply))
        return refuse_with(session, (Event){REFUSED_NOT_A_MISTAKE, .number = ply + 1});
    Job job = job_here(session, JOB_TRIAL);
    job.history.moves[job.history.count++] = (uint16_t)move;
    job.work = costly_move_at(&answer->review, ply) ? session->host.review_work : 0;
    return ask(session, &job, give_verdict, "");
}

/* After a reload, the review has to be made again first. */
bool judge_try(Session *session, Move move) {
    Job job = review_job(session);
    if (move == open_history(session)->moves[shown_plies(session)])
        return refuse(session, REFUSED_SAME_MISTAKE);
    return ask(session, &job, put_on_trial, short_printf("%d", move).chars);
}
