/* A review's captions, each about the move that comes next at the event's position. */
#pragma once

#include "words/narration.h"

/* What was good about it, or what went wrong and what the board shows instead. */
void caption_verdict(const Narration *t, const Review *review, Perspective pov);

/* What went wrong, and a question that gives nothing away. `review` may be NULL. */
void caption_challenge(const Narration *t, const Review *review, Perspective pov);

/* For the move that was found, which is the event's hint. */
void caption_success(const Narration *t, const Review *review, Perspective pov);
