/* The boards in the New game dialog. */
#pragma once

#include "core/options.h"

void crossways_offer_boards(const Rules *rules, bool editing, OfferBoard *offer, void *context);
