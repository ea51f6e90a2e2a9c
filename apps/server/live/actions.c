#include "live/actions.h"

#include <string.h>

#include "live/json_body.h"
#include "live/offers.h"
#include "live/state.h"

static bool read_new_seat(Post *post, ServerSeat *seat) {
    *seat = (ServerSeat){.key_hash = digest_of(FOR_KEY_HASH, post->key)};
    return check_key_length(post) && body_name(post->body, &seat->name, &post->error);
}

/* Extra time is given by side, so it is read once the record has been. */
static bool read_extra_time(Post *post) {
    ServerGame *game = &post->game;
    const json_t *extra = json_object_get(json_object_get(post->body, "clock"), "extra");
    size_t known = 0;
    for (Side side = 0; side < 2; side++) {
        int seconds = 0;
        known += json_object_get(extra, game_side_id(game, side)) != NULL;
        if (!body_range(extra, game_side_id(game, side), OPTIONAL_FIELD, 0, MOST_SECONDS, &seconds,
                        &post->error))
            return false;
        game->clock.seconds[side] += seconds;
    }
    clock_reset(&game->clock, game->ply);
    return !extra || json_is_null(extra) ||
           (json_is_object(extra) && json_object_size(extra) == known) ||
           http_fail(&post->error, STATUS_BAD_REQUEST,
                     "\"extra\" must give seconds for \"%s\" or \"%s\".", game_side_id(game, 0),
                     game_side_id(game, 1));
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
    post->created = true;
    post->invite = digest_of(FOR_INVITE, post->key);
    if (database_load(database, &id, game, error)) {
        post->side = game_seat_of(game, &seat.key_hash);
        return (post->side != NOBODY && digests_match(&game->origin, &origin)) ||
               http_fail(error, STATUS_CONFLICT,
                         "That key has already started another game. Make up a new one for each.");
    }
    /* The rate limit is checked first, since parsing a record is costly. */
    if (error->status != STATUS_NOT_FOUND || !allow_new_game(post->quota, post->now, error) ||
        !body_clock(post->body, &game->clock, error) ||
        !game_start(game, record, side, &post->side, error) || !read_extra_time(post))
        return false;
    game->id = id;
    game->origin = origin;
    game->invite_hash = digest_of(FOR_INVITE_HASH, post->invite.chars);
    game->seats[post->side] = seat;
    return allow_storing(post->quota, database_count(database), post->now, error) &&
           database_add(database, game, error);
}

static bool load_game(Post *post, Database *database) {
    return post_load_game(post, database, &post->id);
}

static bool load_own_game(Post *post, Database *database) {
    return load_game(post, database) &&
           (post->side != NOBODY || http_fail(&post->error, STATUS_FORBIDDEN, NO_SEAT));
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
           post_save_game(post, database);
}

static bool make_move(Post *post, Database *database) {
    HttpError *error = &post->error;
    SentMove sent;
    return body_count(post->body, "ply", REQUIRED_FIELD, &sent.ply, error) &&
           body_string(post->body, "move", REQUIRED_FIELD, &sent.move, error) &&
           body_count(post->body, "taken_back", OPTIONAL_FIELD, &sent.taken_back, error) &&
           game_move(&post->game, post->side, &sent, error) && post_save_game(post, database);
}

static bool move(Post *post, Database *database) {
    return load_own_game(post, database) && make_move(post, database);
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
           game_concede(&post->game, post->side, NO_FORFEIT, &post->error) &&
           post_save_game(post, database);
}

static bool end_abandoned(Post *post, Database *database) {
    return load_own_game(post, database) && game_claim(&post->game, post->side, &post->error) &&
           post_save_game(post, database);
}

static bool greet(Post *post, Database *database) {
    const char *phrase;
    if (!load_own_game(post, database) ||
        !body_string(post->body, "phrase", REQUIRED_FIELD, &phrase, &post->error))
        return false;
    if (!find_greeting(phrase))
        return http_fail(&post->error, STATUS_UNPROCESSABLE, "A phrase is one of these: %s.",
                         greeting_list().chars);
    game_greet(&post->game, post->side, find_greeting(phrase));
    return post_save_game(post, database);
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
           post_save_game(post, database);
}

static bool answer(Post *post, Database *database) {
    OfferRequest request;
    bool accept;
    return load_own_game(post, database) && read_offer(post, &request) &&
           body_flag(post->body, "accept", &accept, &post->error) &&
           offer_answer(&post->game, request, accept, &post->rematch, &post->error) &&
           post_save_game(post, database);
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
           post_save_game(post, database);
}

static bool withdraw(Post *post, Database *database) {
    if (!load_own_game(post, database))
        return false;
    if (game_empty_seat(&post->game) == NOBODY)
        return http_fail(&post->error, STATUS_CONFLICT,
                         "The invitation has been accepted, so it cannot be withdrawn.");
    post->withdrawn = true;
    return database_remove(database, GAMES_TABLE, &post->id, &post->error);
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
    static const PostRoute routes[] = {{"/join", join},         {"/moves", move},
                                       {"/resign", resign},     {"/abandon", end_abandoned},
                                       {"/offers", offer},      {"/answers", answer},
                                       {"/say", greet},         {"/restore", restore},
                                       {"/withdraw", withdraw}, {"/passes", issue_pass},
                                       {"/claim", claim},       {0}};
    return find_action(routes, route);
}

bool post_time_out(Post *post, Database *database) {
    ServerGame *game = &post->game;
    return load_game(post, database) && is_out_of_time(game) &&
           game_concede(game, game->to_move, FORFEIT_ON_TIME, &post->error) &&
           post_save_game(post, database);
}

bool post_computer_move(Post *post, Database *database) {
    if (!load_game(post, database))
        return false;
    post->side = post->game.to_move;
    return is_computer(&post->game.seats[post->side]) && make_move(post, database);
}
