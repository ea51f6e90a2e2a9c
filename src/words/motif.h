/* A game's own sentences for its motifs, with their blanks filled in. */
#pragma once

#include "core/coaching.h"

/* Only for a game with Coaching. */
static inline const Wording *wording_of(const Rules *rules, const Motif *motif) {
    return &coaching_of(rules)->wordings[motif->kind];
}

/* `choices` may be NULL, unless the sentence is a clue. */
void say_motif(const Rules *rules, const Motif *motif, const char *sentence, const Places *choices,
               Perspective pov, Text *text);

ShortString motif_caption(const Rules *rules, const Motif *motif, const char *sentence,
                          Perspective pov);

/* Why a move was bad. Both are empty if there is no motif. */
void say_fault(const Rules *rules, const Motif *fault, Perspective pov, Text *text);
ShortString fault_caption(const Rules *rules, const Motif *fault, Perspective pov);

/* The threats that cannot be played yet. Returns how many there are; `text` may be NULL. */
int say_waiting_threats(const Rules *rules, const Position *position, Perspective pov, Text *text);
