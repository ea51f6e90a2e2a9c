#include "lab/match.h"

#include <math.h>

#include "core/random.h"

static int starter_of(const Match *match, uint64_t index) {
    return match->starter == STARTS_ALTERNATE ? (int)(index % 2) : (int)match->starter;
}

int match_player(const Match *match, uint64_t index, Side side) {
    if (!match->opening)
        return side;
    bool starts = side == mover_after(match->opening, match->opening->count);
    return starts ? starter_of(match, index) : 1 - starter_of(match, index);
}

bool match_play(const Match *match, uint64_t index, ChooseMove *choose, void *context,
                History *history, Tally *tally, Error *error) {
    history->first = starter_of(match, index);
    history->count = 0;
    if (match->opening)
        *history = *match->opening;
    uint64_t seed = seed_for(match->seed, index);
    Position position = position_after(match->rules, history, history->count);
    Side starter = position.to_move;
    while (position.outcome == ONGOING) {
        Move move;
        if (!choose(context, &position, history, seed, &move, error))
            return false;
        if (move == NO_MOVE) {
            position.outcome = other_side(position.to_move);
            break;
        }
        history->moves[history->count++] = (uint16_t)move;
        position_play(match->rules, &position, move);
    }
    tally->games++;
    tally->moves += (uint64_t)history->count;
    if (position.outcome == DRAWN) {
        tally->draws++;
        return true;
    }
    tally->wins[match_player(match, index, position.outcome)]++;
    tally->first_wins += position.outcome == starter;
    tally->second_wins += position.outcome != starter;
    return true;
}

void tally_add(Tally *total, const Tally *part) {
    total->games += part->games;
    total->wins[0] += part->wins[0];
    total->wins[1] += part->wins[1];
    total->moves += part->moves;
    total->draws += part->draws;
    total->first_wins += part->first_wins;
    total->second_wins += part->second_wins;
}

Interval interval_95(uint64_t count, uint64_t games) {
    const double z = Z_95;
    double hits = (double)count;
    double trials = (double)games;
    double centre = (hits + z * z / 2) / (trials + z * z);
    double reach = z * sqrt(hits * (trials - hits) / trials + z * z / 4) / (trials + z * z);
    return (Interval){count == 0 ? 0 : centre - reach, count == games ? 1 : centre + reach};
}
