/* Commands here only change the kept game. The front end sends what the server has yet to hear. */
#include "play/activities/live.h"

#include "play/activities/activities.h"
#include "play/commands/actions.h"
#include "play/live_games.h"
#include "play/moving.h"
#include "play/opening.h"
#include "play/returning.h"

bool is_invited(const Kept *game) {
    const Live *live = &game->live;
    return is_live(game) && !is_player(game) && has_token(&live->invite) &&
           !live->seated[game->own] && game->outcome == ONGOING && live->errand == NO_ERRAND;
}

Proposal proposal_to_answer(const Kept *game) {
    const Live *live = &game->live;
    return has_seat(game) && live->proposer != game->own && live->errand == NO_ERRAND
               ? open_proposal(live)
               : NO_PROPOSAL;
}

Proposal own_proposal(const Kept *game) {
    const Live *live = &game->live;
    if (live->errand == SEND_PROPOSAL)
        return live->errand_about;
    return has_seat(game) && live->proposer == game->own && live->errand == NO_ERRAND
               ? open_proposal(live)
               : NO_PROPOSAL;
}

Company company_in(const Session *session, const Kept *game) {
    return company_of(&session->host.connection, &game->live, other_side(game->own));
}

bool awaits_friend(const Kept *game) {
    return has_seat(game) && !is_full(&game->live) && !is_settled(game);
}

bool may_leave_server(const Session *session, const Kept *game) {
    const Connection *connection = &session->host.connection;
    bool is_refused = same_token(&connection->troubled, &game->live.id) &&
                      connection->trouble.message[0] && connection->will_retry;
    return has_seat(game) && !is_settled(game) &&
           (company_in(session, game) >= CONNECTION_LOST || is_refused);
}

/* Commands. */

static bool send(Session *session, Errand errand, Proposal about) {
    Kept *game = game_to_change(session);
    Live *live = &game->live;
    if (company_in(session, game) == OTHER_SERVER)
        return refuse(session, REFUSED_OTHER_SERVER);
    /* The rest are about the game as the server has it, which the last request may be changing. */
    if (errand != SEND_RESIGN && errand != SEND_WITHDRAWAL && has_unsent(game))
        return refuse(session, REFUSED_STILL_SENDING);
    live->errand = errand;
    live->errand_about = about;
    live->errand_revision = live->revision;
    announce(session, EVENT_ERRAND);
    return store_game(session);
}

static bool propose(Session *session, Proposal proposal) {
    const Kept *game = open_game(session);
    if (own_proposal(game) == proposal)
        return refuse(session, REFUSED_ALREADY_ASKED);
    return send(session, SEND_PROPOSAL, proposal);
}

