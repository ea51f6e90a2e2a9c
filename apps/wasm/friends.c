/* Operations for games with a friend elsewhere. */
#include "boundary.h"
#include "core/json.h"
#include "core/notation.h"
#include "play/activities/live.h"
#include "play/inviting.h"
#include "store/live_news.h"
#include "store/saved_game_text.h"
#include "view/choices.h"
#include "view/invitation.h"
#include "view/pending_requests.h"

/* An operation need not use all that it is given. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

static bool friend_choices(Controller *controller, Argument argument, Text *json, Error *error) {
    write_friend_choices(controller->session, json);
    return true;
}

/* What a server needs to make the game that some choices describe. */
static bool plan(Controller *controller, Argument argument, Text *json, Error *error) {
    Plan planned;
    if (!read_plan(controller->session, argument.chars, &planned, error))
        return false;
    Record record = record_empty(&planned.rules, planned.first);
    Text text = {0};
    record_write(&record, &text);
    json_take_text(json, "record", &text);
    json_string(json, "side", side_id(&planned.rules, planned.own));
    return true;
}

static bool invite(Controller *controller, Argument argument, Text *json, Error *error) {
    Session *session = controller->session;
    Plan planned;
    return end_with_reply(
        controller,
        controller_begin(controller) &&
            read_plan(session, argument.chars, &planned, session_error(session)) &&
            invite_by_link(session, &planned),
        json);
}

static bool invitation(Controller *controller, Argument argument, Text *json, Error *error) {
    write_invitation(controller->session, argument.chars, json);
    return true;
}

static bool pending_requests(Controller *controller, Argument argument, Text *json, Error *error) {
    write_pending_requests(controller->session, json);
    return true;
}

static bool news(Controller *controller, Argument argument, Text *json, Error *error) {
    return end_or_fail(
        controller, controller_begin(controller) && hear_news(controller->session, argument.chars),
        error);
}

static bool add_live(Controller *controller, Argument argument, Text *json, Error *error) {
    GameId id = {0};
    if (!end_or_fail(controller,
                     controller_begin(controller) &&
                         add_live_game(controller->session, argument.chars, &id),
                     error))
        return false;
    const SavedGame *game = library_find(session_library(controller->session), id);
    json_string(json, "id", id_name(id).chars);
    json_string(json, "game", game->record.rules.game->id);
    json_bool(json, "invited", is_invited(game));
    return true;
}

static bool server(Controller *controller, Argument argument, Text *json, Error *error) {
    host_to_change(controller->session)->connection.server = address_of(argument.chars);
    return true;
}

/* "lost", or anything else. */
static bool connection(Controller *controller, Argument argument, Text *json, Error *error) {
    connection_set_lost(&host_to_change(controller->session)->connection,
                        same(argument.chars, "lost"));
    return true;
}

// NOLINTEND(misc-unused-parameters)

const NamedOperation friend_operations[] = {
    {"friendChoices", friend_choices},
    {"plan", plan},
    {"invite", invite},
    {"invitation", invitation},
    {"pendingRequests", pending_requests},
    {"news", news},
    {"addLive", add_live},
    {"server", server},
    {"connection", connection},
    {0},
};
