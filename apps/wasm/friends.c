/* Operations for games with a friend elsewhere. */
#include "call.h"
#include "core/json.h"
#include "play/activities/live.h"
#include "play/new_game.h"
#include "store/live_sync.h"
#include "store/saved_game_text.h"
#include "view/page.h"
#include "view/pending_requests.h"

OPERATION(friendChoices) {
    write_friend_choices(call->session, call->json);
    return true;
}

OPERATION(plan) {
    Terms terms = invitation_terms(call->session);
    if (!read_terms(call->session, argument(call, "lines"), &terms, call->error))
        return false;
    write_game_request(&terms, call->json);
    return true;
}

OPERATION(invite) {
    Session *session = call->session;
    Terms terms = invitation_terms(session);
    if (!read_terms(session, argument(call, "lines"), &terms, call->error))
        return false;
    if (terms.minutes)
        return fail(call->error, "A game by links cannot have a clock. Choose No clock.");
    return end_with_reply(call, begin(call) && invite_by_link(session, &terms.choices));
}

OPERATION(greetings) {
    write_greetings(call->json);
    return true;
}

OPERATION(welcome) {
    write_welcome(call->session, call->json);
    return true;
}

OPERATION(invitation) {
    write_invitation(call->session, argument(call, "kind"), call->json);
    return true;
}

OPERATION(pendingRequests) {
    write_pending_requests(call->session, call->json);
    return true;
}

OPERATION(updateLive) {
    return end_or_fail(call, begin(call) && update_live_game(call->session, call->arguments));
}

OPERATION(addLive) {
    GameId id = {0};
    if (!end_or_fail(call, begin(call) && add_live_game(call->session, call->arguments, &id)))
        return false;
    const SavedGame *game = library_find(session_library(call->session), id);
    json_string(call->json, "id", id_name(id).chars);
    json_string(call->json, "game", game->record.rules.game->id);
    json_bool(call->json, "invited", is_invited(game));
    return true;
}

OPERATION(connection) {
    connection_set_lost(&host_to_change(call->session)->connection,
                        argument_flag(call->arguments, "lost"));
    return true;
}
