/* What each POST does: from its body, through the rules, to the database. */
#pragma once

#include <jansson.h>

#include "live/database.h"
#include "live/rates.h"

enum { MOST_KEY_LENGTH = 512 };

typedef struct Post Post;
typedef bool PostAction(Post *post, Database *database);

struct Post {
    PostAction *action;
    Digest id; /* empty for a new game */
    char key[MOST_KEY_LENGTH + 1];
    json_t *body; /* owned */
    Allowance *allowance;

    /* What came of it. */
    Denial denial;
    Hosted game;
    Side side;
    Digest invite;  /* only for the game's creator */
    bool changed;   /* so its followers should hear */
    bool rematched; /* just now */
};

bool post_new_game(Post *post, Database *database);

/* The action for what follows a game's id in the path, such as "/moves", or NULL. */
PostAction *post_action_at(const char *route);

void post_free(Post *post);
