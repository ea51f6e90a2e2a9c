/* What the starter engine has in place of the data of files that it omits. Nothing defines the
 * functions named omitted_, so they are imports like any other that it lacks. */
#include "crossways/trees.h"
#include "inarow/odds.h"
#include "play/activities/activities.h"
#include "switching/card.h"

const Activity *omitted_activity(void);
bool omitted_prove(const Rules *, const Position *, Proof *);
bool omitted_configure(Rules *, const char *, const char *, Error *);
void *omitted_new_table(int);
bool omitted_odds(void *, const Rules *, const Position *, int, Cache *, Odds *, Error *);

const Prover crossways_prover = {.prove = omitted_prove};
const SelfPlay inarow_self_play = {omitted_new_table, omitted_odds};

/* Any use of the game begins with its preset, and so with the whole engine. */
static const Boards switching_boards = {(const OptionInfo[]){{.name = "network"}, {0}},
                                        omitted_configure, .keeps_options_to_itself = true};
static const Mechanics switching_mechanics = {.boards = &switching_boards};
const Game switching = {SWITCHING_CARD, .mechanics = &switching_mechanics};

const Activity *find_activity(const char *id) {
    return same(id, game_activity.id) ? &game_activity : omitted_activity();
}
