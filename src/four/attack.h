/* Wins that a player can follow: every move is a threat, so every reply is forced. */
#pragma once

#include "four/rack.h"

enum { LONGEST_ATTACK = 5 };

typedef struct {
    int moves; /* of the attacker's, with the one that makes four; 0 if there is no attack */
    Cells line[2 * LONGEST_ATTACK - 1]; /* both sides' discs in turn, to the end */
} Attack;

static inline Cells my_threats(const Rack *rack, Discs discs) {
    return threat_cells(rack, discs.mine, empty_cells(rack, discs));
}

static inline Cells their_threats(const Rack *rack, Discs discs) {
    return threat_cells(rack, discs.theirs, empty_cells(rack, discs));
}

static inline bool can_win_now(const Rack *rack, Discs discs) {
    return my_threats(rack, discs) & playable_cells(rack, discs);
}

/* The shortest for the side to move that begins on one of `cells`, and takes `most` moves at most.
 */
Attack find_attack(const Rack *rack, Discs discs, Cells cells, int most);
