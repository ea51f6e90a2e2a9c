#include "lab/starts.h"

#include <stdlib.h>

#include "core/player.h"

Rules trial_rules(const Trial *trial, const HeadStart *start) {
    Rules rules = trial->rules;
    for (int i = 0; i < 2 && start->places[i] != NO_MOVE; i++)
        rules.start[start->places[i]] = (uint8_t)(i ? trial->first : other_side(trial->first));
    return rules;
}

typedef struct {
    Rules rules;
    int level;
    Cache *cache;
} Player;

static bool choose(void *context, const Position *position, const History *history, uint64_t seed,
                   Move *move, Error *error) {
    const Player *player = context;
    (void)history;
    return choose_move(&player->rules, position, player->level, seed, player->cache, move, error);
}

bool trial_play(const Trial *trial, const HeadStart *start, uint64_t index, Cache *cache,
                Tally *tally, Error *error) {
    Player player = {trial_rules(trial, start), trial->level, cache};
    Match match = {&player.rules, trial->first == 0 ? A_STARTS : B_STARTS, .seed = trial->seed};
    History history;
    return match_play(&match, index, choose, &player, &history, tally, error);
}

static uint64_t margin_of(const HeadStart *start) {
    uint64_t others = start->games - start->first_wins;
    return start->first_wins > others ? start->first_wins - others : others - start->first_wins;
}

static int compare_evenness(const void *left, const void *right) {
    const HeadStart *one = left;
    const HeadStart *another = right;
    if (margin_of(one) != margin_of(another))
        return margin_of(one) < margin_of(another) ? -1 : 1;
    int which = one->places[0] == another->places[0];
    return one->places[which] - another->places[which];
}

void rank_head_starts(HeadStart *starts, int count) {
    qsort(starts, (size_t)count, sizeof *starts, compare_evenness);
}
