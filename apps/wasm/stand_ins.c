/* What the starter engine has in place of the data of files that it omits. Nothing defines the
 * functions named omitted_, so they are imports like any other that it lacks. */
#include "crossways/trees.h"
#include "inarow/odds.h"
#include "play/activities/activities.h"

const Activity *omitted_activity(void);
bool omitted_prove(const Rules *, const Position *, Proof *);
Move omitted_mend(const Rules *, const Position *, const Proof *, Move);
void *omitted_new_table(int);
bool omitted_odds(void *, const Rules *, const Position *, int, Cache *, Odds *, Error *);

const Prover crossways_prover = {omitted_prove, omitted_mend};
const SelfPlay inarow_self_play = {omitted_new_table, omitted_odds};

const Activity *find_activity(const char *id) {
    return same(id, game_activity.id) ? &game_activity : omitted_activity();
}
