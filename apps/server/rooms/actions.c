#include "rooms/actions.h"

#include <stdlib.h>
#include <string.h>

#include "core/player.h"
#include "core/unicode.h"
#include "live/json_body.h"
#include "record/link.h"
#include "rooms/rounds.h"
#include "rooms/store.h"

#define WAS_REMOVED "The host has removed you from this room."

static Digest key_hash_of(const Post *post) {
    return digest_of(FOR_KEY_HASH, post->key);
}

static bool is_host(const Post *post) {
    Digest key_hash = key_hash_of(post);
    return digests_match(&post->room->host_hash, &key_hash);
}

/* NO_MEMBER if the key has never joined. */
static int sender_of(const Post *post) {
    Digest key_hash = key_hash_of(post);
    return room_number_of(post->room, &key_hash);
}

static bool has_standing(const Post *post, int number, Standing standing) {
    return number && member_numbered(post->room, number)->standing == (int)standing;
}

static bool save(Post *post, Database *database) {
    return room_save(database, post->room, &post->error);
}

/* Opening. */

static bool read_terms(Post *post, Room *room) {
    HttpError *error = &post->error;
    const char *record;
    Clock clock;
    ServerGame sample = {0};
    Side unused;
    room->games_a_round = 1;
    if (!body_string(post->body, "record", REQUIRED_FIELD, &record, error) ||
        !body_range(post->body, "rounds", OPTIONAL_FIELD, 1, MOST_ROUNDS, &room->rounds, error) ||
        !body_range(post->body, "games_a_round", OPTIONAL_FIELD, 1, 2, &room->games_a_round,
                    error) ||
        !body_clock(post->body, &clock, error))
        return false;
    bool started = game_start(&sample, record, NULL, &unused, error);
    room->game = sample.game;
    room->record = sample.record;
    room->seconds = clock.seconds[0];
    room->increment = clock.increment;
    return started;
}

static bool has_same_terms(const Room *one, const Room *another) {
    return same(text_chars(&one->record), text_chars(&another->record)) &&
           one->rounds == another->rounds && one->games_a_round == another->games_a_round &&
           one->seconds == another->seconds && one->increment == another->increment;
}

static bool find_free_code(Room *room, Database *database, HttpError *error) {
    for (Room *other;; room_free(other)) {
        room_draw_code(room);
        if (!room_load(database, &room->id, &other, error))
            return error->status == STATUS_NOT_FOUND;
    }
}

/* A repeated request finds the room that its key is the host of. */
static bool find_opened(Post *post, Database *database, const Digest *id) {
    Room *asked = post->room;
    bool found =
        room_load(database, id, &post->room, &post->error) &&
        (has_same_terms(asked, post->room) ||
         http_fail(&post->error, STATUS_CONFLICT,
                   "That key has already opened another room. Make up a new one for each."));
    room_free(asked);
    return found;
}

bool post_new_room(Post *post, Database *database) {
    Room *room = post->room = calloc(1, sizeof *room);
    if (!room)
        return http_out_of_memory(&post->error);
    post->created = true;
    room->host_hash = key_hash_of(post);
    if (!check_key_length(post) || !allow_adding(post, database, 1) || !read_terms(post, room))
        return false;
    Digest opened = database_find_hosted(database, &room->host_hash);
    if (has_digest(&opened))
        return find_opened(post, database, &opened);
    if (!find_free_code(room, database, &post->error))
        return false;
    remember_room(post->quota, &room->id);
    room_mark_changed(room);
    database_count_one_more(database);
    return save(post, database);
}

/* Coming and going. */

/* Any answer to a stranger tells whether the code is right, so each is limited as a guess. */
static bool find_room(Post *post, Database *database, bool is_joining) {
    HttpError *error = &post->error;
    bool found = room_load(database, &post->id, &post->room, error);
    if (!found && error->status != STATUS_NOT_FOUND)
        return false;
    bool is_known = found && (is_host(post) || sender_of(post));
    bool is_guess = !is_known && !(found && knows_room(post->quota, &post->id));
    if (is_guess && !allow_guess(post->quota, post->now, error))
        return false;
    if (is_known || (found && is_joining))
        remember_room(post->quota, &post->id);
    else if (is_guess)
        charge_wrong_guess(post->quota, post->now);
    return found;
}

