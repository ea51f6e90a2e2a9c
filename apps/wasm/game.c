/* Operations that change the game on the board. */
#include "call.h"
#include "core/registry.h"
#include "play/choices.h"
#include "play/opening.h"
#include "play/returning.h"
#include "store/exchange.h"
#include "store/saved_game_text.h"
#include "store/tab_state_text.h"

/* What belongs to the device rather than to a game. The times are in milliseconds. */
OPERATION(configure) {
    Host *host = host_to_change(call->session);
    uint64_t now;
    uint64_t local_now;
    if (!argument_number(call->arguments, "now", INT64_MAX, &now, call->error) ||
        !argument_number(call->arguments, "localNow", INT64_MAX, &local_now, call->error))
        return false;
    host->now = (int64_t)now;
    host->zone = (int)((int64_t)local_now - host->now);
    host->today = short_printf("%s", argument(call, "today"));
    host->id_seed = hash_of(argument(call, "random"));
    host->name = short_printf("%s", argument(call, "name"));
    host->embedded = argument_flag(call->arguments, "embedded");
    host->connection.server = address_of(argument(call, "server"));
    session_set_speech(call->session, argument_flag(call->arguments, "words"),
                       argument_flag(call->arguments, "warnings"));
    return true;
}

/* Takes over the tab state, even if the change cannot begin. */
static bool open_tab(Call *call, TabState *tab) {
    bool begun = begin(call);
    return end_or_fail(call, return_to(call->session, tab) && begun);
}

OPERATION(start) {
    const Game *game;
    uint64_t seed;
    if (!find_game(argument(call, "game"), &game, call->error) ||
        !argument_number(call->arguments, "seed", UINT64_MAX, &seed, call->error))
        return false;
    TabState tab = {.open.game = usual_game(game, seed), .cursor = LATEST};
    tab.open.game.id = unused_id(call->session);
    return open_tab(call, &tab);
}

OPERATION(resume) {
    TabState tab;
    return tab_state_read(argument(call, "tabState"), &tab, call->error) && open_tab(call, &tab);
}

OPERATION(greet) {
    bool begun = begin(call);
    welcome(call->session);
    return end_with_reply(call, begun);
}

OPERATION(play) {
    return end_with_reply(call, begin(call) && go_to_play(call->session));
}

OPERATION(look) {
    return end_with_reply(call, begin(call));
}

/* Replies only if another tab or a server has changed the board. */
OPERATION(follow) {
    return end_or_fail(call, begin(call) && catch_up(call->session, EVENT_CHANGED_ELSEWHERE)) &&
           (!session_event(call->session, 0) || write_reply(call));
}

OPERATION(execute) {
    controller_type(call->controller, argument(call, "line"));
    return write_reply(call);
}

OPERATION(choose) {
    controller_choose(call->controller, argument(call, "lines"));
    return write_reply(call);
}

OPERATION(link) {
    return end_with_reply(call,
                          begin(call) && open_link(call->session, argument(call, "fragment")));
}

OPERATION(reopen) {
    GameId id;
    read_id(argument(call, "id"), &id);
    return end_with_reply(call, begin(call) && reopen_game(call->session, id));
}

OPERATION(offer) {
    return end_with_reply(call, begin(call) && offer_game(call->session));
}
