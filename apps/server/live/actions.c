#include "live/actions.h"

#include <sodium.h>
#include <string.h>

#include "live/body.h"
#include "live/offers.h"
#include "live/receipts.h"
#include "live/state.h"

/* 128 bits are 32 digits in hex, and 22 in base64. */
static bool check_key_length(Post *post) {
    size_t length = strlen(post->key);
    bool is_hex = strspn(post->key, "0123456789abcdefABCDEF") == length;
    return length >= (is_hex ? 32U : 22U) ||
           http_fail(&post->http_error, STATUS_NO_KEY,
                     "That key is too short. Use 128 random bits or more, such as 32 hex digits.");
}

static bool read_new_seat(Post *post, HostedSeat *seat) {
    *seat = (HostedSeat){.key_hash = digest_of(FOR_KEY_HASH, post->key)};
    return check_key_length(post) && body_name(post->body, &seat->name, &post->http_error);
}

static bool add_game(Post *post, Database *database, const Hosted *game) {
    return allow_storing(post->allowance, database_count(database), post->now, &post->http_error) &&
           database_add(database, game, &post->http_error);
}

/* Its id follows from the key, so a request that is sent again finds the game that it made. */
bool post_new_game(Post *post, Database *database) {
    HttpError *http_error = &post->http_error;
    Hosted *game = &post->game;
    const char *record;
    const char *side;
    HostedSeat seat;
    if (!read_new_seat(post, &seat) ||
        !body_string(post->body, "record", REQUIRED_FIELD, &record, http_error) ||
        !body_string(post->body, "side", OPTIONAL_FIELD, &side, http_error))
        return false;
    Digest id = digest_of(FOR_ID, post->key);
    Digest origin = digest_of(
        FOR_ORIGIN,
        short_printf("%s %s", digest_of(FOR_ORIGIN, record).chars, side ? side : "").chars);
    post->invite = digest_of(FOR_INVITE, post->key);
    if (database_load(database, &id, game, http_error)) {
        post->side = hosted_seat_of(game, &seat.key_hash);
        return (post->side != NOBODY && digests_match(&game->origin, &origin)) ||
               http_fail(http_error, STATUS_CONFLICT,
                         "That key has already started another game. Make up a new one for each.");
    }
    /* A caller past its rate is turned away before its record costs anything. */
    if (http_error->status != STATUS_NOT_FOUND ||
        !allow_new_game(post->allowance, post->now, http_error) ||
        !hosted_start(game, record, side, &post->side, http_error))
        return false;
    game->id = id;
    game->origin = origin;
    game->invite_hash = digest_of(FOR_INVITE_HASH, post->invite.chars);
    game->seats[post->side] = seat;
    return add_game(post, database, game);
}

static bool load_game(Post *post, Database *database) {
    if (!database_load(database, &post->id, &post->game, &post->http_error))
        return false;
    Digest key_hash = digest_of(FOR_KEY_HASH, post->key);
    post->side = hosted_seat_of(&post->game, &key_hash);
    return true;
}

static bool load_own_game(Post *post, Database *database) {
    return load_game(post, database) &&
           (post->side != NOBODY || http_fail(&post->http_error, STATUS_FORBIDDEN, NO_SEAT));
}

static bool join(Post *post, Database *database) {
    const char *invite;
    HostedSeat seat;
    if (!load_game(post, database))
        return false;
    if (post->side != NOBODY)
        return true;
    post->changed = read_new_seat(post, &seat) &&
                    body_string(post->body, "invite", OPTIONAL_FIELD, &invite, &post->http_error) &&
                    hosted_join(&post->game, invite, &seat, &post->side, &post->http_error);
    return post->changed && database_save(database, &post->game, &post->http_error);
}

/* `rematch` is filled in if the change begins one. */
typedef bool SeatedChange(Post *post, Hosted *rematch);

static bool change_from_seat(Post *post, Database *database, SeatedChange *change) {
    if (!load_own_game(post, database))
        return false;
    int revision = post->game.revision;
    Hosted rematch = {0};
    bool done = change(post, &rematch);
    post->changed = post->game.revision != revision;
    post->rematched = has_digest(&rematch.id);
    done = done &&
           (!post->rematched || (allow_new_game(post->allowance, post->now, &post->http_error) &&
                                 add_game(post, database, &rematch))) &&
           (!post->changed || database_save(database, &post->game, &post->http_error));
    hosted_free(&rematch);
    return done;
}

static bool make_move(Post *post, Hosted *rematch) {
    (void)rematch;
    HttpError *http_error = &post->http_error;
    SentMove sent;
    return body_count(post->body, "ply", REQUIRED_FIELD, &sent.ply, http_error) &&
           body_string(post->body, "move", REQUIRED_FIELD, &sent.move, http_error) &&
           body_count(post->body, "taken_back", OPTIONAL_FIELD, &sent.taken_back, http_error) &&
           hosted_move(&post->game, post->side, &sent, http_error);
}

static bool read_revision(Post *post, int *seen) {
    return body_count(post->body, "revision", OPTIONAL_FIELD, seen, &post->http_error) &&
           (*seen <= post->game.revision ||
            http_fail(&post->http_error, STATUS_CONFLICT,
                      "The server has lost changes to this game, which must be restored first."));
}