bool enter_room(Post *post, Database *database) {
    Digest key_hash = key_hash_of(post);
    if (!find_room(post, database, false))
        return false;
    return room_admits(post->room, &key_hash) ||
           http_fail(&post->error, STATUS_FORBIDDEN,
                     has_standing(post, sender_of(post), REMOVED)
                         ? WAS_REMOVED
                         : "Only its members can see a room.");
}

static bool enter_as_host(Post *post, Database *database) {
    return enter_room(post, database) && (is_host(post) || http_fail(&post->error, STATUS_FORBIDDEN,
                                                                     "Only the host can do that."));
}

static bool read_name(Post *post, ShortString *name) {
    return body_name(post->body, name, &post->error) &&
           (name->chars[0] ||
            http_fail(&post->error, STATUS_UNPROCESSABLE, "A player needs a name."));
}

static bool join(Post *post, Database *database) {
    HttpError *error = &post->error;
    Member newcomer = {.key_hash = key_hash_of(post)};
    if (!check_key_length(post) || !find_room(post, database, true))
        return false;
    int sender = sender_of(post);
    if (sender && !has_standing(post, sender, LEFT))
        return has_standing(post, sender, PLAYING) ||
               http_fail(error, STATUS_FORBIDDEN, WAS_REMOVED);
    if (post->room->locked)
        return http_fail(error, STATUS_FORBIDDEN,
                         "This room is locked. Ask the host to unlock it.");
    if (sender)
        return room_readmit(post->room, sender, error) && save(post, database);
    return read_name(post, &newcomer.name) && allow_new_game(post->quota, post->now, error) &&
           room_add_member(post->room, newcomer, error) && save(post, database);
}

/* Loads the game that a member is playing, if there is one, and gives their side in it. */
static bool load_game_of(Post *post, Database *database, int number, Side *side) {
    const Fixture *fixture = latest_fixture(post->room, number);
    bool is_playing = fixture && fixture->outcome == ONGOING;
    *side = is_playing ? fixture->players[1] == number : NOBODY;
    return !is_playing || post_load_game(post, database, &fixture->game);
}

/* One who goes loses the game that they are playing. */
static bool send_away(Post *post, Database *database, int number, Standing standing) {
    Side side;
    if (!load_game_of(post, database, number, &side))
        return false;
    member_to_change(post->room, number)->standing = (int)standing;
    if (side == NOBODY)
        return save(post, database);
    return game_concede(&post->game, side, standing == LEFT ? NO_FORFEIT : FORFEIT_BY_HOST,
                        &post->error) &&
           post_save_game(post, database);
}

static bool leave(Post *post, Database *database) {
    if (!enter_room(post, database))
        return false;
    int sender = sender_of(post);
    return !has_standing(post, sender, PLAYING) || send_away(post, database, sender, LEFT);
}

/* What the host does. */

static bool next_round(Post *post, Database *database) {
    HttpError *error = &post->error;
    int round;
    int games;
    if (!enter_as_host(post, database) ||
        !body_range(post->body, "round", REQUIRED_FIELD, 1, INT32_MAX, &round, error))
        return false;
    if (round <= post->room->round)
        return true;
    if (round > post->room->round + 1)
        return http_fail(error, STATUS_CONFLICT, "The next round is %d.", post->room->round + 1);
    return check_next_round(post->room, &games, error) && allow_adding(post, database, games) &&
           start_round(post->room, database, error) && save(post, database);
}

static bool read_member(Post *post, const char *field, int *number) {
    return body_count(post->body, field, REQUIRED_FIELD, number, &post->error) &&
           ((*number > NO_MEMBER && *number <= post->room->member_count) ||
            http_fail(&post->error, STATUS_UNPROCESSABLE, "No player has the number %d.", *number));
}

static bool remove_player(Post *post, Database *database) {
    int number;
    return enter_as_host(post, database) && read_member(post, "number", &number) &&
           (has_standing(post, number, REMOVED) || send_away(post, database, number, REMOVED));
}

