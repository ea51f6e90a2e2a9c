#pragma once

#include "words/narration.h"

/* Why a try does not put a review's mistake right, to follow "Not C3:". It says nothing, and
 * returns false, if the reason is the usual one: the reply beats it. */
bool tell_unmended(const Narration *t);
