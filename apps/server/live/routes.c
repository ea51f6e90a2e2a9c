/* Routes the paths under /api, which docs/live-api.md describes. */
#include "live/service.h"

#include <string.h>
#include <strings.h>

#include "http_messages.h"
#include "live/expiry.h"
#include "live/json_body.h"
#include "live/state.h"
#include "rooms/actions.h"
#include "rooms/files.h"
#include "rooms/view.h"

#define API "/api"
#define GAMES "/games/"
#define ROOMS "/rooms/"

/* Each function here that takes an HttpError has answered the request, unless it returns false. */

bool is_api_path(const char *path) {
    return same(path, API) || starts_with(path, API "/");
}

static bool check_method(struct evhttp_request *request, unsigned methods, const char *names,
                         HttpError *error) {
    if (evhttp_request_get_command(request) & methods)
        return true;
    http_add_header(request, "Allow", names);
    return http_fail(error, STATUS_WRONG_METHOD, "This address takes only %s.", names);
}

static bool check_reading(struct evhttp_request *request, HttpError *error) {
    return check_method(request, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD, "GET, HEAD", error);
}

/* Empty if there is none. */
static const char *key_of(struct evhttp_request *request) {
    static const char scheme[] = "Bearer ";
    const char *value =
        evhttp_find_header(evhttp_request_get_input_headers(request), "Authorization");
    if (!value || strncasecmp(value, scheme, strlen(scheme)) != 0)
        return "";
    value += strlen(scheme);
    return value + strspn(value, " ");
}

/* Fills in who a request is from. */
static bool read_sender(struct evhttp_request *request, LiveService *live, Post *post,
                        HttpError *error) {
    const char *key = key_of(request);
    if (!*key)
        return http_fail(error, STATUS_UNAUTHORIZED,
                         "This needs a key, as \"Authorization: Bearer KEY\".");
    if (strlen(key) > MOST_KEY_LENGTH)
        return http_fail(error, STATUS_UNAUTHORIZED,
                         "That key is too long. The limit is %d characters.", MOST_KEY_LENGTH);
    memcpy(post->key, key, strlen(key) + 1);
    post->quota = quota_for(live->quotas, request);
    post->passes = live->passes;
    post->now = monotonic_ms();
    return true;
}

static bool take_post(struct evhttp_request *request, LiveService *live, Post post,
                      HttpError *error) {
    if (!check_method(request, EVHTTP_REQ_POST, "POST", error) ||
        !read_sender(request, live, &post, error))
        return false;
    /* The largest network fits in a new game's body, but not together with all of its moves. */
    int most_bytes =
        post.action == post_action_at("/restore") ? 2 * MOST_BODY_BYTES : MOST_BODY_BYTES;
    if (!body_read(evhttp_request_get_input_buffer(request), most_bytes, &post.body, error))
        return false;
    batch_add(live->batch, request, &post);
    return true;
}

static bool show_service(struct evhttp_request *request, const LiveService *live,
                         HttpError *error) {
    if (!check_reading(request, error))
        return false;
    const char *address = live->address.chars[0] ? live->address.chars : NULL;
    reply_json(request, STATUS_OK, json_pack("{sb ss?}", "live", true, "address", address));
    return true;
}

static bool show_game(struct evhttp_request *request, LiveService *live, Digest id,
                      HttpError *error) {
    ServerGame game = {0};
    bool found = check_reading(request, error) && database_load(live->database, &id, &game, error);
    if (found)
        reply_json(request, STATUS_OK,
                   state_json(&game, subscribers_present(live->subscribers, &id)));
    game_free(&game);
    return found;
}

/* `part` is "", or the name of one of its files. */
static bool show_room(struct evhttp_request *request, LiveService *live, Digest id,
                      const char *part, HttpError *error) {
    Post visit = {.id = id};
    if (!check_reading(request, error) || !read_sender(request, live, &visit, error))
        return false;
    Digest key_hash = digest_of(FOR_KEY_HASH, visit.key);
    Text file = {0};
    bool shown = enter_room(&visit, live->database) &&
                 (!same(part, "/games") ||
                  write_room_games(visit.room, live->database, &file, &visit.error));
    if (!shown) {
        *error = visit.error;
    } else if (same(part, "/games")) {
        reply_text(request, "text/plain; charset=utf-8", &file);
    } else if (same(part, "/standings")) {
        write_standings(visit.room, &file);
        reply_text(request, "text/csv; charset=utf-8", &file);
    } else {
        reply_json(request, STATUS_OK, room_json_for(visit.room, &key_hash));
    }
    text_free(&file);
    post_free(&visit);
    return shown;
}

