/* Says what has happened in the open live game, and what it waits for. */
#include "play/activities/live.h"

#include "play/live_games.h"
#include "play/moving.h"
#include "play/opening.h"
#include "play/session_private.h"

bool open_rematch(Session *session) {
    const SavedGame *next = find_rematch(&session->library, open_game(session));
    if (!next || next->deleted)
        return refuse(session, REFUSED_DELETED);
    announce(session, EVENT_REMATCH_BEGUN);
    if (!open_saved(session, next->id, true))
        return false;
    introduce(session);
    return true;
}

void prompt_live(Session *session) {
    const SavedGame *game = open_game(session);
    prompt_turn(session);
    if (is_over(session))
        announce(session, EVENT_SCORED);
    if (is_looking_back(session))
        return;
    if (!is_full(&game->live) || presence_in(session, game) == OTHER_SERVER)
        announce(session, EVENT_PRESENCE);
    if (game->record.history.count < 2 && is_your_turn(game) && clock_of(session).at)
        emit(session, (Event){EVENT_TIME, .number = 1});
    if (has_token(&game->live.next))
        announce(session, EVENT_REMATCH_WAITS);
    else if (has_seat(game) && (open_proposal(&game->live) || is_over(session)))
        announce(session, EVENT_PROPOSAL);
}

static void tell_new_moves(Session *session, const SavedGame *was) {
    enum { MOST_TOLD = 4 };
    const SavedGame *game = open_game(session);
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
    const SavedGame *game = open_game(session);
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
    const SavedGame *game = open_game(session);
    Presence presence = presence_in(session, game);
    bool was_trouble = state->presence >= CONNECTION_LOST;
    bool is_news = presence >= CONNECTION_LOST || was_trouble ||
                   (state->presence >= FRIEND_HERE && has_seat(game));
    is_news &= presence != OTHER_SERVER; /* it was said on arrival */
    if (presence != state->presence && presence != PRESENCE_UNKNOWN && is_news && !joined &&
        !sat_down) {
        if (state->presence == CONNECTION_LOST)
            announce(session, EVENT_RECONNECTED);
        announce(session, EVENT_PRESENCE);
    }
    if (presence == FRIEND_AWAY && (joined || state->presence == FRIEND_ARRIVING))
        state->presence = FRIEND_ARRIVING;
    else if (presence != PRESENCE_UNKNOWN)
        state->presence = presence;
    if (state->troubles_told != connection->troubles && connection->trouble.message[0] &&
        same_token(&connection->troubled, &game->live.id))
        emit(session, (Event){EVENT_TROUBLE, .note = connection->trouble.message,
                              .number = connection->will_retry});
    state->troubles_told = connection->troubles;
}

bool follow_live(Session *session, const SavedGame *was) {
    const SavedGame *game = open_game(session);
    const Live *live = &game->live;
    bool moved = record_relation(&game->record, &was->record) != RECORD_SAME;
    bool sat_down = game->activity != was->activity;
    bool joined = !sat_down && live->pending != SEND_JOIN &&
                  live->seated[0] + live->seated[1] > was->live.seated[0] + was->live.seated[1];
    const SavedGame *next = find_rematch(&session->library, game);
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
        prompt_live(session);
    else if (has_seat(game))
        tell_proposal(session, &was->live);
    if (live->spoken > was->live.spoken && !(is_player(game) && live->speaker == game->own))
        announce(session, EVENT_GREETED);
    if (time_to_warning(session) == 0) {
        heard_of(&session->host.connection, &live->id)->warned = true;
        announce(session, EVENT_LOW_TIME);
    }
    return true;
}
