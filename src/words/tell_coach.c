/* The coach's answers: values, a hint and a wrong try. */
#include "coach/advice.h"
#include "core/notation.h"
#include "core/options.h"
#include "core/speech.h"
#include "play/asking.h"
#include "words/advice.h"
#include "words/narration.h"
#include "words/players.h"
#include "words/tell_review.h"
#include "words/topics.h"

static void tell_values(const Narration *t) {
    const Ranking *ranking = &t->event->answer->ranking;
    bool numbered = ranking->percent[ranking->moves[0]] != NO_CHANCE;
    say_values(t->rules, t->position, &t->event->answer->valuation, t->pov, t->text);
    if (numbered || ranking->leaders > 1)
        say_leaders(t->rules, ranking, t->pov, t->text);
    if (t->event->number)
        caption(t, numbered ? "These moves are best. The numbers are their chances."
                            : "The moves that look best are numbered.");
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

static void tell_clue(const Narration *t, const Reason *reason) {
    const Hint *hint = &t->event->hint;
    const char *opponent = side_name(t->rules, other_side(t->position->to_move));
    ShortString where = clue_phrase(t, hint->move);
    if (hint->paired && say_pairing_rule(t->game, t->event->ply, t->pov, t->text)) {
        caption(t, "One of the marked lines is the partner. Which one?");
    } else if (reason->tactic == WINS_AT_ONCE) {
        say(t->text, "look %s, for a win at once.", where.chars);
        caption(t, "You can win now, at one of the marked places.");
    } else if (reason->tactic == BLOCKS_A_WIN) {
        say(t->text, "look %s, for a threat to stop.", where.chars);
        caption(t, "%s is about to win. Block at one of the marked places.", opponent);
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
    say(t->text, "Ask again for the move.");
}

static void caption_hint(const Narration *t, const Reason *reason) {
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
        caption(t, "Play here.");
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
        tell_clue(t, &reason);
        return;
    }
    say(t->text, "%s.", move_phrase(t->rules, side, hint->move, t->pov).chars);
    if (hint->wanted)
        reason.tactic = QUIET;
    caption_hint(t, &reason);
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

static void tell_wrong_try(const Narration *t) {
    const Trial *trial = &t->event->answer->trial;
    Side replier = other_side(t->position->to_move);
    const char *opponent = side_name(t->rules, replier);
    say(t->text, "Not %s:", move_name(t->rules, t->event->move, t->pov).chars);
    caption(t, "There is a better move than that. Try again!");
    if (t->event->review && tell_unmended(t)) {
        say(t->text, "Try again.");
        return;
    }
    if (!is_proven(trial->evaluation)) {
        say_evaluation("it", trial->evaluation, t->text);
    } else if (trial->reply == NO_MOVE) {
        say(t->text, "it ends the game in a draw.");
    } else if (value_of(trial->evaluation) == LOSS) {
        say(t->text, "%s then wins %s.", opponent,
            by_move(t->rules, replier, trial->reply, t->pov).chars);
        caption(t, "Not there: %s would answer like this and win. Try again!", opponent);
    } else {
        say(t->text, "%s then draws %s.", opponent,
            by_move(t->rules, replier, trial->reply, t->pov).chars);
        caption(t, "Not there: %s would answer like this and draw. Try again!", opponent);
    }
    say(t->text, "Try again.");
}

static void tell_beginning(const Narration *t) {
    say(t->text, "Exploring. Try moves for both sides; the game stays as it is.");
    if (notation_of(t->rules)->own_grids)
        say(t->text, "Name %s's moves by the lines that they block.",
            side_name(t->rules, other_side(t->pov.listener)));
    say(t->text, "Choose undo, explore next, play or close.");
    no_caption(t);
}

static void say_move(const Narration *t, const History *line, int ply) {
    speech_of(t->rules)->describe_move(t->rules, mover_after(line, ply), line->moves[ply], t->pov,
                                       t->text);
}

static void report_idea(const Session *session, const Narration *t) {
    const Ideas *ideas = &session_tab(session)->ideas;
    if (ideas->current == THE_GAME)
        say(t->text, "The game, at move %d.", ideas->plies);
    else
        say(t->text, "Idea %d of %d, at move %d.", ideas->current, ideas->count, ideas->plies);
    if (ideas->plies > 0 && !t->event->number)
        say_move(t, line_of(ideas, t->game, ideas->current), ideas->plies - 1);
    no_caption(t);
}

/* Each idea is told from where it leaves the game. */
static void report_ideas(const Session *session, const Narration *t) {
    const Ideas *ideas = &session_tab(session)->ideas;
    const History *game = &t->game->record.history;
    for (int idea = 1; idea <= ideas->count; idea++) {
        const History *line = line_of(ideas, t->game, idea);
        int ply = 0;
        while (ply < game->count && ply < line->count - 1 && line->moves[ply] == game->moves[ply])
            ply++;
        say(t->text, "Idea %d, from move %d:", idea, ply + 1);
        for (; ply < line->count; ply++)
            say_move(t, line, ply);
    }
    say(t->text, ideas->count ? "To open one, type explore idea and its number."
                              : "No idea has been tried yet.");
}

static void say_turn(const Narration *t) {
    Outcome outcome = t->position->outcome;
    if (outcome == ONGOING)
        say(t->text, "%s to move.", side_name(t->rules, t->position->to_move));
    else if (outcome == DRAWN)
        say(t->text, "This way, it is a draw.");
    else
        say(t->text, "This way, %s wins.", side_name(t->rules, outcome));
}

/* As on the board, a proven loss is left for whoever asks. */
static void tell_ranking(const Narration *t) {
    const Answer *answer = t->event->answer;
    say_turn(t);
    no_caption(t);
    if (!answer)
        return;
    Value value = value_of(answer->valuation.of[answer->ranking.moves[0]]);
    bool one = answer->ranking.leaders == 1;
    say_leaders(t->rules, &answer->ranking, t->pov, t->text);
    if (value == WIN)
        say(t->text, one ? "With best play it wins." : "With best play each wins.");
    else if (value == DRAW)
        say(t->text, one ? "With best play it draws." : "With best play each draws.");
}

/* Only for the panel. */
static void tell_task(const Narration *t) {
    const Ranking *ranking = t->event->answer ? &t->event->answer->ranking : NULL;
    const char *mover = side_name(t->rules, t->position->to_move);
    if (t->position->outcome != ONGOING) {
        say_turn(t);
        say(t->text, "Go back to try something else.");
    } else if (!ranking) {
        say(t->text, "Try a move for %s.", mover);
    } else if (ranking->percent[ranking->moves[0]] == NO_CHANCE) {
        say(t->text, "Try a move for %s. The numbered ones look best.", mover);
    } else {
        say(t->text, "Try a move for %s. The numbers are its best chances.", mover);
    }
}

const Narrator coach_narrators[] = {
    {EVENT_EXPLORING, .tell = tell_beginning},
    {EVENT_IDEA, .report = report_idea},
    {EVENT_IDEAS, .report = report_ideas},
    {EVENT_RANKED, .tell = tell_ranking},
    {EVENT_EXPLORE_TASK, .tell = tell_task},
    {EVENT_NOTHING_TO_ADVISE, .tell = tell_nothing_to_advise},
    {EVENT_HINT, .tell = tell_hint},
    {EVENT_VALUES, .tell = tell_values},
    {EVENT_WINNER, .tell = tell_outlook},
    {EVENT_FORECAST, .tell = tell_prospects},
    {EVENT_WRONG_TRY, .tell = tell_wrong_try},
    {0},
};