static FollowedGame followed_game(Digest id, const char *key) {
    return (FollowedGame){id, key && *key ? digest_of(FOR_KEY_HASH, key) : (Digest){""}};
}

static bool follow_game(struct evhttp_request *request, LiveService *live, Digest id,
                        HttpError *error) {
    ServerGame game = {0};
    bool found = check_method(request, EVHTTP_REQ_GET, "GET", error) &&
                 database_load(live->database, &id, &game, error);
    game_free(&game);
    FollowedGame followed = followed_game(id, key_of(request));
    return found && subscribers_add(live->subscribers, request, quota_for(live->quotas, request),
                                    &followed, 1, error);
}

static bool read_followed_games(const json_t *games, FollowedGame *followed, HttpError *error) {
    if (json_array_size(games) == 0)
        return http_fail(error, STATUS_BAD_REQUEST,
                         "The body needs \"games\", which is a list of one or more.");
    if (json_array_size(games) > MOST_GAMES_A_STREAM)
        return http_fail(error, STATUS_TOO_LARGE, "One stream can follow at most %d games.",
                         MOST_GAMES_A_STREAM);
    for (size_t i = 0; i < json_array_size(games); i++) {
        Digest id;
        const char *key;
        if (!body_digest(json_array_get(games, i), "id", REQUIRED_FIELD, &id, error) ||
            !body_string(json_array_get(games, i), "key", OPTIONAL_FIELD, &key, error))
            return false;
        followed[i] = followed_game(id, key);
        if (!has_digest(&id))
            return http_fail(error, STATUS_BAD_REQUEST, "An id is %d lower-case hex digits.",
                             DIGEST_LENGTH);
    }
    return true;
}

static bool follow_games(struct evhttp_request *request, LiveService *live, HttpError *error) {
    json_t *body;
    if (!check_method(request, EVHTTP_REQ_POST, "POST", error) ||
        !body_read(evhttp_request_get_input_buffer(request), MOST_BODY_BYTES, &body, error))
        return false;
    const json_t *games = json_object_get(body, "games");
    FollowedGame followed[MOST_GAMES_A_STREAM];
    int count = (int)json_array_size(games);
    bool read = read_followed_games(games, followed, error);
    json_decref(body);
    return read && subscribers_add(live->subscribers, request, quota_for(live->quotas, request),
                                   followed, count, error);
}

/* `path` follows "/api". An id that is malformed is one that no game has. */
static bool route(struct evhttp_request *request, LiveService *live, const char *path,
                  HttpError *error) {
    if (same(path, "") || same(path, "/"))
        return show_service(request, live, error);
    if (same(path, "/games"))
        return take_post(request, live, (Post){.action = post_new_game}, error);
    if (same(path, "/rooms"))
        return take_post(request, live, (Post){post_new_room, .is_for_room = true}, error);
    if (same(path, "/events"))
        return follow_games(request, live, error);
    if (starts_with(path, GAMES)) {
        const char *start = path + strlen(GAMES);
        const char *rest = start + strcspn(start, "/");
        Digest id = digest_read(start, (size_t)(rest - start));
        if (same(rest, ""))
            return show_game(request, live, id, error);
        if (same(rest, "/events"))
            return follow_game(request, live, id, error);
        if (post_action_at(rest))
            return take_post(request, live, (Post){post_action_at(rest), .id = id}, error);
    }
    if (starts_with(path, ROOMS)) {
        const char *start = path + strlen(ROOMS);
        const char *rest = start + strcspn(start, "/");
        Digest id = room_id_of(short_from(start, (size_t)(rest - start)).chars);
        if (same(rest, "") || same(rest, "/standings") || same(rest, "/games"))
            return show_room(request, live, id, rest, error);
        if (room_action_at(rest))
            return take_post(request, live, (Post){room_action_at(rest), id, .is_for_room = true},
                             error);
    }
    return http_fail(error, STATUS_NOT_FOUND, "The API has no such address.");
}

void answer_from_api(struct evhttp_request *request, const char *path, LiveService *live) {
    HttpError error;
    bool answered = live->database ? route(request, live, path + strlen(API), &error)
                                   : http_fail(&error, STATUS_UNAVAILABLE, "Live play is off: %s.",
                                               live->why_off.message);
    if (!answered)
        reply_http_error(request, &error);
}
