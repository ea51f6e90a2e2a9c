/* The coach's answers: values, a hint and a wrong try. */
#include "coach/advice.h"
#include "core/notation.h"
#include "core/options.h"
#include "words/advice.h"
#include "words/motif.h"
#include "words/narration.h"
#include "words/topics.h"
#include "words/verdicts.h"

static void tell_values(const Narration *t) {
    const Ranking *ranking = &t->event->answer->ranking;
    bool numbered = ranking->percent[ranking->moves[0]] != NO_CHANCE;
    const Valuation *valuation = &t->event->answer->valuation;
    bool each = has_few_moves(t->rules);
    bool counted = coaching_of(t->rules) && moves_to_win(valuation->of[ranking->moves[0]]) > 0;
    if (each)
        say_each_value(t->rules, t->position, valuation, ranking, t->pov, t->text);
    else
        say_values(t->rules, t->position, valuation, t->pov, t->text);
    if (counted && !each)
        say_distance(t->rules, ranking->moves[0], valuation->of[ranking->moves[0]], t->pov,
                     t->text);
    if (!counted && (numbered || ranking->leaders > 1))
        say_leaders(t->rules, ranking, t->pov, t->text);
    if (t->event->number && counted && !each && value_of(valuation->position) == WIN)
        caption(t, "%s can force a win! Each number says in how many moves.",
                side_name(t->rules, t->position->to_move));
    else if (t->event->number && counted)
        caption(t, "Each number says how many moves the winner needs, with no mistakes.");
    else if (t->event->number && numbered && !is_exact(t->rules) && !each)
        caption(t, "These look best. Each number is a guess at your chance to win.");
    else if (t->event->number && each && numbered)
        caption(t, valuation->position.most == LOSS
                       ? "A perfect player could beat every move. The numbers are your best "
                         "chances to win."
                       : "The numbers are your best chances to win. Bigger is better.");
    else if (t->event->number)
        caption(t, !numbered ? "The moves that look best are numbered, with 1 the best."
                   : ranking->leaders == 1
                       ? "The number marks the best move. Tap it to play it."
                       : "These are the best moves. Tap a number to play it: bigger is easier.");
}

