/* What each POST to a room does. */
#pragma once

#include "live/post.h"

bool post_new_room(Post *post, Database *database);

/* The action for what follows a room's code in the path, such as "/join", or NULL. */
PostAction *room_action_at(const char *route);

/* Loads the post's room, for its host or a player. */
bool enter_room(Post *post, Database *database);