static bool give_up(Post *post, Hosted *rematch) {
    (void)rematch;
    int seen;
    return read_revision(post, &seen) && hosted_resign(&post->game, post->side, &post->http_error);
}

static bool read_offer(Post *post, OfferRequest *request) {
    const char *kind;
    if (!body_string(post->body, "kind", REQUIRED_FIELD, &kind, &post->http_error) ||
        !read_revision(post, &request->seen))
        return false;
    request->side = post->side;
    request->kind = same(kind, offer_id(REMATCH_OFFER)) ? REMATCH_OFFER : TAKE_BACK_OFFER;
    return same(kind, offer_id(request->kind)) ||
           http_fail(&post->http_error, STATUS_UNREADABLE,
                     "\"kind\" must be \"take-back\" or \"rematch\".");
}

static bool make_offer(Post *post, Hosted *rematch) {
    OfferRequest request;
    return read_offer(post, &request) &&
           offer_make(&post->game, request, rematch, &post->http_error);
}

static bool give_answer(Post *post, Hosted *rematch) {
    OfferRequest request;
    bool accept;
    return read_offer(post, &request) &&
           body_flag(post->body, "accept", &accept, &post->http_error) &&
           offer_answer(&post->game, request, accept, rematch, &post->http_error);
}

static bool move(Post *post, Database *database) {
    return change_from_seat(post, database, make_move);
}

static bool resign(Post *post, Database *database) {
    return change_from_seat(post, database, give_up);
}

static bool offer(Post *post, Database *database) {
    return change_from_seat(post, database, make_offer);
}

static bool answer(Post *post, Database *database) {
    return change_from_seat(post, database, give_answer);
}

static bool read_heard(const json_t *body, Heard *heard, HttpError *http_error) {
    if (!body_count(body, "revision", REQUIRED_FIELD, &heard->revision, http_error) ||
        !body_string(body, "record", OPTIONAL_FIELD, &heard->record, http_error) ||
        !body_count(body, "taken_back", OPTIONAL_FIELD, &heard->taken_back, http_error))
        return false;
    if (heard->taken_back == NOT_GIVEN)
        heard->taken_back = 0;
    return body_digest(body, "receipt", OPTIONAL_FIELD, &heard->receipt, http_error);
}

static bool restore(Post *post, Database *database) {
    HttpError *http_error = &post->http_error;
    Heard heard;
    HostedSeat seat = {.key_hash = digest_of(FOR_KEY_HASH, post->key)};
    if (!load_game(post, database) || !read_heard(post->body, &heard, http_error) ||
        (post->side == NOBODY && !body_name(post->body, &seat.name, http_error)))
        return false;
    int revision = post->game.revision;
    if (!restore_game(&post->game, &heard, &seat, &post->side, http_error))
        return false;
    post->changed = post->game.revision != revision;
    return !post->changed || database_save(database, &post->game, http_error);
}

static bool withdraw(Post *post, Database *database) {
    if (!load_own_game(post, database))
        return false;
    if (hosted_free_seat(&post->game) == NOBODY)
        return http_fail(&post->http_error, STATUS_CONFLICT,
                         "The invitation has been accepted, so it cannot be withdrawn.");
    post->withdrawn = true;
    return database_remove(database, &post->id, &post->http_error);
}

static bool issue_pass(Post *post, Database *database) {
    if (!load_own_game(post, database))
        return false;
    /* A header may hold bytes that the answer's JSON could not. */
    for (const char *at = post->key; *at; at++)
        if ((unsigned char)*at > '~')
            return http_fail(&post->http_error, STATUS_ILLEGAL,
                             "Only a key in ASCII can be passed on.");
    SeatKey seat = {.id = post->id, .side = post->side, .issuer = post->allowance};
    memcpy(seat.key, post->key, sizeof seat.key);
    return pass_issue(post->passes, &seat, post->now, &post->pass, &post->http_error);
}

static bool claim(Post *post, Database *database) {
    Digest pass;
    if (!check_key_length(post) || !load_game(post, database) ||
        !body_digest(post->body, "pass", REQUIRED_FIELD, &pass, &post->http_error))
        return false;
    Digest claimant = digest_of(FOR_KEY_HASH, post->key);
    const char *key = pass_claim(post->passes, &post->id, &pass, &claimant, post->now);
    Digest key_hash = key ? digest_of(FOR_KEY_HASH, key) : (Digest){""};
    post->side = hosted_seat_of(&post->game, &key_hash);
    if (!key || post->side == NOBODY)
        return http_fail(
            &post->http_error, STATUS_FORBIDDEN,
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
    json_t *own = json_pack("{ss ss* ss*}", "side", hosted_side_id(&post->game, post->side),
                            "invite", has_digest(&post->invite) ? post->invite.chars : NULL, "key",
                            post->claimed ? post->key : NULL);
    if (json_object_update_new(state, own) == 0)
        return state;
    json_decref(state);
    return NULL;
}

void post_free(Post *post) {
    json_decref(post->body);
    hosted_free(&post->game);
    sodium_memzero(post->key, sizeof post->key);
}
