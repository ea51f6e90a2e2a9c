/* A request to change a game or a room, and what came of it. */
#pragma once

#include <jansson.h>

#include "live/database.h"
#include "live/passes.h"
#include "rooms/room.h"

typedef struct Post Post;
typedef bool PostAction(Post *post, Database *database);

struct Post {
    PostAction *action;
    Digest id; /* of the game or the room; empty for a new one */
    bool is_for_room;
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
    Room *room;         /* owned; also that of a game which has just ended */
    Side side;
    Digest invite;  /* only for the game's creator */
    Digest pass;    /* just issued */
    bool created;   /* the game or the room, or this is a retry of that */
    bool claimed;   /* a pass was claimed, so `key` is now the seat's */
    bool changed;   /* the game's subscribers must be told */
    bool rematched; /* just now */
    bool withdrawn; /* the game or the room */
};

/* What follows an id or a code in a path, such as "/moves". A list ends with a zeroed one. */
typedef struct {
    const char *path;
    PostAction *action;
} PostRoute;

/* NULL if there is none. */
PostAction *find_action(const PostRoute *routes, const char *path);

/* For a key that the server has not met. */
bool check_key_length(Post *post);

/* Charges the post's address for so many more games or rooms. */
bool allow_adding(Post *post, const Database *database, int count);

bool post_load_game(Post *post, Database *database, const Digest *id);

/* Saves what has changed in the post's game, and any rematch or result in a room that follows. */
bool post_save_game(Post *post, Database *database);

/* The answer to a post that succeeded. `present` is as for state_json. NULL if memory ran out. */
json_t *post_answer(const Post *post, unsigned present);

void post_free(Post *post);
