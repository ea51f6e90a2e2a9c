/* The coach's answers: values, a review, a hint, and a mistake that is tried again. */
#include "coach/advice.h"
#include "core/notation.h"
#include "core/options.h"
#include "core/speech.h"
#include "play/asking.h"
#include "words/advice.h"
#include "words/narration.h"
#include "words/players.h"
#include "words/review.h"
#include "words/topics.h"

static void tell_values(const Narration *t) {
    say_values(t->rules, t->position, &t->event->answer->valuation, t->pov, t->text);
}

static void tell_outlook(const Narration *t) {
    say_outlook(t->rules, t->position->to_move, t->event->answer->valuation.position, t->pov,
                t->text);
}

static void tell_review(const Narration *t) {
    const Review *review = t->event->review;
    Perspective pov = impartial(t->game, t->pov);
    const Record *record = &t->game->record;
    say_review_summary(record, review, pov, t->text);
    size_t from = t->text->length;
    say_mistakes(record, review, t->event->number, pov, t->text);
    if (!t->event->number)
        mark_aside(t->reply, from);
    bool erred = next_own_mistake(t->game, review, 0) >= 0;
    from = t->text->length;
    for (int ply = 0; ply < 2; ply++)
        if (is_own_move(t->game, ply) && record->history.count > t->game->base)
            say_appraisal(record, review, mover_after(&record->history, ply), pov, t->text);
    /* Shown straight after the count of mistakes, a credit would read as one of them. */
    if (!erred || t->event->number)
        from = t->text->length;
    say_review_ending(record, review, pov, t->text);
    if (count_people(t->game) > 0 && erred)
        say(t->text, "Choose try to replay each mistake as a puzzle.");
    mark_aside(t->reply, from);
}

static void tell_step(const Narration *t) {
    const History *history = &t->game->record.history;
    const Review *review = t->event->review;
    Perspective pov = impartial(t->game, t->pov);
    int plies = t->event->ply;
    size_t from = t->text->length;
    if (plies == 0) {
        say(t->text, "The start.");
    } else {
        say(t->text, "Move %d of %d.", plies, history->count);
        speech_of(t->rules)->describe_move(t->rules, mover_after(history, plies - 1),
                                           last_move(history, plies), pov, t->text);
    }
    if (t->position->outcome != ONGOING)
        say(t->text, "%s.", turn_phrase(t->game, t->position, pov).chars);
    else if (review)
        say_outlook(t->rules, t->position->to_move, review->standing[plies], pov, t->text);
    if (review && plies < history->count && is_mistake(review, plies)) {
        say(t->text, is_slip(review, plies)    ? "What came next was a slip."
                     : review->doubtful[plies] ? "What came next is doubtful."
                                               : "What came next was a mistake.");
        mark_aside(t->reply, from);
        say_mistake(&t->game->record, review, plies, pov, t->text);
    } else if (review && plies > 0 && review->only[plies - 1]) {
        say(t->text, "That was %s.", credit_phrase(review, plies - 1));
    }
}

static void tell_prospects(const Narration *t) {
    say_forecast(t->rules, &t->event->answer->forecast, t->position->to_move, t->text);
}

static ShortString clue_phrase(const Narration *t, Move move) {
    Area clue = clue_for(t->rules, t->position, t->pov.listener, move);
    if (clue.column == EVERY)
        return short_printf("along row %d", clue.row + 1);
    if (clue.row == EVERY)
        return short_printf("along column %s", column_name(clue.column, t->pov).chars);
    return short_printf("around %s", dot_name(t->rules, clue, t->pov).chars);
}

static void say_what_to_look_for(const Narration *t, Move move) {
    static const char *const aims[QUIET + 1] = {
        [WINS_AT_ONCE] = ", for a win at once",
        [BLOCKS_A_WIN] = ", for a threat to stop",
        [MAKES_TWO_THREATS] = ", for two threats at once",
    };
    const char *aim = aims[tactic_of(t->rules, t->position, move)];
    say(t->text, "look %s%s.", clue_phrase(t, move).chars, aim ? aim : "");
}

static void tell_hint(const Narration *t) {
    const Hint *hint = &t->event->hint;
    Side side = t->position->to_move;
    say(t->text, is_you(side, t->pov) ? "Hint:" : "Hint for %s:", side_name(t->rules, side));
    if (!hint->named) {
        if (!hint->paired || !say_pairing_rule(t->game, t->event->ply, t->pov, t->text))
            say_what_to_look_for(t, hint->move);
        say(t->text, "Ask again for the move.");
        return;
    }
    say(t->text, "%s.", move_phrase(t->rules, side, hint->move, t->pov).chars);
    if (hint->wanted)
        return;
    Reason reason;
    find_reason(t->rules, t->position, hint->move, hint->mistake, &reason);
    say_reason(t->rules, &reason, t->pov, t->text);
    if (t->event->answer)
        say_worth(t->rules, &t->event->answer->advice, reason.tactic, t->pov, t->text);
}

