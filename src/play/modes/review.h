/* What the review, a retry within it and their command share. */
#pragma once

#include "coach/tips.h"
#include "play/mode.h"

/* For the person here, or for both sides if that is neither or both. */
Tips tips_of(const SavedGame *game, const Review *review);

/* Whether the move after `ply` moves was the mistake of a person here. */
bool can_retry(const SavedGame *game, const Review *review, int ply);

/* Shows and describes the position after so many moves. With a `jump`, it also prompts. */
bool step_to(Session *session, int plies, const char *jump);

/* Sets the mistake after `ply` moves as a puzzle. */
bool retry_at(Session *session, int ply);

/* For the mistake that comes next. */
Hint better_move(const Session *session, const Review *review);

/* Why the move that comes next was a mistake, if the game can show that. */
Motif fault_here(const Session *session);

/* A good move with its reason, and any mistake that was made instead. */
void mark_verdict(const Session *session, const Hint *hint, Scene *scene);

/* Where the tip after the one on the board is in the list. From anywhere else, the first. */
int next_tip(const Session *session, const Tips *tips);

/* "Tip 1 of 3", or where there is none, "Move 8 of 12". */
ShortString name_stop(const Session *session);

/* For a Display. */
KeyEntry *key_to_verdict(const Session *session);

/* It is idle if there is no next tip. */
Button next_tip_button(const Session *session, Emphasis emphasis);
