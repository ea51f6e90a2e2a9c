#include "play/live_games.h"

#include "play/activities/activities.h"
#include "play/session_private.h"

uint64_t live_family(const Token *id) {
    return family_from(hash_of(id->chars));
}

static int worth(const SavedGame *game) {
    return 4 * saved_game_has_result(game) + 2 * has_seat(game) + !game->deleted;
}

/* Release 1.0 could store a game twice. The entry that holds most stands for it. */
const SavedGame *find_live(const Library *library, const Token *id, const Address *server) {
    const SavedGame *found = NULL;
    uint64_t family = live_family(id);
    int cursor = 0;
    for (const SavedGame *game; (game = library_next_copy(library, family, &cursor));) {
        if (!is_live(game) || !saved_game_is_stored(game) || !same_token(&game->live.id, id) ||
            (server->chars[0] && !may_be_served_by(&game->live, server)))
            continue;
        int lead = found ? worth(game) - worth(found) : 1;
        if (lead > 0 || (lead == 0 && game->id.copy < found->id.copy))
            found = game;
    }
    return found;
}

const SavedGame *find_rematch(const Library *library, const SavedGame *game) {
    return find_live(library, &game->live.next, &game->live.server);
}

const SavedGame *find_sequel(const Library *library, uint64_t family) {
    int cursor = 0;
    for (const SavedGame *game; (game = library_next_copy(library, family, &cursor));)
        if (!is_live(game) && saved_game_is_stored(game) && game->fixed_sides && !game->snapshot)
            return game;
    return NULL;
}

GameId free_id(const Library *library, uint64_t family) {
    GameId id = {family, 0};
    for (const SavedGame *holder;
         (holder = library_find(library, id)) && saved_game_is_stored(holder);)
        id.copy++;
    return id;
}

bool is_invited(const SavedGame *game) {
    const Live *live = &game->live;
    return is_live(game) && !is_player(game) && has_token(&live->invite) &&
           !live->seated[game->own] && game->outcome == ONGOING && live->pending == NOTHING_PENDING;
}

Proposal proposal_to_answer(const SavedGame *game) {
    const Live *live = &game->live;
    return has_seat(game) && live->proposer != game->own && live->pending == NOTHING_PENDING
               ? open_proposal(live)
               : NO_PROPOSAL;
}

Proposal own_proposal(const SavedGame *game) {
    const Live *live = &game->live;
    if (live->pending == SEND_PROPOSAL)
        return live->pending_about;
    return has_seat(game) && live->proposer == game->own && live->pending == NOTHING_PENDING
               ? open_proposal(live)
               : NO_PROPOSAL;
}

Presence presence_in(const Session *session, const SavedGame *game) {
    return presence_of(&session->host.connection, &game->live, other_side(game->own));
}

static Heard heard_here(const Session *session) {
    const SavedGame *game = open_game(session);
    return is_live(game) ? last_heard(&session->host.connection, &game->live.id) : (Heard){0};
}

ClockReading clock_of(const Session *session) {
    return heard_here(session).clock;
}

bool is_clock_running_for(const Session *session, const SavedGame *game) {
    return has_seat(game) && is_your_turn(game) &&
           last_heard(&session->host.connection, &game->live.id).clock.runs[game->own];
}

int64_t time_to_warning(const Session *session) {
    const SavedGame *game = open_game(session);
    Heard heard = heard_here(session);
    if (!is_clock_running_for(session, game) || heard.warned)
        return -1;
    int64_t left = time_left(&heard.clock, game->own, session->host.now);
    return left > LOW_TIME_MS ? left - LOW_TIME_MS : 0;
}

bool may_claim(const Session *session) {
    const SavedGame *game = open_game(session);
    return has_seat(game) && game->outcome == ONGOING && !is_your_turn(game) && !has_unsent(game) &&
           heard_here(session).abandoned;
}

bool awaits_friend(const SavedGame *game) {
    return has_seat(game) && !is_full(&game->live) && !is_settled(game);
}

static bool is_being_refused(const Session *session, const SavedGame *game) {
    const Connection *connection = &session->host.connection;
    return same_token(&connection->troubled, &game->live.id) && connection->trouble.message[0] &&
           connection->will_retry;
}

bool may_leave_server(const Session *session, const SavedGame *game) {
    return has_seat(game) && !is_settled(game) &&
           (presence_in(session, game) >= CONNECTION_LOST || is_being_refused(session, game));
}

bool is_rematch_refused(const Session *session, const SavedGame *game) {
    return game->live.pending != NOTHING_PENDING && game->live.pending_about == REMATCH &&
           is_being_refused(session, game);
}

SavedGame without_server(const SavedGame *game) {
    SavedGame plain = *game;
    plain.activity = &game_activity;
    plain.live = (Live){0};
    plain.moved = false;
    plain.fixed_sides = is_player(game);
    if (plain.fixed_sides)
        saved_game_play_by_link(&plain, game->own);
    else
        saved_game_seat(&plain, 0, NO_LEVEL);
    return plain;
}

bool leave_server(Library *library, GameId id, Error *error) {
    const SavedGame *game = library_find(library, id);
    SavedGame by_links = without_server(game);
    SavedGame remains = saved_game_remains(game);
    remains.id = free_id(library, id.family);
    return library_put(library, &remains, error) && library_put(library, &by_links, error);
}
