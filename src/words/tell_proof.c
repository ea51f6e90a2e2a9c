/* Testing a proof, in words: its trees, a cut, its mend, and the two grids as duals. */
#include "core/speech.h"
#include "words/proof_steps.h"

static void tell_proof_hint(const Narration *t) {
    const Demonstration *shown = t->event->proof;
    const char *piece = speech_of(t->rules)->piece;
    if (shown->step != STEP_TEST) {
        tell_proof_step(t);
        return;
    }
    if (shown->position.outcome != ONGOING) {
        caption(t, "Nothing is left to try.");
        say(t->text, "Nothing is left to try. Choose undo to try again, or close.");
        return;
    }
    caption_test(t);
    if (!shown->awaits_mend)
        say(t->text,
            shown->proof.forests ? "Try any %s of forest %d: tap it, or type secure and its name."
                                 : "Try any %s of tree %d: tap it, or type cut and its name.",
            piece, shown->tree);
    else if (!shown->proof.forests)
        say(t->text, "Find any %s of tree %d that has just one end in the loose part.", piece,
            3 - shown->tree);
    else
        say(t->text,
            "Find the %s that forest %d makes with the secured edges, and name an open edge of it.",
            shown->opens_way ? "way" : "loop", 3 - shown->tree);
    if (shown->awaits_mend)
        say(t->text, "Mend tells you.");
    say(t->text, "Choose %ss to hear both, or close to leave the proof.", tree_word(t));
}

static void say_loose_part(const Narration *t) {
    const Demonstration *shown = t->event->proof;
    int columns = notation_of(t->rules)->frame(t->rules).grids[shown->proof.side].columns;
    say(t->text, "This part comes loose:");
    for (int i = 0, said = 0; i < MOST_DOTS_OF_A_SIDE; i++)
        if (shown->ringed[i])
            text_addf(t->text, "%s %s", said++ ? "," : "",
                      dot_name(t->rules, (Point){i % columns, i / columns}, t->pov).chars);
    text_add(t->text, ".");
}

static void tell_tree_cut(const Narration *t) {
    const Demonstration *shown = t->event->proof;
    ShortString place = move_name(t->rules, shown->cut, t->pov);
    if (!shown->awaits_mend) {
        no_caption(t);
        say(t->text, "Say %s cuts tree %d with %s. It falls in two.", loser_name(t), shown->tree,
            place.chars);
        return;
    }
    say(t->text, "Say %s cuts tree %d at %s. It falls in two.", loser_name(t), shown->tree,
        place.chars);
    say_loose_part(t);
    say(t->text, "Which %s of tree %d mends it?", speech_of(t->rules)->piece, 3 - shown->tree);
}

static void tell_forest_taken(const Narration *t) {
    const Demonstration *shown = t->event->proof;
    int other = 3 - shown->tree;
    say(t->text, "Say %s secures %s, in forest %d.", loser_name(t),
        move_name(t->rules, shown->cut, t->pov).chars, shown->tree);
    if (!shown->awaits_mend) {
        caption(t, "That is no danger, so it needs no answer. Take another.");
        say(t->text, "That does not help forest %d, so it needs no answer: pick another.", other);
        return;
    }
    say(t->text,
        shown->opens_way ? "With what is secured, forest %d now joins the terminals."
                         : "With what is secured, forest %d now closes a loop.",
        other);
    say(t->text, "Which of its edges must be cut?");
}

static void tell_cut(const Narration *t) {
    const Demonstration *shown = t->event->proof;
    (shown->proof.forests ? tell_forest_taken : tell_tree_cut)(t);
    if (!shown->awaits_mend)
        return;
    caption_test(t);
    say(t->text, "Type your answer, or mend to be told.");
}

static void caption_mend(const Narration *t) {
    const Demonstration *shown = t->event->proof;
    bool forests = shown->proof.forests;
    if (shown->position.outcome != ONGOING)
        caption(t, "Every try had an answer, so %s wins. That is the proof!", winner_name(t));
    else if (t->event->number)
        caption(t, forests ? "Yes! Neither forest gets through now. Take another edge."
                           : "Yes! Both trees are whole again. Cut another.");
    else
        caption(t,
                forests ? "%s cuts the glowing %s, and neither forest gets through. Take another."
                        : "%s mends it with the glowing %s, from the backup. Try another cut!",
                winner_name(t), speech_of(t->rules)->piece);
}

