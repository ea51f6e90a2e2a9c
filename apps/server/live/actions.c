/* The handler for each POST of the live API. */
#include "live/actions.h"

#include <sodium.h>
#include <string.h>

#include "live/game.h"
#include "live/json_body.h"
#include "live/state.h"

/* 128 bits are 32 digits in hex, and 22 in base64. */
static bool check_key_length(Post *post) {
    size_t length = strlen(post->key);
    bool is_hex = strspn(post->key, "0123456789abcdefABCDEF") == length;
    return length >= (is_hex ? 32U : 22U) ||
           http_fail(&post->error, STATUS_UNAUTHORIZED,
                     "That key is too short. Use 128 random bits or more, such as 32 hex digits.");
}

static bool read_new_seat(Post *post, ServerSeat *seat) {
    *seat = (ServerSeat){.key_hash = digest_of(FOR_KEY_HASH, post->key)};
    return check_key_length(post) && body_name(post->body, &seat->name, &post->error);
}

static bool add_game(Post *post, Database *database, const ServerGame *game) {
    return allow_storing(post->quota, database_count(database), post->now, &post->error) &&
           database_add(database, game, &post->error);
}

/* The id is derived from the key, so a repeated request finds the game that it made. */
bool post_new_game(Post *post, Database *database) {
    HttpError *error = &post->error;
    ServerGame *game = &post->game;
    const char *record;
    const char *side;
    ServerSeat seat;
    if (!read_new_seat(post, &seat) ||
        !body_string(post->body, "record", REQUIRED_FIELD, &record, error) ||
        !body_string(post->body, "side", OPTIONAL_FIELD, &side, error))
        return false;
    Digest id = digest_of(FOR_ID, post->key);
    Digest origin = digest_of(
        FOR_ORIGIN,
        short_printf("%s %s", digest_of(FOR_ORIGIN, record).chars, side ? side : "").chars);
    post->invite = digest_of(FOR_INVITE, post->key);
    if (database_load(database, &id, game, error)) {
        post->side = game_seat_of(game, &seat.key_hash);
        return (post->side != NOBODY && digests_match(&game->origin, &origin)) ||
               http_fail(error, STATUS_CONFLICT,
                         "That key has already started another game. Make up a new one for each.");
    }
    /* The rate limit is checked first, since parsing a record is costly. */
    if (error->status != STATUS_NOT_FOUND || !allow_new_game(post->quota, post->now, error) ||
        !game_start(game, record, side, &post->side, error))
        return false;
    game->id = id;
    game->origin = origin;
    game->invite_hash = digest_of(FOR_INVITE_HASH, post->invite.chars);
    game->seats[post->side] = seat;
    return add_game(post, database, game);
}

static bool load_game(Post *post, Database *database) {
    if (!database_load(database, &post->id, &post->game, &post->error))
        return false;
    post->loaded_revision = post->game.revision;
    Digest key_hash = digest_of(FOR_KEY_HASH, post->key);
    post->side = game_seat_of(&post->game, &key_hash);
    return true;
}

static bool load_own_game(Post *post, Database *database) {
    return load_game(post, database) &&
           (post->side != NOBODY || http_fail(&post->error, STATUS_FORBIDDEN, NO_SEAT));
}

static bool save_changes(Post *post, Database *database) {
    post->changed = post->game.revision != post->loaded_revision;
    post->rematched = has_digest(&post->rematch.id);
    if (post->rematched && !(allow_new_game(post->quota, post->now, &post->error) &&
                             add_game(post, database, &post->rematch)))
        return false;
    return !post->changed || database_save(database, &post->game, &post->error);
}

static bool join(Post *post, Database *database) {
    const char *invite;
    ServerSeat seat;
    if (!load_game(post, database))
        return false;
    if (post->side != NOBODY)
        return true;
    return read_new_seat(post, &seat) &&
           body_string(post->body, "invite", OPTIONAL_FIELD, &invite, &post->error) &&
           game_join(&post->game, invite, &seat, &post->side, &post->error) &&
           save_changes(post, database);
}

static bool move(Post *post, Database *database) {
    HttpError *error = &post->error;
    SentMove sent;
    return load_own_game(post, database) &&
           body_count(post->body, "ply", REQUIRED_FIELD, &sent.ply, error) &&
           body_string(post->body, "move", REQUIRED_FIELD, &sent.move, error) &&
           body_count(post->body, "taken_back", OPTIONAL_FIELD, &sent.taken_back, error) &&
           game_move(&post->game, post->side, &sent, error) && save_changes(post, database);
}

static bool read_revision(Post *post, int *seen) {
    return body_count(post->body, "revision", OPTIONAL_FIELD, seen, &post->error) &&
           (*seen <= post->game.revision ||
            http_fail(&post->error, STATUS_CONFLICT,
                      "The server has lost changes to this game, which must be restored first."));
}