static bool ask_take_back(Session *session, const char *argument) {
    const Kept *game = open_game(session);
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

static bool open_rematch(Session *session) {
    const Kept *next = find_rematch(&session->library, open_game(session));
    if (!next || next->deleted)
        return refuse(session, REFUSED_DELETED);
    announce(session, EVENT_REMATCH_BEGUN);
    if (!open_kept(session, next->id, true))
        return false;
    introduce(session);
    return true;
}

static bool ask_rematch(Session *session, const char *argument) {
    (void)argument;
    const Kept *game = open_game(session);
    if (has_token(&game->live.next))
        return open_rematch(session);
    if (!has_seat(game))
        return refuse(session, is_player(game) ? REFUSED_SEAT_DELETED : REFUSED_SPECTATING);
    if (game->outcome == ONGOING)
        return refuse(session, REFUSED_NOT_OVER);
    return proposal_to_answer(game) ? send(session, SEND_YES, REMATCH) : propose(session, REMATCH);
}

static bool accept(Session *session, const char *argument) {
    const Kept *game = open_game(session);
    if (is_invited(game))
        return send(session, SEND_JOIN, NO_PROPOSAL);
    if (!has_seat(game))
        return refuse(session, REFUSED_SPECTATING);
    return proposal_to_answer(game) ? send(session, SEND_YES, proposal_to_answer(game))
                                    : refuse_answer(session, argument);
}

/* It also withdraws what the person has asked. */
static bool decline(Session *session, const char *argument) {
    const Kept *game = open_game(session);
    Proposal proposal = own_proposal(game) ? own_proposal(game) : proposal_to_answer(game);
    return proposal ? send(session, SEND_NO, proposal) : refuse_answer(session, argument);
}

static bool withdraw(Session *session, const char *argument) {
    const Kept *game = open_game(session);
    if (awaits_friend(game))
        return send(session, SEND_WITHDRAWAL, NO_PROPOSAL);
    return own_proposal(game) ? decline(session, argument) : refuse_withdrawal(session, argument);
}

static bool resign(Session *session, const char *argument) {
    const Kept *game = open_game(session);
    if (awaits_friend(game))
        return withdraw(session, argument);
    if (game->outcome != ONGOING)
        return resign_game(session, argument);
    return has_seat(game) ? send(session, SEND_RESIGN, NO_PROPOSAL)
                          : refuse(session, REFUSED_SPECTATING);
}

static bool go_on_by_links(Session *session) {
    GameId id = open_game(session)->id;
    if (!may_leave_server(session, open_game(session)))
        return refuse(session, REFUSED_STAYS_LIVE);
    if (!leave_server(&session->library, id, &session->error) || !open_kept(session, id, true))
        return false;
    announce(session, EVENT_PLAYERS);
    open_game(session)->activity->cue(session);
    return true;
}

static bool play_on(Session *session, const char *argument) {
    const Kept *game = open_game(session);
    bool plain = !*argument || same(argument, "on");
    if (same(argument, "by links") ||
        (plain && company_in(session, game) == GAME_GONE && may_leave_server(session, game)))
        return go_on_by_links(session);
    if (game->outcome != ONGOING || !plain)
        return resume_play(session, argument);
    show_latest(session);
    game->activity->cue(session);
    return true;
}

/* Another opponent would have the position, and the coach with it. */
static bool choose_opponent(Session *session, const char *argument) {
    return (!*argument || new_game(session, "")) && choose_level(session, argument);
}

static bool edit(Session *session, const char *argument) {
    return guide_of(session).uncoached ? refuse(session, REFUSED_COACH_OFF)
                                       : start_editing(session, argument);
}

static bool watch(Session *session, const char *argument) {
    return guide_of(session).uncoached ? refuse(session, REFUSED_COACH_OFF)
                                       : start_watching(session, argument);
}

static bool go_back_live(Session *session, const char *argument) {
    return (is_looking_back(session) && session->state.showing.review ? close_coach
                                                                      : go_back)(session, argument);
}

static bool tell_live_status(Session *session, const char *argument) {
    tell_status(session, argument);
    announce(session, EVENT_COMPANY);
    announce(session, EVENT_PROPOSAL);
    return true;
}

static bool try_move(Session *session, Move move) {
    const Kept *game = open_game(session);
    if (game->outcome != ONGOING)
        return make_move(session, move);
    if (is_looking_back(session))
        return refuse(session, REFUSED_LOOKING_BACK);
    if (!has_seat(game))
        return refuse(session, REFUSED_SEAT_DELETED);
    if (company_in(session, game) == OTHER_SERVER)
        return refuse(session, REFUSED_OTHER_SERVER);
    game_to_change(session)->live.proposal = NO_PROPOSAL;
    if (!make_move(session, move))
        return false;
    if (company_in(session, game) == CONNECTION_LOST)
        announce(session, EVENT_UNSENT);
    return true;
}

/* What has been heard. */

static void cue(Session *session) {
    const Kept *game = open_game(session);
    cue_turn(session);
    if (is_over(session))
        announce(session, EVENT_SCORED);
    if (is_looking_back(session))
        return;
    if (!is_full(&game->live) || company_in(session, game) == OTHER_SERVER)
        announce(session, EVENT_COMPANY);
    if (has_token(&game->live.next))
        announce(session, EVENT_REMATCH_WAITS);
    else if (has_seat(game) && (open_proposal(&game->live) || is_over(session)))
        announce(session, EVENT_PROPOSAL);
}

static void tell_new_moves(Session *session, const Kept *was) {
    enum { MOST_TOLD = 4 };
    const Kept *game = open_game(session);
    const History *history = open_history(session);
    const History *before = &was->record.history;
    int common = 0;
    while (common < before->count && common < history->count &&
           before->moves[common] == history->moves[common])
        common++;
    if (common < before->count)
        emit(session, (Event){game->live.taken_back > was->live.taken_back ? EVENT_TOOK_BACK
                                                                           : EVENT_MOVE_DROPPED,
                              .side = mover_after(before, common), .move = before->moves[common],
                              .number = before->count - common});
    if (history->count - common > MOST_TOLD) {
        emit(session, (Event){EVENT_MOVES_MISSED, .number = history->count - common});
        common = history->count - 2;
    }
    for (int ply = common; ply < history->count; ply++)
        emit(session,
             (Event){EVENT_MOVED, .side = mover_after(history, ply), .move = history->moves[ply]});
}

static void tell_proposal(Session *session, const Live *was) {
    const Kept *game = open_game(session);
    const Live *live = &game->live;
    bool own = live->proposer == game->own;
    bool same_one = live->proposal == was->proposal && live->proposer == was->proposer;
    if (live->declined && !was->declined && own)
        announce(session, EVENT_DECLINED);
    else if (open_proposal(live) && !own && !(same_one && !was->declined))
        announce(session, EVENT_PROPOSAL);
    else if (open_proposal(was) && !live->proposal && was->proposer != game->own)
        announce(session, EVENT_WITHDRAWN);
}

static void tell_connection(Session *session, bool joined, bool sat_down) {
    State *state = &session->state;
    const Connection *connection = &session->host.connection;
    const Kept *game = open_game(session);
    Company company = company_in(session, game);
    bool was_trouble = state->company >= CONNECTION_LOST;
    bool is_news = company >= CONNECTION_LOST || was_trouble ||
                   (state->company >= FRIEND_HERE && has_seat(game));
    is_news &= company != OTHER_SERVER; /* it was said on arrival */
    if (company != state->company && company != COMPANY_UNKNOWN && is_news && !joined &&
        !sat_down) {
        if (state->company == CONNECTION_LOST)
            announce(session, EVENT_RECONNECTED);
        announce(session, EVENT_COMPANY);
    }
    if (company == FRIEND_AWAY && (joined || state->company == FRIEND_ARRIVING))
        state->company = FRIEND_ARRIVING;
    else if (company != COMPANY_UNKNOWN)
        state->company = company;
    if (state->troubles_told != connection->troubles &&
        same_token(&connection->troubled, &game->live.id))
        announce(session, EVENT_TROUBLE);
    state->troubles_told = connection->troubles;
}

static bool follow(Session *session, const Kept *was) {
    const Kept *game = open_game(session);
    const Live *live = &game->live;
    bool moved = record_relation(&game->record, &was->record) != RECORD_SAME;
    bool sat_down = game->activity != was->activity;
    bool joined = !sat_down && live->errand != SEND_JOIN &&
                  live->seated[0] + live->seated[1] > was->live.seated[0] + was->live.seated[1];
    const Kept *next = find_rematch(&session->library, game);
    if (next && !next->deleted && !same_token(&live->next, &was->live.next))
        return open_rematch(session);
    if (sat_down)
        announce(session, EVENT_PLAYERS);
    if (joined)
        emit(session, (Event){EVENT_JOINED, .side = was->live.seated[0] ? 1 : 0});
    if (joined && !has_seat(game))
        announce(session, EVENT_PLAYERS);
    tell_connection(session, joined, sat_down);
    if (moved) {
        show_latest(session);
        tell_new_moves(session, was);
    }
    if (moved && own_proposal(was) == TAKE_BACK && live->taken_back == was->live.taken_back &&
        game->outcome == ONGOING)
        announce(session, EVENT_LAPSED);
    if (moved || joined || sat_down)
        cue(session);
    else if (has_seat(game))
        tell_proposal(session, &was->live);
    return true;
}

static Guide guide(const Session *session) {
    const Kept *game = open_game(session);
    Guide guide = guide_offering(is_player(game) ? OFFER_PLAYING | MENU_PLAYERS | MENU_BOARD
                                                 : OFFER_SPECTATING);
    guide.uncoached = game->outcome == ONGOING;
    return guide;
}

/* A finished game's link has its id, so that it is never taken for another game's. */
static void fill_link(const Session *session, Record *record, LinkExtras *extras) {
    (void)record;
    extras->id = open_game(session)->id.family;
}

static bool is_sound(const Kept *game) {
    return is_live(game) && game->sided && game->base == 0 && game->undone == 0 &&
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
    .offshoot = &game_activity,
    .overrides = overrides,
    .is_sound = is_sound,
    .cue = cue,
    .guide = guide,
    .try_move = try_move,
    .follow = follow,
    .fill_link = fill_link,
};

const Activity spectator_activity = {
    .id = "spectate",
    .topic = TOPIC_SPECTATE,
    .offshoot = &game_activity,
    .overrides = overrides,
    .is_sound = is_sound,
    .cue = cue,
    .guide = guide,
    .try_move = try_move,
    .follow = follow,
    .fill_link = fill_link,
};
