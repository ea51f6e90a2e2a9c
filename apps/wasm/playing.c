/* Operations on the game that is on the board. */
#include "boundary.h"
#include "core/json.h"
#include "core/registry.h"
#include "play/activities/activities.h"
#include "play/commands.h"
#include "play/opening.h"
#include "play/returning.h"
#include "record/address.h"
#include "record/names.h"
#include "store/bookmark_text.h"
#include "store/exchange.h"
#include "store/kept_text.h"
#include "view/view.h"

/* An operation need not use all that it is given. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

/* In parts, of which every second one is an aside. */
static void write_sentences(const Conversation *talk, Text *json) {
    const char *reply = conversation_reply(talk);
    size_t from = 0;
    json_open_array(json, "reply");
    for (int i = 0; i < 2 * talk->reply.aside_count; i++) {
        size_t to = talk->reply.asides[i / 2][i % 2];
        Text part = {0};
        text_add_bytes(&part, reply + from, to - from);
        json_take_text(json, NULL, &part);
        from = to;
    }
    json_string(json, NULL, reply + from);
    json_close_array(json);
}

bool write_reply(const Conversation *talk, Text *json) {
    const Session *session = &talk->session;
    Text bookmark = {0};
    bookmark_write(&session->state.bookmark, &bookmark);
    json_take_text(json, "bookmark", &bookmark);
    json_string(json, "id", id_name(open_game(session)->id).chars);
    write_sentences(talk, json);
    json_bool(json, "refused", talk->refused);
    write_view(session, json);
    return true;
}

/* "words|letters warn|quiet DATE NOW LOCAL-NOW RANDOM NAME-IN-HEX": what belongs to the device
 * rather than to a game. */
static bool configure(Conversation *talk, Argument argument, Text *json, Error *error) {
    Host *host = &talk->session.host;
    uint64_t now = 0;
    uint64_t local_now = 0;
    talk->session.state.words = same(next_word(&argument.chars).chars, "words");
    talk->session.state.no_warnings = same(next_word(&argument.chars).chars, "quiet");
    host->today = next_word(&argument.chars);
    read_number(next_word(&argument.chars).chars, INT64_MAX, &now);
    read_number(next_word(&argument.chars).chars, INT64_MAX, &local_now);
    host->now = (int64_t)now;
    host->zone = (int)((int64_t)local_now - host->now);
    host->id_seed = hash_of(next_word(&argument.chars).chars);
    host->name = read_hex(argument.chars);
    return true;
}

/* "GAME SEED" */
static bool start(Conversation *talk, Argument argument, Text *json, Error *error) {
    const Game *game;
    uint64_t seed;
    if (!find_game(next_word(&argument.chars).chars, &game, error))
        return false;
    if (!read_number(argument.chars, UINT64_MAX, &seed))
        return fail(error, "The seed must be a number.");
    Bookmark bookmark = {.open.game = usual_game(game, seed), .cursor = LATEST};
    bookmark.open.game.id = unused_id(&talk->session);
    bool begun = conversation_begin(talk);
    return end_or_fail(talk, return_to(&talk->session, &bookmark) && begun, error);
}

static bool resume(Conversation *talk, Argument argument, Text *json, Error *error) {
    Bookmark bookmark;
    if (!bookmark_read(argument.chars, &bookmark, error))
        return false;
    bool begun = conversation_begin(talk);
    return end_or_fail(talk, return_to(&talk->session, &bookmark) && begun, error);
}

static bool greet(Conversation *talk, Argument argument, Text *json, Error *error) {
    return end_with_reply(talk, conversation_begin(talk) && welcome_back(&talk->session), json);
}

static bool play(Conversation *talk, Argument argument, Text *json, Error *error) {
    return end_with_reply(talk, conversation_begin(talk) && go_to_play(&talk->session), json);
}

static bool look(Conversation *talk, Argument argument, Text *json, Error *error) {
    return end_with_reply(talk, conversation_begin(talk), json);
}

/* Replies only if the board has changed. */
static bool follow(Conversation *talk, Argument argument, Text *json, Error *error) {
    return end_or_fail(
               talk, conversation_begin(talk) && catch_up(&talk->session, EVENT_CHANGED_ELSEWHERE),
               error) &&
           (talk->session.event_count == 0 || write_reply(talk, json));
}

static bool execute(Conversation *talk, Argument argument, Text *json, Error *error) {
    conversation_type(talk, argument.chars);
    return write_reply(talk, json);
}

static bool choose(Conversation *talk, Argument argument, Text *json, Error *error) {
    conversation_choose(talk, argument.chars);
    return write_reply(talk, json);
}

static bool tidy(Conversation *talk, Argument argument, Text *json, Error *error) {
    Text fragment = {0};
    text_add(&fragment, argument.chars);
    if (!fragment.failed)
        tidy_fragment(fragment.chars);
    json_take_text(json, "fragment", &fragment);
    return true;
}

static bool link(Conversation *talk, Argument argument, Text *json, Error *error) {
    return end_with_reply(
        talk, conversation_begin(talk) && open_link(&talk->session, argument.chars), json);
}

static bool reopen(Conversation *talk, Argument argument, Text *json, Error *error) {
    GameId id;
    read_id(argument.chars, &id);
    return end_with_reply(talk, conversation_begin(talk) && reopen_game(&talk->session, id), json);
}

// NOLINTEND(misc-unused-parameters)

const NamedOperation playing_operations[] = {
    {"play", play},
    {"configure", configure},
    {"start", start},
    {"resume", resume},
    {"greet", greet},
    {"look", look},
    {"follow", follow},
    {"execute", execute},
    {"link", link},
    {"reopen", reopen},
    {"choose", choose},
    {"tidy", tidy},
    {0},
};
