/* A hint in its two steps: where to look, and then the move. */
#include "coach/clue.h"
#include "core/notation.h"
#include "core/options.h"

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

void tell_nothing_to_advise(const Narration *t) {
    Error why;
    if (!check_playable(t->rules, &why))
        say(t->text, "%s", why.message);
    else
        say(t->text, "The game is over: %s. Review shows how it went.",
            outcome_phrase(t->rules, t->position->outcome, t->pov).chars);
}
