/* Commands here only change the saved game. The front end sends what the server has yet to hear. */
#include "play/activities/live.h"

#include "play/activities/activities.h"
#include "play/commands/actions.h"
#include "play/live_games.h"
#include "play/moving.h"
#include "play/new_game.h"
#include "play/opening.h"
#include "play/returning.h"

static bool send(Session *session, PendingRequest pending, Proposal about) {
    SavedGame *game = game_to_change(session);
    Live *live = &game->live;
    if (presence_in(session, game) == OTHER_SERVER)
        return refuse(session, REFUSED_OTHER_SERVER);
    if (presence_in(session, game) == GAME_GONE)
        return refuse(session, REFUSED_GAME_GONE);
    /* The rest are about the game as the server has it, which the last request may be changing. */
    if (pending != SEND_RESIGN && pending != SEND_WITHDRAWAL && has_unsent(game))
        return refuse(session, REFUSED_STILL_SENDING);
    live->pending = pending;
    live->pending_about = about;
    live->pending_revision = live->revision;
    emit(session, (Event){EVENT_SENDING,
                          .number = sync_status(&session->host.connection, &live->id) == BEHIND});
    return update_saved_game(session);
}

static bool propose(Session *session, Proposal proposal) {
    const SavedGame *game = open_game(session);
    if (own_proposal(game) == proposal)
        return refuse(session, REFUSED_ALREADY_ASKED);
    return send(session, SEND_PROPOSAL, proposal);
}

static bool ask_take_back(Session *session, const char *argument) {
    const SavedGame *game = open_game(session);
    const History *history = open_history(session);
    if (is_looking_back(session))
        return undo_move(session, argument);
    if (!has_seat(game))
        return refuse(session, REFUSED_SPECTATING);
    if (is_over(session))
        return refuse(session, REFUSED_RESULT_STANDS);
    if (history->count <= (history->first != game->own))
        return refuse(session, REFUSED_NOTHING_TO_UNDO);
    if (proposal_to_answer(game))
        return refuse(session, REFUSED_ANSWER_FIRST);
    return propose(session, TAKE_BACK);
}

static bool ask_rematch(Session *session, const char *argument) {
    (void)argument;
    const SavedGame *game = open_game(session);
    if (game->live.in_room)
        return refuse(session, REFUSED_ROOM_REMATCH);
    if (has_token(&game->live.next))
        return open_rematch(session);
    if (!has_seat(game))
        return refuse(session, is_player(game) ? REFUSED_SEAT_DELETED : REFUSED_SPECTATING);
    if (game->outcome == ONGOING)
        return refuse(session, REFUSED_NOT_OVER);
    return proposal_to_answer(game) ? send(session, SEND_YES, REMATCH) : propose(session, REMATCH);
}

static bool accept(Session *session, const char *argument) {
    (void)argument;
    const SavedGame *game = open_game(session);
    if (is_invited(game))
        return send(session, SEND_JOIN, NO_PROPOSAL);
    if (!has_seat(game))
        return refuse(session, REFUSED_SPECTATING);
    return proposal_to_answer(game) ? send(session, SEND_YES, proposal_to_answer(game))
                                    : refuse(session, REFUSED_NOTHING_TO_ANSWER);
}

/* It also withdraws what the person has asked. */
static bool decline(Session *session, const char *argument) {
    (void)argument;
    const SavedGame *game = open_game(session);
    Proposal proposal = own_proposal(game) ? own_proposal(game) : proposal_to_answer(game);
    return proposal ? send(session, SEND_NO, proposal) : refuse(session, REFUSED_NOTHING_TO_ANSWER);
}

static bool withdraw(Session *session, const char *argument) {
    const SavedGame *game = open_game(session);
    if (awaits_friend(game))
        return send(session, SEND_WITHDRAWAL, NO_PROPOSAL);
    return own_proposal(game) ? decline(session, argument)
                              : refuse(session, REFUSED_NOTHING_TO_WITHDRAW);
}

static bool resign(Session *session, const char *argument) {
    const SavedGame *game = open_game(session);
    if (awaits_friend(game))
        return withdraw(session, argument);
    if (game->outcome != ONGOING)
        return resign_game(session, argument);
    return has_seat(game) ? send(session, SEND_RESIGN, NO_PROPOSAL)
                          : refuse(session, REFUSED_SPECTATING);
}

static bool claim(Session *session, const char *argument) {
    (void)argument;
    return may_claim(session) ? send(session, SEND_CLAIM, NO_PROPOSAL)
                              : refuse(session, REFUSED_NOT_ABANDONED);
}

static bool greet(Session *session, const char *argument) {
    if (!has_seat(open_game(session)))
        return refuse(session, REFUSED_SPECTATING);
    game_to_change(session)->live.pending_greeting = find_greeting(argument);
    return find_greeting(argument)
               ? send(session, SEND_GREETING, NO_PROPOSAL)
               : fail(&session->error, "You can say %s.", greeting_list().chars);
}

static bool rematch_by_links(Session *session) {
    Choices choices = next_choices(session);
    game_to_change(session)->live.pending = NOTHING_PENDING;
    return update_saved_game(session) && invite_by_link(session, &choices);
}

