#include "lab/match.h"

#include <math.h>

#include "core/random.h"

bool match_play(const Match *match, uint64_t index, ChooseMove *choose, void *context,
                History *history, Tally *tally, Error *error) {
    history->first = match->starter == STARTS_ALTERNATE ? (Side)(index % 2) : (Side)match->starter;
    history->count = 0;
    uint64_t seed = seed_for(match->seed, index);
    Position position = position_start(match->rules, history->first);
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
    if (position.outcome == DRAWN) {
        tally->draws++;
        return true;
    }
    tally->wins[position.outcome]++;
    tally->first_wins += position.outcome == history->first;
    tally->second_wins += position.outcome != history->first;
    return true;
}

void tally_add(Tally *total, const Tally *part) {
    total->games += part->games;
    total->wins[0] += part->wins[0];
    total->wins[1] += part->wins[1];
    total->draws += part->draws;
    total->first_wins += part->first_wins;
    total->second_wins += part->second_wins;
}

Interval interval_95(uint64_t count, uint64_t games) {
    const double z = 1.959963984540054;
    double hits = (double)count;
    double trials = (double)games;
    double centre = (hits + z * z / 2) / (trials + z * z);
    double reach = z * sqrt(hits * (trials - hits) / trials + z * z / 4) / (trials + z * z);
    return (Interval){count == 0 ? 0 : centre - reach, count == games ? 1 : centre + reach};
}
