#include "coach/playouts.h"

#include "core/player.h"
#include "core/random.h"

/* A board with more places than this costs no more in all than one with so many. */
enum { DEAREST_PLACES = 200 };

int work_allowed(const Rules *rules, int usual, int work) {
    int places = rules->places > DEAREST_PLACES ? rules->places : DEAREST_PLACES;
    return (int)((int64_t)usual * work / USUAL_WORK * DEAREST_PLACES / places);
}

static bool play_one(const Rules *rules, Position position, Cache *cache, Playouts *playouts,
                     Error *error) {
    /* Far from the small seeds of matches, so that a game is not among its own playouts. */
    uint64_t seed = seed_for(UINT64_MAX, (uint64_t)playouts->count++);
    for (; position.outcome == ONGOING; playouts->work++) {
        Move move;
        if (!choose_move(rules, &position, players_of(rules)->shallow_level, seed, cache, &move,
                         error))
            return false;
        position_play(rules, &position, move);
    }
    if (position.outcome != DRAWN)
        playouts->wins[position.outcome]++;
    return true;
}

/* Whether the work will run out before there are enough. Two are counted free, since the first few
 * may happen to be long. */
static bool is_hopeless(const Playouts *playouts, int most_work) {
    return (int64_t)playouts->work * FEWEST_PLAYOUTS > (int64_t)most_work * (playouts->count + 2);
}

bool run_playouts(const Rules *rules, const Position *position, int count, int most_work,
                  Cache *cache, Playouts *playouts, Error *error) {
    while (playouts->count < count && playouts->work < most_work &&
           !is_hopeless(playouts, most_work))
        if (!play_one(rules, *position, cache, playouts, error))
            return false;
    return true;
}

int chance_in(const Playouts *playouts, Side side, Value proven) {
    int count = playouts->count;
    if (count < FEWEST_PLAYOUTS)
        return NO_CHANCE;
    int half_points = count + playouts->wins[side] - playouts->wins[other_side(side)];
    int percent = (50 * half_points + count / 2) / count;
    return percent == 100 && proven != WIN ? 99 : percent == 0 && proven != LOSS ? 1 : percent;
}