static bool go_on_by_links(Session *session) {
    GameId id = open_game(session)->id;
    if (is_rematch_refused(session, open_game(session)))
        return rematch_by_links(session);
    if (!may_leave_server(session, open_game(session)))
        return refuse(session, REFUSED_STAYS_LIVE);
    if (!leave_server(&session->library, id, &session->error) || !open_saved(session, id, true))
        return false;
    announce(session, EVENT_PLAYERS);
    open_game(session)->activity->prompt(session);
    return true;
}

/* Its key is still sent only if this site's server shows that it has the game. */
static bool look_for_it_here(Session *session) {
    game_to_change(session)->live.server = (Address){""};
    game_to_change(session)->moved = true;
    announce(session, EVENT_LOOKING_HERE);
    return update_saved_game(session);
}

static bool play_on(Session *session, const char *argument) {
    const SavedGame *game = open_game(session);
    bool plain = !*argument || same(argument, "on");
    if (same(argument, "by links") ||
        (plain && presence_in(session, game) == GAME_GONE && may_leave_server(session, game)))
        return go_on_by_links(session);
    if (same(argument, "here") && presence_in(session, game) == OTHER_SERVER)
        return look_for_it_here(session);
    if (game->outcome != ONGOING || !plain)
        return resume_play(session, argument);
    show_latest(session);
    game->activity->prompt(session);
    return true;
}

/* Another opponent would have the position, and the coach with it. */
static bool choose_opponent(Session *session, const char *argument) {
    return (!*argument || new_game(session, "")) && choose_level(session, argument);
}

static bool edit(Session *session, const char *argument) {
    return hints_of(session).uncoached ? refuse(session, REFUSED_COACH_OFF)
                                       : start_editing(session, argument);
}

static bool watch(Session *session, const char *argument) {
    return hints_of(session).uncoached ? refuse(session, REFUSED_COACH_OFF)
                                       : start_watching(session, argument);
}

static bool go_back_live(Session *session, const char *argument) {
    return (is_looking_back(session) ? close_review : go_back)(session, argument);
}

static bool tell_live_status(Session *session, const char *argument) {
    (void)argument;
    announce(session, EVENT_STATUS);
    if (clock_of(session).at)
        announce(session, EVENT_TIME);
    announce(session, EVENT_PRESENCE);
    announce(session, EVENT_PROPOSAL);
    return true;
}

static bool try_move(Session *session, Move move) {
    const SavedGame *game = open_game(session);
    if (game->outcome != ONGOING)
        return make_move(session, move);
    if (is_looking_back(session))
        return refuse(session, REFUSED_LOOKING_BACK);
    if (!has_seat(game))
        return refuse(session, REFUSED_SEAT_DELETED);
    if (presence_in(session, game) == OTHER_SERVER)
        return refuse(session, REFUSED_OTHER_SERVER);
    game_to_change(session)->live.proposal = NO_PROPOSAL;
    if (!make_move(session, move))
        return false;
    if (presence_in(session, game) == CONNECTION_LOST)
        announce(session, EVENT_UNSENT);
    return true;
}

static Hints hints(const Session *session) {
    const SavedGame *game = open_game(session);
    Hints hints = hints_offering(is_player(game) ? OFFER_PLAYING | MENU_PLAYERS | MENU_BOARD
                                                 : OFFER_SPECTATING);
    hints.uncoached = game->outcome == ONGOING;
    return hints;
}

/* A finished game's link has its id, so that it is never taken for another game's. */
static void fill_link(const Session *session, Record *record, LinkExtras *extras) {
    (void)record;
    extras->id = open_game(session)->id.family;
}

static bool is_valid(const SavedGame *game) {
    return is_live(game) && game->fixed_sides && game->base == 0 && game->undone == 0 &&
           opponent_of(game)->kind == PERSON_ELSEWHERE &&
           game->seats[game->own].kind ==
               (game->activity->has_score ? PERSON_HERE : PERSON_ELSEWHERE);
}

static const Override overrides[] = {
    {"undo", ask_take_back},
    {"rematch", ask_rematch},
    {"accept", accept},
    {"decline", decline},
    {"withdraw", withdraw},
    {"resign", resign},
    {"claim", claim},
    {"say", greet},
    {"play", play_on},
    {"setup", edit},
    {"watch", watch},
    {"level", choose_opponent},
    {"back", go_back_live},
    {"status", tell_live_status},
    {0},
};

const Activity live_activity = {
    .id = "live",
    .topic = TOPIC_LIVE,
    .is_game = true,
    .has_score = true,
    .successor = &game_activity,
    .overrides = {overrides},
    .is_valid = is_valid,
    .prompt = prompt_live,
    .hints = hints,
    .try_move = try_move,
    .follow = follow_live,
    .fill_link = fill_link,
};

const Activity spectator_activity = {
    .id = "spectate",
    .topic = TOPIC_SPECTATE,
    .successor = &game_activity,
    .overrides = {overrides},
    .is_valid = is_valid,
    .prompt = prompt_live,
    .hints = hints,
    .try_move = try_move,
    .follow = follow_live,
    .fill_link = fill_link,
};
