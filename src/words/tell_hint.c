/* A hint in its two steps: where to look, and then the move. */
#include "coach/clue.h"
#include "core/notation.h"
#include "core/options.h"
#include "play/asking.h"
#include "play/session_private.h"
#include "words/advice.h"
#include "words/course.h"
#include "words/narration.h"
#include "words/reason.h"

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

void tell_hint(const Narration *t) {
    Move move = t->session->state.overlay.hint;
    Side side = t->position->to_move;
    Job job = job_here(t->session, JOB_ADVICE);
    const Answer *answer = known_answer(t->session, &job);
    Hints hints = hints_of(t->session);
    bool best = answer && answer->advice.move == move && !is_before_mistake(t->session) &&
                hints.wanted != move;
    ShortString phrase = move_phrase(t->rules, side, move, t->pov);
    say(t->text, is_you(side, t->pov) ? "Hint:" : "Hint for %s:", side_name(t->rules, side));
    if (is_hint_named(t->session))
        say(t->text, "%s.", phrase.chars);
    else if (hints.wanted != move || !t->game->activity->course || !hints.diagonal ||
             !say_pairing_rule(t->session, t->text))
        say_what_to_look_for(t, move);
    Reason reason;
    if (reason_on_show(t->session, &reason))
        say_reason(t->rules, &reason, t->pov, t->text);
    if (best && is_hint_named(t->session))
        say_worth(t->rules, &answer->advice, reason.tactic, t->pov, t->text);
    if (!is_hint_named(t->session))
        say(t->text, "Ask again for the move.");
}

void tell_nothing_to_advise(const Narration *t) {
    Error why;
    if (!check_playable(t->rules, &why))
        say(t->text, "%s", why.message);
    else
        say(t->text, "The game is over: %s. Review shows how it went.",
            outcome_phrase(t->rules, t->position->outcome, t->pov).chars);
}