static bool resign(Post *post, Database *database) {
    int seen;
    return load_own_game(post, database) && read_revision(post, &seen) &&
           game_resign(&post->game, post->side, &post->error) && save_changes(post, database);
}

static bool read_offer(Post *post, OfferRequest *request) {
    const char *kind;
    if (!body_string(post->body, "kind", REQUIRED_FIELD, &kind, &post->error) ||
        !read_revision(post, &request->seen))
        return false;
    request->side = post->side;
    request->kind = same(kind, offer_id(REMATCH_OFFER)) ? REMATCH_OFFER : TAKE_BACK_OFFER;
    return same(kind, offer_id(request->kind)) ||
           http_fail(&post->error, STATUS_BAD_REQUEST,
                     "\"kind\" must be \"take-back\" or \"rematch\".");
}

static bool offer(Post *post, Database *database) {
    OfferRequest request;
    return load_own_game(post, database) && read_offer(post, &request) &&
           offer_make(&post->game, request, &post->rematch, &post->error) &&
           save_changes(post, database);
}

static bool answer(Post *post, Database *database) {
    OfferRequest request;
    bool accept;
    return load_own_game(post, database) && read_offer(post, &request) &&
           body_flag(post->body, "accept", &accept, &post->error) &&
           offer_answer(&post->game, request, accept, &post->rematch, &post->error) &&
           save_changes(post, database);
}

static bool read_client_state(const json_t *body, ClientState *known, HttpError *error) {
    if (!body_count(body, "revision", REQUIRED_FIELD, &known->revision, error) ||
        !body_string(body, "record", OPTIONAL_FIELD, &known->record, error) ||
        !body_count(body, "taken_back", OPTIONAL_FIELD, &known->taken_back, error))
        return false;
    if (known->taken_back == NOT_GIVEN)
        known->taken_back = 0;
    return body_digest(body, "receipt", OPTIONAL_FIELD, &known->receipt, error);
}

static bool restore(Post *post, Database *database) {
    HttpError *error = &post->error;
    ClientState known;
    ServerSeat seat = {.key_hash = digest_of(FOR_KEY_HASH, post->key)};
    return load_game(post, database) && read_client_state(post->body, &known, error) &&
           (post->side != NOBODY || body_name(post->body, &seat.name, error)) &&
           restore_game(&post->game, &known, &seat, &post->side, error) &&
           save_changes(post, database);
}

static bool withdraw(Post *post, Database *database) {
    if (!load_own_game(post, database))
        return false;
    if (game_empty_seat(&post->game) == NOBODY)
        return http_fail(&post->error, STATUS_CONFLICT,
                         "The invitation has been accepted, so it cannot be withdrawn.");
    post->withdrawn = true;
    return database_remove(database, &post->id, &post->error);
}

static bool issue_pass(Post *post, Database *database) {
    if (!load_own_game(post, database))
        return false;
    /* A header may hold bytes that are not valid in JSON. */
    for (const char *at = post->key; *at; at++)
        if ((unsigned char)*at > '~')
            return http_fail(&post->error, STATUS_UNPROCESSABLE,
                             "Only a key in ASCII can be passed on.");
    SeatKey seat = {.id = post->id, .side = post->side, .issuer = post->quota};
    memcpy(seat.key, post->key, sizeof seat.key);
    return pass_issue(post->passes, &seat, post->now, &post->pass, &post->error);
}

static bool claim(Post *post, Database *database) {
    Digest pass;
    if (!check_key_length(post) || !load_game(post, database) ||
        !body_digest(post->body, "pass", REQUIRED_FIELD, &pass, &post->error))
        return false;
    Digest claimant = digest_of(FOR_KEY_HASH, post->key);
    const char *key = pass_claim(post->passes, &post->id, &pass, &claimant, post->now);
    Digest key_hash = key ? digest_of(FOR_KEY_HASH, key) : (Digest){""};
    post->side = game_seat_of(&post->game, &key_hash);
    if (!key || post->side == NOBODY)
        return http_fail(
            &post->error, STATUS_FORBIDDEN,
            "That link has been used or has run out. Make a new one in the browser that "
            "has the game.");
    memcpy(post->key, key, sizeof post->key);
    post->claimed = true;
    return true;
}

PostAction *post_action_at(const char *route) {
    static const struct {
        const char *route;
        PostAction *action;
    } routes[] = {{"/join", join},         {"/moves", move},        {"/resign", resign},
                  {"/offers", offer},      {"/answers", answer},    {"/restore", restore},
                  {"/withdraw", withdraw}, {"/passes", issue_pass}, {"/claim", claim}};
    for (int i = 0; i < COUNT_OF(routes); i++)
        if (same(route, routes[i].route))
            return routes[i].action;
    return NULL;
}

json_t *post_answer(const Post *post, unsigned present) {
    if (post->withdrawn)
        return gone_json(&post->id);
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
    sodium_memzero(post->key, sizeof post->key);
}
