#include "live/post.h"

#include <sodium.h>
#include <string.h>

#include "live/state.h"
#include "rooms/rounds.h"
#include "rooms/store.h"
#include "rooms/view.h"

PostAction *find_action(const PostRoute *routes, const char *path) {
    while (routes->path && !same(routes->path, path))
        routes++;
    return routes->action;
}

/* 128 bits are 32 digits in hex, and 22 in base64. */
bool check_key_length(Post *post) {
    size_t length = strlen(post->key);
    bool is_hex = strspn(post->key, "0123456789abcdefABCDEF") == length;
    return length >= (is_hex ? 32U : 22U) ||
           http_fail(&post->error, STATUS_UNAUTHORIZED,
                     "That key is too short. Use 128 random bits or more, such as 32 hex digits.");
}

bool allow_adding(Post *post, const Database *database, int count) {
    for (int i = 0; i < count; i++)
        if (!allow_new_game(post->quota, post->now, &post->error) ||
            !allow_storing(post->quota, database_count(database) + i, post->now, &post->error))
            return false;
    return true;
}

bool post_load_game(Post *post, Database *database, const Digest *id) {
    if (!database_load(database, id, &post->game, &post->error))
        return false;
    post->loaded_revision = post->game.revision;
    Digest key_hash = digest_of(FOR_KEY_HASH, post->key);
    post->side = game_seat_of(&post->game, &key_hash);
    return true;
}

/* A game may outlast its room. */
static bool report_result(Post *post, Database *database) {
    HttpError *error = &post->error;
    if (!post->room && !room_load(database, &post->game.room, &post->room, error))
        return error->status == STATUS_NOT_FOUND;
    return take_result(post->room, &post->game, database, error) &&
           room_save(database, post->room, error);
}

bool post_save_game(Post *post, Database *database) {
    ServerGame *game = &post->game;
    post->changed = game->revision != post->loaded_revision;
    post->rematched = has_digest(&post->rematch.id);
    if (post->rematched &&
        !(allow_adding(post, database, 1) && database_add(database, &post->rematch, &post->error)))
        return false;
    if (game->outcome != ONGOING && has_digest(&game->room) && !report_result(post, database))
        return false;
    return !post->changed || database_save(database, game, &post->error);
}

json_t *post_answer(const Post *post, unsigned present) {
    if (post->withdrawn)
        return gone_json(&post->id);
    if (post->is_for_room) {
        Digest key_hash = digest_of(FOR_KEY_HASH, post->key);
        return room_json_for(post->room, &key_hash);
    }
    if (has_digest(&post->pass))
        return json_pack("{ss si}", "pass", post->pass.chars, "seconds", PASS_SECONDS);
    json_t *state = state_json(&post->game, present);
    json_t *own = json_pack("{ss ss* ss*}", "side", game_side_id(&post->game, post->side), "invite",
                            has_digest(&post->invite) ? post->invite.chars : NULL, "key",
                            post->claimed ? post->key : NULL);
    if (json_object_update_new(state, own) == 0)
        return state;
    json_decref(state);
    return NULL;
}

void post_free(Post *post) {
    json_decref(post->body);
    game_free(&post->game);
    game_free(&post->rematch);
    room_free(post->room);
    sodium_memzero(post->key, sizeof post->key);
}
