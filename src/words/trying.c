#include "words/trying.h"

#include "core/notation.h"
#include "play/asking.h"
#include "play/session_private.h"
#include "words/advice.h"
#include "words/players.h"
#include "words/reason.h"

ShortString try_title(const Session *session) {
    const Review *review = known_review(session);
    int number = 0;
    int total = 0;
    for (int ply = 0; review && (ply = next_own_mistake(open_game(session), review, ply)) >= 0;
         ply++) {
        total++;
        number += ply <= shown_plies(session);
    }
    return total ? short_printf("Mistake %d of %d", number, total) : short_printf("Mistake");
}

void say_try_task(const Session *session, Text *text) {
    const Rules *rules = open_rules(session);
    const Review *review = known_review(session);
    Perspective pov = session_perspective(session);
    int ply = shown_plies(session);
    say(text, "At move %d %s played %s.", ply + 1,
        review_perspective(session).personal ? "you" : side_name(rules, pov.listener),
        move_name(rules, open_history(session)->moves[ply], pov).chars);
    if (review && is_slip(review, ply))
        say(text, "Find a move that %s.", keeping_phrase(&review->better[ply]));
    else if (review && ply == review->missed_block)
        say(text, "Find a block.");
    else
        say(text, "Find a move with better chances.");
}

void say_try_success(const Session *session, Text *text) {
    const Rules *rules = open_rules(session);
    const Review *review = known_review(session);
    Perspective pov = session_perspective(session);
    int ply = shown_plies(session);
    Reason reason;
    say(text, "Yes: %s %s.", move_name(rules, session->state.overlay.hint, pov).chars,
        ply == review->missed_block ? "is a block"
        : review->doubtful[ply]     ? "looks better"
        : !is_slip(review, ply)     ? "gives better chances"
                                    : keeping_phrase(&review->better[ply]));
    if (reason_on_show(session, &reason))
        say_reason(rules, &reason, pov, text);
}

/* The refutation is often the answer itself, and is then left unnamed. */
void say_wrong_try(const Session *session, Move move, Text *text) {
    const Rules *rules = open_rules(session);
    const Trial *trial = &session->answers[JOB_TRIAL].trial;
    Perspective pov = session_perspective(session);
    Side opponent = other_side(shown_position(session)->to_move);
    const CostlyMove *costly = is_before_mistake(session)
                                   ? costly_move_at(known_review(session), shown_plies(session))
                                   : NULL;
    ShortString how = !trial->reply_tells ? by_move(rules, opponent, trial->reply, pov)
                      : trial->reply_wins ? short_printf("at once")
                                          : short_printf("by taking the place that you need");
    say(text, "Not %s:", move_name(rules, move, pov).chars);
    if (is_before_mistake(session) && shown_plies(session) == known_review(session)->missed_block)
        say(text, "%s's shortest way is as short as before.", side_name(rules, opponent));
    else if (costly &&
             !is_proven_worse(trial->evaluation, known_review(session)->standing[costly->ply]))
        say(text, "%s scored about %d%% in trial games, and another move %d%%.",
            blocks_way(rules, shown_position(session), move) ? "it is a true block, but" : "it",
            trial->percent, costly->better_percent);
    else if (is_proven(trial->evaluation))
        say(text, "%s then %s %s.", side_name(rules, opponent),
            value_of(trial->evaluation) == LOSS ? "wins" : "draws", how.chars);
    else
        say_evaluation("it", trial->evaluation, text);
    say(text, "Try again.");
}