static void tell_outlook(const Narration *t) {
    say_outlook(t->rules, t->position->to_move, t->event->answer->valuation.position, t->pov,
                t->text);
    const Valuation *valuation = &t->event->answer->valuation;
    if (is_exact(t->rules) || !coaching_of(t->rules) || !is_proven(valuation->position))
        return;
    int moves = moves_to_win(valuation->of[plainest_move(t->rules, t->position, valuation)]);
    if (moves > 0)
        say(t->text, "The win takes %d move%s at most.", moves, plural(moves));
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

static void tell_clue(const Narration *t, const Reason *reason) {
    const Hint *hint = &t->event->hint;
    const char *opponent = side_name(t->rules, other_side(t->position->to_move));
    ShortString where = clue_phrase(t, hint->move);
    if (hint->paired && say_pairing_rule(t->game, t->event->ply, t->pov, t->text)) {
        caption(t, "One of the marked lines is the partner. Which one?");
    } else if (reason->tactic == WINS_AT_ONCE) {
        say(t->text, "look %s, for a win at once.", where.chars);
        caption(t, "You can win now! Which of the marked places does it?");
    } else if (reason->tactic == BLOCKS_A_WIN) {
        say(t->text, "look %s, for a threat to stop.", where.chars);
        caption(t, "%s is about to win. Which of the marked places blocks it?", opponent);
    } else if (reason->tactic == MAKES_TWO_THREATS) {
        say(t->text, "look %s, for two threats at once.", where.chars);
        caption(t, "One of the marked places gives you two ways to win.");
    } else if (reason->side != t->position->to_move) {
        say(t->text, "look %s, to get in %s's way.", where.chars, opponent);
        caption(t, "Get in %s's way at one of the marked places.", opponent);
    } else {
        say(t->text, "look %s.", where.chars);
        caption(t, "There is a good move among the marked places.");
    }
}

/* Its captions speak to the mover, whoever is listening. */
static void caption_motif(const Narration *t, const Motif *motif, const char *sentence) {
    caption(t, "%s", motif_caption(t->rules, motif, sentence, (Perspective){0}).chars);
}

static void tell_own_clue(const Narration *t, const Motif *motif) {
    Places choices = coaching_of(t->rules)->find_clue(t->rules, t->position, t->event->hint.move);
    say_motif(t->rules, motif, wording_of(t->rules, motif)->clue, &choices, t->pov, t->text);
    caption_motif(t, motif, wording_of(t->rules, motif)->clue_caption);
}

static void caption_hint(const Narration *t, const Reason *reason) {
    if (reason->motif.kind) {
        caption_motif(t, &reason->motif, wording_of(t->rules, &reason->motif)->hint_caption);
        return;
    }
    const char *side = side_name(t->rules, reason->side);
    switch (reason->tactic) {
    case WINS_AT_ONCE:
        caption(t, "Play here to win!");
        break;
    case BLOCKS_A_WIN:
        caption(t, "Block here, or %s wins next turn.", side);
        break;
    case MAKES_TWO_THREATS:
        caption(t, "Play here, and you have two ways to win.");
        break;
    case LENGTHENS_THEIR_WAY:
    case BLOCKS_ONE_WAY:
        caption(t, "Get in %s's way here.", side);
        break;
    case OPENS_TWO_WAYS:
        caption(t, "Play here to open two ways at once.");
        break;
    case SHORTENS_OWN_WAY:
        caption(t, "Play here to get closer to your goal.");
        break;
    case QUIET:
        caption(t, t->event->hint.wanted ? "Play here." : "Play here. It will help later on.");
        break;
    }
}

static void tell_hint(const Narration *t) {
    const Hint *hint = &t->event->hint;
    Side side = t->position->to_move;
    Reason reason;
    find_reason(t->rules, t->position, hint->move, hint->mistake, &reason);
    say(t->text, is_you(side, t->pov) ? "Hint:" : "Hint for %s:", side_name(t->rules, side));
    if (!hint->named) {
        if (coaching_of(t->rules))
            tell_own_clue(t, &reason.motif);
        else
            tell_clue(t, &reason);
        say(t->text, "Ask again for the move.");
        return;
    }
    say(t->text, "%s.", move_phrase(t->rules, side, hint->move, t->pov).chars);
    if (hint->wanted)
        reason = (Reason){.tactic = QUIET};
    caption_hint(t, &reason);
    say_reason(t->rules, &reason, t->pov, t->text);
    if (t->event->answer)
        say_worth(&t->event->answer->advice, reason.tactic, t->text);
}

static void report_nothing_to_advise(const Session *session, const Narration *t) {
    Error why;
    if (side_line(session))
        say(t->text, "This idea has reached its end. Go back a move to try something else.");
    else if (!check_playable(t->rules, &why))
        say(t->text, "%s", why.message);
    else
        say(t->text, "The game is over: %s. Review shows how it went.",
            outcome_phrase(t->rules, t->position->outcome, t->pov).chars);
}

static void tell_wrong_try(const Narration *t) {
    const Trial *trial = &t->event->answer->trial;
    Side replier = other_side(t->position->to_move);
    const char *opponent = side_name(t->rules, replier);
    ShortString tried_name = move_name(t->rules, t->event->move, t->pov);
    Motif fault = fault_of(t->rules, t->position, t->event->move, trial->reply);
    if (fault.kind && trial->allows_win) {
        say(t->text, "Not %s.", tried_name.chars);
        say_fault(t->rules, &fault, t->pov, t->text);
        say(t->text, "Try again.");
        caption(t, "Not there! %s Try again.", fault_caption(t->rules, &fault, t->pov).chars);
        return;
    }
    say(t->text, "Not %s:", tried_name.chars);
    caption(t, "Not that one. Try again!");
    if (t->event->review && tell_unmended(t)) {
        say(t->text, "Try again.");
        return;
    }
    if (!is_proven(trial->evaluation)) {
        say_evaluation("it", trial->evaluation, t->text);
    } else if (trial->reply == NO_MOVE) {
        say(t->text, "it ends the game in a draw.");
    } else if (value_of(trial->evaluation) == LOSS) {
        Position tried = *t->position;
        position_play(t->rules, &tried, t->event->move);
        say(t->text,
            tactic_of(t->rules, &tried, trial->reply) == WINS_AT_ONCE
                ? "%s then wins %s."
                : "%s answers %s, and goes on to win.",
            opponent, by_move(t->rules, replier, trial->reply, t->pov).chars);
        caption(t, "Not there! %s would reply as shown, and win in the end. Tap another place.",
                opponent);
    } else {
        say(t->text, "%s then draws %s.", opponent,
            by_move(t->rules, replier, trial->reply, t->pov).chars);
        caption(t, "Not there! %s would reply as shown, and get a tie. Tap another place.",
                opponent);
    }
    say_fault(t->rules, &fault, t->pov, t->text);
    if (fault.kind)
        caption(t, "Not there! %s Try again.", fault_caption(t->rules, &fault, t->pov).chars);
    say(t->text, "Try again.");
}

const Narrator coach_narrators[] = {
    {EVENT_NOTHING_TO_ADVISE, .report = report_nothing_to_advise},
    {EVENT_HINT, .tell = tell_hint},
    {EVENT_VALUES, .tell = tell_values},
    {EVENT_WINNER, .tell = tell_outlook},
    {EVENT_FORECAST, .tell = tell_prospects},
    {EVENT_WRONG_TRY, .tell = tell_wrong_try},
    {0},
};
