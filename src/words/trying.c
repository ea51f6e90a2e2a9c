#include "words/trying.h"

#include "core/notation.h"
#include "play/asking.h"
#include "words/advice.h"
#include "words/players.h"
#include "words/reason.h"

Name try_title(const Session *session) {
    const Review *review = known_review(session);
    int number = 0;
    int total = 0;
    for (int ply = 0; review && (ply = next_own_mistake(open_game(session), review, ply)) >= 0;
         ply++) {
        total++;
        number += ply <= shown_plies(session);
    }
    return total ? name_of("Mistake %d of %d", number, total) : name_of("Mistake");
}

void say_try_task(const Session *session, Text *text) {
    const Rules *rules = open_rules(session);
    const Review *review = known_review(session);
    Voice voice = session_voice(session);
    int ply = shown_plies(session);
    say(text, "At move %d %s played %s.", ply + 1,
        review_voice(session).personal ? "you" : side_name(rules, voice.listener),
        move_name(rules, open_history(session)->moves[ply], voice).chars);
    if (review && is_slip(review, ply))
        say(text, "Find a move that %s.",
            review->better[ply].value == WIN ? "keeps the win" : "holds the draw");
    else if (review && ply == review->missed_block)
        say(text, "Find a block.");
    else
        say(text, "Find a move with better chances.");
}

void say_try_success(const Session *session, Text *text) {
    const Rules *rules = open_rules(session);
    const Review *review = known_review(session);
    Voice voice = session_voice(session);
    int ply = shown_plies(session);
    Reason reason;
    say(text, "Yes: %s %s.", move_name(rules, session->state.showing.hint, voice).chars,
        ply == review->missed_block        ? "is a block"
        : !is_slip(review, ply)            ? "gives better chances"
        : review->better[ply].value == WIN ? "keeps the win"
                                           : "holds the draw");
    if (reason_on_show(session, &reason))
        say_reason(rules, &reason, voice, text);
}

/* The refutation is often the answer itself, and is then left unnamed. */
void say_wrong_try(const Session *session, Move move, Text *text) {
    const Rules *rules = open_rules(session);
    const Trial *trial = &session->answers[JOB_TRIAL].trial;
    Voice voice = session_voice(session);
    Side opponent = other_side(session->state.position.to_move);
    const CostlyMove *costly = is_before_mistake(session)
                                   ? costly_move_at(known_review(session), shown_plies(session))
                                   : NULL;
    Name how = !trial->reply_tells ? by_move(rules, opponent, trial->reply, voice)
               : trial->reply_wins ? name_of("at once")
                                   : name_of("by taking the place that you need");
    say(text, "Not %s:", move_name(rules, move, voice).chars);
    if (is_before_mistake(session) && shown_plies(session) == known_review(session)->missed_block)
        say(text, "%s's shortest way is as short as before.", side_name(rules, opponent));
    else if (costly && trial->value >= known_review(session)->better[costly->ply].value)
        say(text, "%s scored about %d%% in trial games, and another move %d%%.",
            blocks_way(rules, &session->state.position, move) ? "it is a true block, but" : "it",
            trial->percent, costly->better_percent);
    else
        say(text, "%s then %s %s.", side_name(rules, opponent),
            trial->value == LOSS ? "wins" : "draws", how.chars);
    say(text, "Try again.");
}
