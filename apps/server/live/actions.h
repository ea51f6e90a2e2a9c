/* What each POST to a game does: from its body, through the rules, to the database. */
#pragma once

#include "live/post.h"

bool post_new_game(Post *post, Database *database);

/* The action for what follows a game's id in the path, such as "/moves", or NULL. */
PostAction *post_action_at(const char *route);

/* The server posts these itself. Each does nothing if the game has moved on. The second's body is
 * that of a move. */
bool post_time_out(Post *post, Database *database);
bool post_computer_move(Post *post, Database *database);