/* A new name goes into the game in play too. Extra time begins with the next game. */
static bool change_player(Post *post, Database *database) {
    int number;
    Side side;
    if (!enter_as_host(post, database) || !read_member(post, "number", &number))
        return false;
    Member *member = member_to_change(post->room, number);
    ShortString name = member->name;
    if ((json_object_get(post->body, "name") && !read_name(post, &name)) ||
        !body_range(post->body, "extra", OPTIONAL_FIELD, 0, MOST_SECONDS, &member->extra,
                    &post->error) ||
        !load_game_of(post, database, number, &side))
        return false;
    room_rename(post->room, number, name);
    if (side != NOBODY && !same(post->game.seats[side].name.chars, member->name.chars)) {
        post->game.seats[side].name = member->name;
        post->game.revision++;
    }
    return save(post, database) && (side == NOBODY || post_save_game(post, database));
}

static bool add_computer(Post *post, Database *database) {
    const char *given;
    int index;
    if (!enter_as_host(post, database) ||
        !body_string(post->body, "level", REQUIRED_FIELD, &given, &post->error))
        return false;
    Room *room = post->room;
    ShortString simple = short_printf("%s", given);
    simplify(simple.chars);
    if (!read_level(room->game, simple.chars, NULL, &index, &post->error.reason))
        return http_fail_as(&post->error, STATUS_UNPROCESSABLE);
    const Level *level = &room->game->mechanics->players->levels[index];
    for (int i = 0; i < room->member_count; i++)
        if (room->members[i].standing == PLAYING && same(room->members[i].level.chars, level->id))
            return true;
    Member computer = {.key_hash = digest_random(),
                       .name = short_printf("%s", level->title),
                       .level = short_printf("%s", level->id)};
    return room_add_member(room, computer, &post->error) && save(post, database);
}

static bool end_game(Post *post, Database *database) {
    HttpError *error = &post->error;
    Digest id;
    int winner;
    if (!enter_as_host(post, database) ||
        !body_digest(post->body, "game", REQUIRED_FIELD, &id, error) ||
        !read_member(post, "winner", &winner) || !post_load_game(post, database, &id))
        return false;
    Side side = game_seat_of(&post->game, &member_numbered(post->room, winner)->key_hash);
    if (!digests_match(&post->game.room, &post->room->id) || side == NOBODY)
        return http_fail(error, STATUS_UNPROCESSABLE,
                         "That is not a game of that player's in this room.");
    return game_concede(&post->game, other_side(side), FORFEIT_BY_HOST, error) &&
           post_save_game(post, database);
}

static bool lock(Post *post, Database *database) {
    bool locked;
    if (!enter_as_host(post, database) || !body_flag(post->body, "locked", &locked, &post->error))
        return false;
    if (post->room->locked != locked)
        room_mark_changed(post->room);
    post->room->locked = locked;
    return save(post, database);
}

/* A link's fragment can lead only to this site. */
static bool show(Post *post, Database *database) {
    const char *link;
    if (!enter_as_host(post, database) ||
        !body_string(post->body, "link", REQUIRED_FIELD, &link, &post->error))
        return false;
    bool is_plain = strlen(link) <= MAX_LINK;
    for (const char *at = link; *at; at++)
        is_plain &= *at > ' ' && *at <= '~' && !strchr("#:", *at);
    if (!is_plain)
        return http_fail(&post->error, STATUS_UNPROCESSABLE,
                         "\"link\" must be what follows the # in a Crisscross link.");
    Room *room = post->room;
    room_mark_changed(room);
    room->shown = room->revision;
    text_clear(&room->showing);
    text_add(&room->showing, link);
    return room->showing.failed ? http_out_of_memory(&post->error) : save(post, database);
}

static bool close_room(Post *post, Database *database) {
    post->withdrawn = true;
    return enter_as_host(post, database) &&
           database_remove(database, ROOMS_TABLE, &post->id, &post->error);
}

PostAction *room_action_at(const char *route) {
    static const PostRoute routes[] = {{"/join", join},
                                       {"/leave", leave},
                                       {"/rounds", next_round},
                                       {"/players", change_player},
                                       {"/remove", remove_player},
                                       {"/computers", add_computer},
                                       {"/end", end_game},
                                       {"/lock", lock},
                                       {"/show", show},
                                       {"/close", close_room},
                                       {0}};
    return find_action(routes, route);
}
