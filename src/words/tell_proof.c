/* A proof in words: its trees, a cut, its mend, and the two grids as duals. */
#include "core/notation.h"
#include "core/speech.h"
#include "words/advice.h"
#include "words/narration.h"

static const char *tree_word(const Narration *t) {
    return t->event->proof->proof.forests ? "forest" : "tree";
}

/* What the loser does to a tree or a forest, and the command for it. */
static const char *try_word(const Narration *t) {
    return t->event->proof->proof.forests ? "secure" : "cut";
}

/* "you cut" or "Blue cuts", within a sentence. */
static ShortString does(const Narration *t, Side side, const char *verb) {
    return is_you(side, t->pov) ? short_printf("you %s", verb)
                                : subject_does(t->rules, side, t->pov, verb);
}

static void say_claim(const Narration *t) {
    const Demonstration *shown = t->event->proof;
    Side winner = shown->proof.side;
    const char *then = shown->first_move == NO_MOVE ? "" : "then ";
    const char *piece = speech_of(t->rules)->piece;
    int count = count_in_tree(t->rules, shown, 1);
    if (shown->proof.forests)
        say(t->text,
            "The edges that matter %ssplit into two forests, of %d and %d. Neither joins %s, and "
            "an edge secured in one can be answered in the other.",
            then, count, count_in_tree(t->rules, shown, 2),
            speech_of(t->rules)->aim(t->rules, other_side(winner)).chars);
    else
        say(t->text,
            "%s open %ss %shold two trees of %d %s%s each. They share no %s, and each joins %s, so "
            "every cut can be mended.",
            notation_of(t->rules)->own_grids
                ? capitalized(possessive(t->rules, winner, t->pov)).chars
                : "The",
            piece, then, count, piece, plural(count), piece,
            speech_of(t->rules)->aim(t->rules, winner).chars);
}

static void tell_proof(const Narration *t) {
    const Demonstration *shown = t->event->proof;
    Side winner = shown->proof.side;
    ShortString wins = subject_does(t->rules, winner, t->pov, "win");
    bool at_once = shown->position.outcome != ONGOING;
    if (shown->first_move == NO_MOVE)
        say(t->text, "%s, even moving second.", wins.chars);
    else
        say(t->text, "%s%s %s.", wins.chars, at_once ? " at once" : "",
            by_move(t->rules, winner, shown->first_move, t->pov).chars);
    if (at_once)
        return;
    say_claim(t);
    say(t->text, "Here is %s 1: tap any %s of it, or type %s and its name.", tree_word(t),
        speech_of(t->rules)->piece, try_word(t));
    say_aside(t->reply, short_printf("Choose %s 1 to hear it, %s.", tree_word(t),
                                     t->event->number ? "or back to leave"
                                                      : "proof small for a small example, or close")
                            .chars);
}

static void tell_proof_hint(const Narration *t) {
    const Demonstration *shown = t->event->proof;
    const char *piece = speech_of(t->rules)->piece;
    if (shown->position.outcome != ONGOING) {
        say(t->text, "Nothing is left to try. Choose proof to start again, or close.");
        return;
    }
    if (!shown->awaits_mend)
        say(t->text, "Try any %s of %s %d: tap it, or type %s and its name.", piece, tree_word(t),
            shown->tree, try_word(t));
    else if (shown->proof.forests)
        say(t->text,
            "Find the %s that forest %d makes with the secured edges, and name an open edge of it.",
            shown->opens_way ? "way" : "ring", 3 - shown->tree);
    else
        say(t->text, "Find any %s of tree %d that has just one end in the loose part.", piece,
            3 - shown->tree);
    say_aside(t->reply, short_printf("%sChoose %ss to hear both, or close to leave the proof.",
                                     shown->awaits_mend ? "Mend tells you. " : "", tree_word(t))
                            .chars);
}

/* The points of the smaller part, if they are few and the listener has names for them. */
static void say_loose_part(const Narration *t) {
    enum { MOST_NAMED = 8 };
    const Demonstration *shown = t->event->proof;
    const char *dot = speech_of(t->rules)->point;
    int columns = notation_of(t->rules)->frame(t->rules).grids[shown->proof.side].columns;
    int count = shown->loose_count;
    if (!shown->awaits_mend) {
        text_addf(t->text, ", and %d %s%s loose.", count, dot, count == 1 ? " comes" : "s come");
        return;
    }
    size_t from = t->text->length;
    text_add(t->text, ", and this part comes loose:");
    from = count > MOST_NAMED ? t->text->length - 1 : from;
    for (int i = 0, said = 0; i < MOST_DOTS_OF_A_SIDE; i++)
        if (shown->loose[i])
            text_addf(t->text, "%s %s", said++ ? "," : "",
                      dot_name(t->rules, (Point){i % columns, i / columns}, t->pov).chars);
    if (count > MOST_NAMED)
        mark_aside(t->reply, from);
    text_add(t->text, ".");
}

