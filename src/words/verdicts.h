/* A review's captions, each about the move that comes next at the event's position. */
#pragma once

#include "words/narration.h"

/* What was good about it, or what went wrong and what the board shows instead. */
void caption_verdict(const Narration *t, const Review *review);

/* What went wrong, and a question that gives nothing away. */
Tell caption_challenge;

/* For the move that was found, which is the event's hint. */
Tell caption_success;

/* Why a try does not put the mistake right, to follow "Not C3:". It says nothing, and returns
 * false, if the reason is the usual one: the reply beats it. */
bool tell_unmended(const Narration *t);
