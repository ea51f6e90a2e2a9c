#include "words/verdicts.h"

#include "core/speech.h"
#include "words/advice.h"
#include "words/motif.h"

/* The move in question. */
typedef struct {
    const Rules *rules;
    const Review *review;
    int ply;
    Verdict verdict;
    Side mover;
    Side opponent;
    Perspective pov;
    Motif fault;
} Case;

static Case case_of(const Narration *t, const Review *review) {
    Side mover = t->position->to_move;
    Perspective pov = impartial(t->game, t->pov);
    int ply = t->event->ply;
    return (Case){t->rules, review,
                  ply,      verdict_at(review, ply),
                  mover,    other_side(mover),
                  pov,      fault_at(t->rules, t->position, &t->game->record.history, review, ply)};
}

static const char *mover_of(const Case *c) {
    return subject(c->rules, c->mover, c->pov);
}

static ShortString what_went_wrong(const Case *c) {
    const char *opponent = side_name(c->rules, c->opponent);
    if (c->fault.kind)
        return fault_caption(c->rules, &c->fault, c->pov);
    switch (c->verdict) {
    case LEFT_PAIRING:
        return short_printf("%s left the pairing here.", mover_of(c));
    case MISSED_WIN:
        return short_printf("%s could have won at once.", mover_of(c));
    case MISSED_BLOCK:
        return short_printf("%s was one %s from %s.", opponent, speech_of(c->rules)->piece,
                            shares_aim(c->rules) ? speech_of(c->rules)->aim(c->rules, 0).chars
                                                 : "winning");
    case SLIP:
        return short_printf(c->review->standing[c->ply].least == WIN
                                ? "%s could still have won here."
                                : "%s could still have tied here.",
                            mover_of(c));
    case LEFT_WAY_OPEN:
        return short_printf("%s left %s's way open.", mover_of(c), opponent);
    default:
        return short_printf("%s chances fell here.",
                            capitalized(possessive(c->rules, c->mover, c->pov)).chars);
    }
}

static ShortString what_was_better(const Narration *t, const Case *c, Move better) {
    if (c->verdict == LEFT_PAIRING)
        return short_printf(c->ply ? "The glowing line is the partner of the last one."
                                   : "It begins with the glowing line.");
    Reason reason;
    find_reason(c->rules, t->position, better, t->game->record.history.moves[c->ply], &reason);
    if (reason.motif.kind)
        return motif_caption(c->rules, &reason.motif,
                             wording_of(c->rules, &reason.motif)->better_caption, c->pov);
    const char *opponent = side_name(c->rules, c->opponent);
    switch (reason.tactic) {
    case WINS_AT_ONCE:
        return short_printf("The glowing move wins.");
    case BLOCKS_A_WIN:
        return short_printf("%s had to block here.", mover_of(c));
    case MAKES_TWO_THREATS:
        return short_printf("The glowing move makes two ways to win.");
    case LENGTHENS_THEIR_WAY:
    case BLOCKS_ONE_WAY:
        return short_printf("The glowing move gets in %s's way.", opponent);
    case OPENS_TWO_WAYS:
        return short_printf("The glowing move opens two ways at once.");
    case SHORTENS_OWN_WAY:
        return short_printf("The glowing move gets closer to the goal.");
    default:
        return short_printf(c->verdict == SLIP
                                ? "The glowing move was better, but that is hard to see."
                                : "The glowing move looks better.");
    }
}

static void caption_opponents_mistake(const Narration *t, const Case *c) {
    const char *who = mover_of(c);
    if (c->fault.kind)
        caption(t, "%s made a mistake here! %s", who, what_went_wrong(c).chars);
    else if (c->verdict == MISSED_WIN)
        caption(t, "That was lucky! %s could have won at once here.", who);
    else if (c->verdict == MISSED_BLOCK)
        caption(t, "%s forgot to block your winning move here!", who);
    else if (is_slip(c->review, c->ply) && value_of(left_by(c->review, c->ply)) == LOSS)
        caption(t, "%s made a mistake here, and gave you the chance to win!", who);
    else if (is_slip(c->review, c->ply))
        caption(t, "%s made a mistake here, and let the win go!", who);
    else
        caption(t, "%s seems to have gone wrong here.", who);
}