static void tell_nothing_to_advise(const Narration *t) {
    Error why;
    if (!check_playable(t->rules, &why))
        say(t->text, "%s", why.message);
    else
        say(t->text, "The game is over: %s. Review shows how it went.",
            outcome_phrase(t->rules, t->position->outcome, t->pov).chars);
}

static void tell_try_task(const Narration *t) {
    const Review *review = t->event->review;
    int ply = t->event->ply;
    say(t->text, "At move %d %s played %s.", ply + 1,
        impartial(t->game, t->pov).personal ? "you" : side_name(t->rules, t->pov.listener),
        move_name(t->rules, t->game->record.history.moves[ply], t->pov).chars);
    if (review && is_slip(review, ply))
        say(t->text, "Find a move that %s.", keeping_phrase(&review->better[ply]));
    else if (review && ply == review->missed_block)
        say(t->text, "Find a block.");
    else
        say(t->text, "Find a move with better chances.");
}

static void tell_try(const Narration *t) {
    say(t->text, "%s.", t->event->word.chars);
    tell_try_task(t);
    speech_of(t->rules)->describe_area(t->rules, t->position, (Area){EVERY, EVERY}, t->pov,
                                       t->text);
}

static void tell_try_success(const Narration *t) {
    const Review *review = t->event->review;
    const Hint *found = &t->event->hint;
    int ply = t->event->ply;
    Reason reason;
    say(t->text, "Yes: %s %s.", move_name(t->rules, found->move, t->pov).chars,
        ply == review->missed_block ? "is a block"
        : review->doubtful[ply]     ? "looks better"
        : !is_slip(review, ply)     ? "gives better chances"
                                    : keeping_phrase(&review->better[ply]));
    find_reason(t->rules, t->position, found->move, found->mistake, &reason);
    say_reason(t->rules, &reason, t->pov, t->text);
    say_aside(t->reply, "Choose next to go on, play to play it out, or close.");
}

/* The refutation is often the answer itself, and is then left unnamed. */
static void tell_wrong_try(const Narration *t) {
    const Trial *trial = &t->event->answer->trial;
    const Review *review = t->event->review;
    const CostlyMove *costly = review ? costly_move_at(review, t->event->ply) : NULL;
    Side opponent = other_side(t->position->to_move);
    ShortString how = !trial->reply_tells ? by_move(t->rules, opponent, trial->reply, t->pov)
                      : trial->reply_wins ? short_printf("at once")
                                          : short_printf("by taking the place that you need");
    say(t->text, "Not %s:", move_name(t->rules, t->event->move, t->pov).chars);
    if (review && t->event->ply == review->missed_block)
        say(t->text, "%s's shortest way is as short as before.", side_name(t->rules, opponent));
    else if (costly && !is_proven_worse(trial->evaluation, review->standing[costly->ply]))
        say(t->text, "%s scored about %d%% in trial games, and another move %d%%.",
            blocks_way(t->rules, t->position, t->event->move) ? "it is a true block, but" : "it",
            trial->percent, costly->better_percent);
    else if (is_proven(trial->evaluation) && !(review && review->doubtful[t->event->ply]))
        say(t->text, "%s then %s %s.", side_name(t->rules, opponent),
            value_of(trial->evaluation) == LOSS ? "wins" : "draws", how.chars);
    else if (review && is_slip(review, t->event->ply))
        say(t->text, "the search cannot prove that it %s.",
            keeping_phrase(&review->better[t->event->ply]));
    else
        say_evaluation("it", trial->evaluation, t->text);
    say(t->text, "Try again.");
}

const Narrator coach_narrators[] = {
    {EVENT_NOTHING_TO_ADVISE, .tell = tell_nothing_to_advise},
    {EVENT_HINT, .tell = tell_hint},
    {EVENT_VALUES, .tell = tell_values},
    {EVENT_WINNER, .tell = tell_outlook},
    {EVENT_REVIEW, .tell = tell_review},
    {EVENT_STEPPED, .tell = tell_step},
    {EVENT_FORECAST, .tell = tell_prospects},
    {EVENT_TRY, .tell = tell_try},
    {EVENT_TRY_TASK, .tell = tell_try_task},
    {EVENT_TRY_SUCCEEDED, .tell = tell_try_success},
    {EVENT_WRONG_TRY, .tell = tell_wrong_try},
    {0},
};
