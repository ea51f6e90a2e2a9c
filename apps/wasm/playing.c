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
#include "store/exchange.h"
#include "store/saved_game_text.h"
#include "store/tab_state_text.h"
#include "view/view.h"

/* An operation need not use all that it is given. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

/* In parts, of which every second one is an aside. */
static void write_sentences(const Controller *controller, Text *json) {
    const char *reply = controller_reply(controller);
    size_t from = 0;
    json_open_array(json, "reply");
    for (int i = 0; i < 2 * controller->reply.aside_count; i++) {
        size_t to = controller->reply.asides[i / 2][i % 2];
        Text part = {0};
        text_add_bytes(&part, reply + from, to - from);
        json_take_text(json, NULL, &part);
        from = to;
    }
    json_string(json, NULL, reply + from);
    json_close_array(json);
}

bool write_reply(const Controller *controller, Text *json) {
    const Session *session = controller->session;
    Text tab = {0};
    tab_state_write(session_tab(session), &tab);
    json_take_text(json, "tabState", &tab);
    json_string(json, "id", id_name(open_game(session)->id).chars);
    write_sentences(controller, json);
    json_bool(json, "refused", controller->refused);
    write_view(session, json);
    return true;
}

/* "words|letters warn|quiet DATE NOW LOCAL-NOW RANDOM NAME-IN-HEX": what belongs to the device
 * rather than to a game. */
static bool configure(Controller *controller, Argument argument, Text *json, Error *error) {
    Host *host = host_to_change(controller->session);
    uint64_t now = 0;
    uint64_t local_now = 0;
    bool words = same(next_word(&argument.chars).chars, "words");
    session_set_speech(controller->session, words,
                       !same(next_word(&argument.chars).chars, "quiet"));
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
static bool start(Controller *controller, Argument argument, Text *json, Error *error) {
    const Game *game;
    uint64_t seed;
    if (!find_game(next_word(&argument.chars).chars, &game, error))
        return false;
    if (!read_number(argument.chars, UINT64_MAX, &seed))
        return fail(error, "The seed must be a number.");
    TabState tab = {.open.game = usual_game(game, seed), .cursor = LATEST};
    tab.open.game.id = unused_id(controller->session);
    bool begun = controller_begin(controller);
    return end_or_fail(controller, return_to(controller->session, &tab) && begun, error);
}

static bool resume(Controller *controller, Argument argument, Text *json, Error *error) {
    TabState tab;
    if (!tab_state_read(argument.chars, &tab, error))
        return false;
    bool begun = controller_begin(controller);
    return end_or_fail(controller, return_to(controller->session, &tab) && begun, error);
}

static bool greet(Controller *controller, Argument argument, Text *json, Error *error) {
    return end_with_reply(controller,
                          controller_begin(controller) && welcome_back(controller->session), json);
}

static bool play(Controller *controller, Argument argument, Text *json, Error *error) {
    return end_with_reply(controller,
                          controller_begin(controller) && go_to_play(controller->session), json);
}

static bool look(Controller *controller, Argument argument, Text *json, Error *error) {
    return end_with_reply(controller, controller_begin(controller), json);
}

/* Replies only if the board has changed. */
static bool follow(Controller *controller, Argument argument, Text *json, Error *error) {
    return end_or_fail(controller,
                       controller_begin(controller) &&
                           catch_up(controller->session, EVENT_CHANGED_ELSEWHERE),
                       error) &&
           (!session_event(controller->session, 0) || write_reply(controller, json));
}

static bool execute(Controller *controller, Argument argument, Text *json, Error *error) {
    controller_type(controller, argument.chars);
    return write_reply(controller, json);
}

static bool choose(Controller *controller, Argument argument, Text *json, Error *error) {
    controller_choose(controller, argument.chars);
    return write_reply(controller, json);
}

static bool tidy(Controller *controller, Argument argument, Text *json, Error *error) {
    Text fragment = {0};
    text_add(&fragment, argument.chars);
    if (!fragment.failed)
        tidy_fragment(fragment.chars);
    json_take_text(json, "fragment", &fragment);
    return true;
}

static bool link(Controller *controller, Argument argument, Text *json, Error *error) {
    return end_with_reply(
        controller, controller_begin(controller) && open_link(controller->session, argument.chars),
        json);
}

static bool reopen(Controller *controller, Argument argument, Text *json, Error *error) {
    GameId id;
    read_id(argument.chars, &id);
    return end_with_reply(
        controller, controller_begin(controller) && reopen_game(controller->session, id), json);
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