static void tell_cut(const Narration *t) {
    const Demonstration *shown = t->event->proof;
    Side loser = other_side(shown->proof.side);
    ShortString place = move_name(t->rules, shown->cut, t->pov);
    if (shown->proof.forests) {
        say(t->text, "Say %s %s, in forest %d.", does(t, loser, "secure").chars, place.chars,
            shown->tree);
        if (shown->awaits_mend)
            say(t->text, "With what is secured, forest %d now %s. Which of its edges must be cut?",
                3 - shown->tree, shown->opens_way ? "joins the terminals" : "closes a ring");
        else
            say(t->text, "That does not help forest %d, so it needs no answer: pick another.",
                3 - shown->tree);
    } else {
        say(t->text, "Say %s tree %d %s %s. It falls in two", does(t, loser, "cut").chars,
            shown->tree, shown->awaits_mend ? "at" : "with", place.chars);
        say_loose_part(t);
        if (shown->awaits_mend)
            say(t->text, "Which %s of tree %d mends it?", speech_of(t->rules)->piece,
                3 - shown->tree);
    }
    if (shown->awaits_mend)
        say_aside(t->reply, shown->proof.forests
                                ? "Type your answer, or mend to be told. Forests lists both."
                                : "Type your answer, or mend to be told. Trees lists both.");
}

static void tell_mend(const Narration *t) {
    const Demonstration *shown = t->event->proof;
    Side winner = shown->proof.side;
    bool forests = shown->proof.forests;
    ShortString move = by_move(t->rules, winner, shown->mend, t->pov);
    if (t->event->number)
        say(t->text, "Right.");
    say(t->text, forests ? "%s in forest %d %s." : "%s it from tree %d %s.",
        subject_does(t->rules, winner, t->pov, forests ? "answer" : "mend").chars, 3 - shown->tree,
        move.chars);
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
    int other = 3 - shown->tree;
    if (shown->proof.tree[t->event->move] != other)
        say(t->text, "%s is not in %s %d.", place.chars, tree_word(t), other);
    else if (shown->proof.forests)
        say(t->text, "Without %s, the %s is still there.", place.chars,
            shown->opens_way ? "way" : "ring");
    else
        say(t->text, "%s has both ends in one part. A mend has just one in the loose part.",
            place.chars);
    say(t->text, "Try another.");
}

static void say_tree(const Narration *t, int tree) {
    const Demonstration *shown = t->event->proof;
    const char *separator = ":";
    say(t->text, "%s %d", capitalized(short_printf("%s", tree_word(t))).chars, tree);
    size_t from = t->text->length;
    if (shown->proof.side != t->pov.listener && notation_of(t->rules)->own_grids)
        text_addf(t->text, " crosses %s lines",
                  possessive(t->rules, t->pov.listener, t->pov).chars);
    for (Move place = 0; place < t->rules->places; place++) {
        if (shown->proof.tree[place] == tree) {
            text_addf(t->text, "%s %s", separator, move_name(t->rules, place, t->pov).chars);
            separator = ",";
        }
    }
    if (*separator == ':')
        text_add(t->text, " is empty");
    else if (t->event->number)
        mark_aside(t->reply, from);
    text_add(t->text, ".");
}

static void tell_both_trees(const Narration *t) {
    for (int tree = 1; tree <= 2; tree++)
        if (t->event->number != 3 - tree)
            say_tree(t, tree);
}

static void tell_duals(const Narration *t) {
    Side other = other_side(t->pov.listener);
    const char *theirs = side_name(t->rules, other);
    ShortString whose = possessive(t->rules, t->pov.listener, t->pov);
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
        say_aside(t->reply, "For another pair, type proof duals and a line.");
}

/* Without trees to show, the proof is the search itself: best play to the end. */
static void tell_best_line(const Narration *t) {
    const History *line = &t->event->answer->best_line;
    Position position = *t->position;
    if (line->count == 0) {
        say(t->text, "The search found no proof for this position.");
        return;
    }
    say(t->text, "Every line of play has been searched. One best line:");
    for (int ply = 0; ply < line->count; ply++) {
        Side mover = position.to_move;
        position_play(t->rules, &position, line->moves[ply]);
        say(t->text, "%s %s,", side_name(t->rules, mover),
            move_phrase(t->rules, mover, line->moves[ply], t->pov).chars);
    }
    say(t->text, "and %s.", outcome_phrase(t->rules, position.outcome, t->pov).chars);
}

const Narrator proof_narrators[] = {
    {EVENT_BEST_LINE, .tell = tell_best_line},
    {EVENT_PROOF, .tell = tell_proof},
    {EVENT_CUT, .tell = tell_cut},
    {EVENT_PROOF_HINT, .tell = tell_proof_hint},
    {EVENT_MENDED, .tell = tell_mend},
    {EVENT_NO_MEND, .tell = tell_no_mend},
    {EVENT_DUALS, .tell = tell_duals},
    {EVENT_TREES, .tell = tell_both_trees},
    {0},
};
