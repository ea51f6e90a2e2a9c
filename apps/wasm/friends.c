/* Operations for games with a friend elsewhere. */
#include "boundary.h"
#include "core/json.h"
#include "core/notation.h"
#include "play/activities/live.h"
#include "play/inviting.h"
#include "store/kept_text.h"
#include "store/live_news.h"
#include "view/choices.h"
#include "view/errands.h"
#include "view/invitation.h"

/* An operation need not use all that it is given. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

static bool friend_choices(Conversation *talk, Argument argument, Text *json, Error *error) {
    write_friend_choices(&talk->session, json);
    return true;
}

/* What a server needs to make the game that some choices describe. */
static bool plan(Conversation *talk, Argument argument, Text *json, Error *error) {
    Plan planned;
    if (!read_plan(&talk->session, argument.chars, &planned, error))
        return false;
    Record record = record_empty(&planned.rules, planned.first);
    Text text = {0};
    record_write(&record, &text);
    json_take_text(json, "record", &text);
    json_string(json, "side", side_id(&planned.rules, planned.own));
    return true;
}

static bool invite(Conversation *talk, Argument argument, Text *json, Error *error) {
    Session *session = &talk->session;
    Plan planned;
    return end_with_reply(talk,
                          conversation_begin(talk) &&
                              read_plan(session, argument.chars, &planned, &session->error) &&
                              invite_by_link(session, &planned),
                          json);
}

static bool invitation(Conversation *talk, Argument argument, Text *json, Error *error) {
    write_invitation(&talk->session, argument.chars, json);
    return true;
}

static bool errands(Conversation *talk, Argument argument, Text *json, Error *error) {
    write_errands(&talk->session, json);
    return true;
}

static bool news(Conversation *talk, Argument argument, Text *json, Error *error) {
    return end_or_fail(talk, conversation_begin(talk) && hear_news(&talk->session, argument.chars),
                       error);
}

static bool add_live(Conversation *talk, Argument argument, Text *json, Error *error) {
    GameId id = {0};
    if (!end_or_fail(talk,
                     conversation_begin(talk) && add_live_game(&talk->session, argument.chars, &id),
                     error))
        return false;
    const Kept *game = library_find(&talk->session.library, id);
    json_string(json, "id", id_name(id).chars);
    json_string(json, "game", game->record.rules.game->id);
    json_bool(json, "invited", is_invited(game));
    return true;
}

static bool server(Conversation *talk, Argument argument, Text *json, Error *error) {
    talk->session.host.connection.server = address_of(argument.chars);
    return true;
}

/* "lost", or anything else. */
static bool connection(Conversation *talk, Argument argument, Text *json, Error *error) {
    connection_set_lost(&talk->session.host.connection, same(argument.chars, "lost"));
    return true;
}

// NOLINTEND(misc-unused-parameters)

const NamedOperation friend_operations[] = {
    {"friendChoices", friend_choices},
    {"plan", plan},
    {"invite", invite},
    {"invitation", invitation},
    {"errands", errands},
    {"news", news},
    {"addLive", add_live},
    {"server", server},
    {"connection", connection},
    {0},
};
