/* Commands that look back over the game. They move the cursor, and never change the game. */
#include "play/asking.h"
#include "play/commands/actions.h"
#include "play/opening.h"

/* Someone who jumps means to play on. Someone who steps would hear the prompt at every step. */
static bool describe_step(Session *session, const Answer *answer, const char *jump) {
    (void)answer;
    announce(session, EVENT_STEPPED);
    if (*jump && !is_over(session))
        open_game(session)->activity->prompt(session);
    return true;
}

/* The cursor moves at once, so that the next line is about the new position. */
static bool step_to(Session *session, int plies, const char *jump) {
    show_plies(session, plies);
    session->state.overlay.review = true;
    Job job = review_job(session);
    return has_coach(session) ? ask(session, &job, describe_step, jump)
                              : describe_step(session, NULL, jump);
}

/* The person's last slip, or else the move that cost them most; or -1. */
static int turning_point(const SavedGame *game, const Review *review) {
    for (int ply = game->record.history.count - 1; ply >= 0; ply--)
        if (is_slip(review, ply) && is_own_move(game, ply))
            return ply;
    for (int i = 0; i < review->chances.count; i++)
        if (is_own_move(game, review->chances.moves[i].ply))
            return review->chances.moves[i].ply;
    return next_own_mistake(game, review, 0);
}

static bool open_review(Session *session, const Answer *answer, const char *argument) {
    int slip = same(argument, "last") ? turning_point(open_game(session), &answer->review) : -1;
    if (slip >= 0)
        return step_to(session, slip, argument);
    session->state.overlay.review = true;
    show_plies(session,
               session->state.tab.trying ? open_history(session)->count : shown_plies(session));
    emit(session, (Event){EVENT_REVIEW, .number = same(argument, "all")});
    return true;
}

bool show_review(Session *session, const char *argument) {
    if (*argument && !same(argument, "all") && !same(argument, "last"))
        return refuse_word(session, REFUSED_USAGE, "review");
    Job job = review_job(session);
    return ask(session, &job, open_review, argument);
}

bool go_to_move(Session *session, const char *argument) {
    const char *rest = argument;
    int plies;
    if (*argument == '-' || !scan_number(&rest, &plies) || !at_end(rest))
        return refuse_word(session, REFUSED_NOT_A_NUMBER, argument);
    if (plies < open_game(session)->base || plies > open_history(session)->count)
        return refuse(session, REFUSED_NO_SUCH_MOVE);
    return step_to(session, plies, argument);
}

bool go_next(Session *session, const char *argument) {
    if (session->state.tab.trying)
        return try_mistake(session, "next");
    return is_looking_back(session) ? step_to(session, shown_plies(session) + 1, argument)
                                    : refuse(session, REFUSED_AT_END);
}

bool go_previous(Session *session, const char *argument) {
    return shown_plies(session) > open_game(session)->base
               ? step_to(session, shown_plies(session) - 1, argument)
               : refuse(session, REFUSED_AT_START);
}
