/* The ideas of a proof, in words. */
#pragma once

#include "core/notation.h"
#include "words/narration.h"

/* The step that the event's proof is at. */
Tell tell_proof_step;

/* What the learner is to do next in the last step, for the eye. */
Tell caption_test;

/* Lists one tree's places. */
void say_tree(const Narration *t, int tree);

static inline const char *tree_word(const Narration *t) {
    return t->event->proof->proof.forests ? "forest" : "tree";
}

static inline const char *winner_name(const Narration *t) {
    return side_name(t->rules, t->event->proof->proof.side);
}

static inline const char *loser_name(const Narration *t) {
    return side_name(t->rules, other_side(t->event->proof->proof.side));
}