static void caption_good_move(const Narration *t, const Case *c) {
    const char *who = mover_of(c);
    bool theirs = is_you(c->opponent, c->pov);
    switch (c->verdict) {
    case KEPT_PAIRING:
        caption(t,
                theirs ? "%s answered each line with its partner, so no move could win."
                       : "%s answered with the partner line. The pairing always wins!",
                who);
        break;
    case WINNING_MOVE:
        caption(t,
                theirs ? "%s won with this move." : "%s finished it with this move. Well played!",
                who);
        break;
    case GOOD_BLOCK:
        caption(t, theirs ? "%s blocked you just in time." : "Good block! %s stopped a win here.",
                who);
        break;
    case TWO_THREATS:
        caption(t,
                theirs ? "%s made two ways to win here."
                       : "Great move! %s made two ways to win at once.",
                who);
        break;
    case ONLY_MOVE:
        if (outlook_after(c->review, c->ply) == c->mover)
            caption(t,
                    theirs ? "%s found the only winning move."
                           : "Great move! %s found the only one that wins.",
                    who);
        else
            caption(t,
                    theirs ? "%s found the only safe move."
                           : "Great move! %s found the only safe one.",
                    who);
        break;
    default:
        caption(t, theirs ? "%s chances rose with this move." : "Good move! %s chances rose here.",
                capitalized(possessive(c->rules, c->mover, c->pov)).chars);
    }
}

void caption_verdict(const Narration *t, const Review *review) {
    Case c = case_of(t, review);
    if (!is_mistake(review, c.ply))
        caption_good_move(t, &c);
    else if (is_you(c.opponent, c.pov))
        caption_opponents_mistake(t, &c);
    else if (c.fault.kind)
        caption(t, "%s The glowing move was better.", what_went_wrong(&c).chars);
    else
        caption(t, "%s %s", what_went_wrong(&c).chars,
                what_was_better(t, &c, review->better[c.ply].move).chars);
}

#define ASK_FOR_BETTER "Can you find a better move?"

static const char *question_for(const Case *c) {
    switch (c->verdict) {
    case LEFT_WAY_OPEN:
        return "Can you find a block?";
    case MISSED_BLOCK:
        return "Can you find the block?";
    case MISSED_WIN:
        return "Can you find the move?";
    case LEFT_PAIRING:
        return "Can you find the right line?";
    case SLIP:
        return c->review->better[c->ply].evaluation.least == WIN ? "Can you find the way to win?"
                                                                 : ASK_FOR_BETTER;
    default:
        return ASK_FOR_BETTER;
    }
}

void caption_challenge(const Narration *t) {
    const Review *review = t->event->review;
    /* After a reload the review is not known at first, and may then differ from the one before. */
    if (!review || !is_mistake(review, t->event->ply)) {
        caption(t, ASK_FOR_BETTER);
        return;
    }
    Case c = case_of(t, review);
    caption(t, "%s %s", what_went_wrong(&c).chars, question_for(&c));
}

void caption_success(const Narration *t) {
    Case c = case_of(t, t->event->review);
    caption(t, "Yes! %s", what_was_better(t, &c, t->event->hint.move).chars);
}

bool tell_unmended(const Narration *t) {
    const Review *review = t->event->review;
    const Trial *trial = &t->event->answer->trial;
    int ply = t->event->ply;
    const char *opponent = side_name(t->rules, other_side(t->position->to_move));
    switch (verdict_at(review, ply)) {
    case LEFT_PAIRING:
        say(t->text, "the pairing calls for another line.");
        caption(t, "The pairing calls for another line. Try again!");
        return true;
    case MISSED_WIN:
        say(t->text, "it does not win at once.");
        caption(t, "That does not win at once. Try again!");
        return true;
    case LEFT_WAY_OPEN:
        if (trial->blocks)
            return false;
        say(t->text, "%s's shortest way is as short as before.", opponent);
        caption(t, "That does not get in %s's way. Try again!", opponent);
        return true;
    case COSTLY:
        if (is_proven_worse(trial->evaluation, review->standing[ply]))
            return false;
        if (trial->percent == NO_CHANCE)
            say(t->text, "its trial games ran too long to count.");
        else
            say(t->text, "it scored about %d%% in trial games, and another move %d%%.",
                trial->percent, review->better_chance[ply]);
        caption(t, "Another move has better chances than that. Try again!");
        return true;
    case DOUBTFUL:
        say_evaluation("it", trial->evaluation, t->text);
        caption(t, "Another move looks better than that. Try again!");
        return true;
    default:
        return false;
    }
}
