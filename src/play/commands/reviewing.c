/* The review command: the whole account of a game, and its tips one by one. */
#include "play/asking.h"
#include "play/commands/actions.h"
#include "play/modes/review.h"

/* A person's own mistake is first theirs to put right. */
static bool open_tip(Session *session, const Review *review, int ply) {
    return can_retry(open_game(session), review, ply) ? retry_at(session, ply)
                                                      : step_to(session, ply, "");
}

/* A game in play stays where it is unless a tip is asked for, so that a move goes on with it. */
static bool open_review(Session *session, const Answer *answer, const char *argument) {
    const Review *review = &answer->review;
    Tips tips = tips_of(open_game(session), review);
    if (same(argument, "next")) {
        int next = next_tip(session, &tips);
        return next < tips.count ? open_tip(session, review, tips.plies[next])
                                 : refuse(session, REFUSED_NO_MORE_TIPS);
    }
    if (same(argument, "last") && tips.count > 0)
        return open_tip(session, review, tips.plies[0]);
    /* Where a move is being sought, the review's marks would give it away. */
    review_at(session, keeps_secret(session) ? open_history(session)->count : shown_plies(session));
    if (*argument || tips.count == 0 || open_game(session)->outcome == ONGOING) {
        emit(session, (Event){EVENT_REVIEW, .review = review, .number = same(argument, "all")});
        return true;
    }
    emit(session, (Event){EVENT_REVIEW_BEGUN, .review = review});
    return open_tip(session, review, tips.plies[0]);
}

bool show_review(Session *session, const char *argument) {
    if (*argument && !same(argument, "all") && !same(argument, "last") && !same(argument, "next"))
        return refuse_word(session, REFUSED_USAGE, "review");
    Job job = review_job(session);
    return ask(session, &job, open_review, argument);
}