static void tell_mend(const Narration *t) {
    const Demonstration *shown = t->event->proof;
    ShortString move = move_name(t->rules, shown->mend, t->pov);
    int other = 3 - shown->tree;
    caption_mend(t);
    if (t->event->number)
        say(t->text, "Right.");
    if (shown->proof.forests)
        say(t->text, "%s answers in forest %d with %s.", winner_name(t), other, move.chars);
    else if (named_alike(t->rules, shown->proof.side, t->pov.listener, shown->mend))
        say(t->text, "%s mends it from tree %d with %s.", winner_name(t), other, move.chars);
    else
        say(t->text, "%s mends it from tree %d by blocking %s %s.", winner_name(t), other,
            possessive(t->rules, t->pov.listener, t->pov).chars, move.chars);
    if (shown->position.outcome == ONGOING) {
        say(t->text, "Two smaller %ss remain, so it works again: pick another.", tree_word(t));
        return;
    }
    speech_of(t->rules)->describe_win(t->rules, &shown->position, t->pov, t->text);
    say(t->text, "Every try had its answer, and that is the proof.");
}

static void tell_no_mend(const Narration *t) {
    const Demonstration *shown = t->event->proof;
    ShortString place = move_name(t->rules, t->event->move, t->pov);
    const char *danger = shown->opens_way ? "way" : "loop";
    int other = 3 - shown->tree;
    if (shown->proof.tree[t->event->move] != other) {
        caption(t, "That one is not in %s %d. Try another.", tree_word(t), other);
        say(t->text, "%s is not in %s %d.", place.chars, tree_word(t), other);
    } else if (shown->proof.forests) {
        caption(t, "The %s would still be there. Try another.", danger);
        say(t->text, "Without %s, the %s is still there.", place.chars, danger);
    } else {
        caption(t, "A mend has one end in the glowing part, and one end outside. Try another.");
        say(t->text, "%s has both ends in one part. A mend has just one in the loose part.",
            place.chars);
    }
    say(t->text, "Try another.");
}

/* One tree is shown on the board. A list of both is an answer, and is printed. */
static void tell_both_trees(const Narration *t) {
    if (t->event->number)
        caption_test(t);
    for (int tree = 1; tree <= 2; tree++)
        if (t->event->number != 3 - tree)
            say_tree(t, tree);
}

static void tell_duals(const Narration *t) {
    Side other = other_side(t->pov.listener);
    const char *theirs = side_name(t->rules, other);
    ShortString whose = possessive(t->rules, t->pov.listener, t->pov);
    caption(t, "Every line crosses one of the other side's. Tap any line to see its partner.");
    if (t->event->number)
        say(t->text,
            "The grids are duals. Each of %s's dots sits in a gap of %s grid, and each line "
            "crosses exactly one of the other's. So a chain for one side is a wall for the other.",
            theirs, whose.chars);
    say(t->text, "%s %s crosses %s's %s, in %s's own grid: drawing either cuts the other.",
        capitalized(whose).chars, move_name(t->rules, t->event->move, t->pov).chars, theirs,
        move_name(t->rules, t->event->move, (Perspective){other, false, t->pov.words}).chars,
        theirs);
    if (t->event->number)
        say(t->text, "For another pair, type proof duals and a line.");
}

/* Without trees to show, the proof is the search itself: best play to the end. */
static void tell_best_line(const Narration *t) {
    const History *line = &t->event->answer->best_line;
    Position position = *t->position;
    if (line->count == 0) {
        say(t->text, "The search found no proof for this position.");
        return;
    }
    say(t->text, is_exact(t->rules) ? "Every line of play has been searched. One best line:"
                                    : "The result is proven against every defence. One line:");
    for (int ply = 0; ply < line->count; ply++) {
        Side mover = position.to_move;
        position_play(t->rules, &position, line->moves[ply]);
        say(t->text, "%s %s%c", side_name(t->rules, mover),
            move_name(t->rules, line->moves[ply], t->pov).chars, ply + 1 < line->count ? ',' : '.');
    }
    if (position.outcome == DRAWN) {
        say(t->text, "It ends in a draw.");
        caption(t,
                "The numbered marks are only pretend. With no mistakes, the game ends in a tie.");
    } else {
        const char *winner = side_name(t->rules, position.outcome);
        say(t->text, "It ends in a win for %s.", winner);
        caption(t, "The numbered marks are only pretend. With no mistakes, %s wins.", winner);
    }
}

const Narrator proof_narrators[] = {
    {EVENT_BEST_LINE, .tell = tell_best_line},
    {EVENT_PROOF, .tell = tell_proof_step},
    {EVENT_CUT, .tell = tell_cut},
    {EVENT_PROOF_HINT, .tell = tell_proof_hint},
    {EVENT_MENDED, .tell = tell_mend},
    {EVENT_NO_MEND, .tell = tell_no_mend},
    {EVENT_DUALS, .tell = tell_duals},
    {EVENT_TREES, .tell = tell_both_trees},
    {0},
};
