/* The coach's answers: values, a hint and a wrong try. */
#include "coach/advice.h"
#include "core/notation.h"
#include "core/options.h"
#include "core/speech.h"
#include "play/asking.h"
#include "words/advice.h"
#include "words/narration.h"
#include "words/players.h"
#include "words/topics.h"

static void tell_values(const Narration *t) {
    say_values(t->rules, t->position, &t->event->answer->valuation, t->pov, t->text);
}

static void tell_outlook(const Narration *t) {
    say_outlook(t->rules, t->position->to_move, t->event->answer->valuation.position, t->pov,
                t->text);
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
    {EVENT_FORECAST, .tell = tell_prospects},
    {EVENT_WRONG_TRY, .tell = tell_wrong_try},
    {0},
};
