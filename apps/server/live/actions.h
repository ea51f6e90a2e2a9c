/* What each POST does: from its body, through the rules, to the database. */
#pragma once

#include <jansson.h>

#include "live/database.h"
#include "live/passes.h"

typedef struct Post Post;
typedef bool PostAction(Post *post, Database *database);

struct Post {
    PostAction *action;
    Digest id; /* empty for a new game */
    char key[MOST_KEY_LENGTH + 1];
    json_t *body; /* owned */
    Quota *quota;
    Passes *passes;
    int64_t now; /* in milliseconds, by a monotonic clock */

    /* The result. */
    HttpError error;
    ServerGame game;
    int loaded_revision;
    ServerGame rematch; /* if this post began one */
    Side side;
    Digest invite;  /* only for the game's creator */
    Digest pass;    /* just issued */
    bool claimed;   /* a pass was claimed, so `key` is now the seat's */
    bool changed;   /* subscribers must be told */
    bool rematched; /* just now */
    bool withdrawn;
};

bool post_new_game(Post *post, Database *database);

/* The action for what follows a game's id in the path, such as "/moves", or NULL. */
PostAction *post_action_at(const char *route);

/* The answer to a post that succeeded. `present` is as for state_json. NULL if memory ran out. */
json_t *post_answer(const Post *post, unsigned present);

void post_free(Post *post);
