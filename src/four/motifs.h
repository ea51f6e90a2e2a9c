/* What the coach can point to in Four-in-a-Row. A threat is an empty square that would complete a
 * four. It waits until the square under it is filled. */
#pragma once

#include "core/coaching.h"
#include "four/rack.h"

enum {
    /* Reasons for a move, the most telling first. */
    MAKES_FOUR = 1,
    BLOCKS_FOUR,
    TWO_AT_ONCE,
    ONE_ABOVE_ANOTHER, /* the lower must be blocked now */
    CHAIN_OF_THREATS,  /* each must be blocked, and they end in one of those two */
    FORCES_UNDER,      /* proven by pairing the empty squares */
    STOPS_ATTACK,      /* the opponent had a short forced win, and now has none */
    TWO_WAITING,       /* one above another */
    WAITS_ON_OWN_ROW,  /* one that its side gets if every square that can be filled first is */
    STOPS_WAITING,     /* the opponent would make such a threat on this square */
    WAITS,
    KEEPS_OUT, /* from under the opponent's threat */
    THREATENS,
    KEEPS_WAITING, /* it does not play under its own threat */
    MOST_LINES,

    /* Only faults. */
    PLAYED_UNDER,
    SPOILED_THREAT,

    /* Threats as they stand. */
    THREAT_NOW,
    THREAT_NEXT, /* the square under it can be played, and loses */
    THREAT_LATER,
    THREAT_ON_THREAT,
    MOTIF_KINDS
};

extern const Coaching four_coaching;
extern const Wording four_wordings[MOTIF_KINDS];
