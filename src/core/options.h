/* Turns named options, such as "size" or "board", into checked Rules. */
#pragma once

#include "core/game.h"

/* A game's usual rules. */
Rules rules_preset(const Game *game);

bool has_option(const Game *game, const char *option);

/* Sets one option from simplified text. After the last one, call rules_check. */
bool rules_set(Rules *rules, const char *option, const char *value, Error *error);

/* Sets and checks a list such as "board x../.../... line 3". On failure `rules` is unchanged. */
bool rules_change(Rules *rules, const char *options, Error *error);

/* Whether the options fit together and leave a game to play. */
bool rules_check(const Rules *rules, Error *error);
