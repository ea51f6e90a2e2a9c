#include "play/live_games.h"

#include "play/activities/activities.h"

uint64_t live_family(const Token *id) {
    return family_from(hash_of(id->chars));
}

static int worth(const Kept *game) {
    return 4 * kept_has_result(game) + 2 * has_seat(game) + !game->deleted;
}

/* Release 1.0 could store a game twice. The entry that holds most stands for it. */
const Kept *find_live(const Library *library, const Token *id, const Address *server) {
    const Kept *found = NULL;
    uint64_t family = live_family(id);
    int cursor = 0;
    for (const Kept *game; (game = library_next_copy(library, family, &cursor));) {
        if (!is_live(game) || !kept_is_stored(game) || !same_token(&game->live.id, id) ||
            (server->chars[0] && !may_be_served_by(&game->live, server)))
            continue;
        int lead = found ? worth(game) - worth(found) : 1;
        if (lead > 0 || (lead == 0 && game->id.copy < found->id.copy))
            found = game;
    }
    return found;
}

const Kept *find_rematch(const Library *library, const Kept *game) {
    return find_live(library, &game->live.next, &game->live.server);
}

const Kept *find_sequel(const Library *library, uint64_t family) {
    int cursor = 0;
    for (const Kept *game; (game = library_next_copy(library, family, &cursor));)
        if (!is_live(game) && kept_is_stored(game) && game->sided && !game->snapshot)
            return game;
    return NULL;
}

GameId free_id(const Library *library, uint64_t family) {
    GameId id = {family, 0};
    for (const Kept *holder; (holder = library_find(library, id)) && kept_is_stored(holder);)
        id.copy++;
    return id;
}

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

static bool is_being_refused(const Session *session, const Kept *game) {
    const Connection *connection = &session->host.connection;
    return same_token(&connection->troubled, &game->live.id) && connection->trouble.message[0] &&
           connection->will_retry;
}

bool may_leave_server(const Session *session, const Kept *game) {
    return has_seat(game) && !is_settled(game) &&
           (company_in(session, game) >= CONNECTION_LOST || is_being_refused(session, game));
}

bool is_rematch_refused(const Session *session, const Kept *game) {
    return game->live.errand != NO_ERRAND && game->live.errand_about == REMATCH &&
           is_being_refused(session, game);
}

Kept without_server(const Kept *game) {
    Kept plain = *game;
    plain.activity = &game_activity;
    plain.live = (Live){0};
    plain.moved = false;
    plain.sided = is_player(game);
    if (plain.sided)
        kept_play_by_link(&plain, game->own);
    else
        kept_seat(&plain, 0, NO_LEVEL);
    return plain;
}

bool leave_server(Library *library, GameId id, Error *error) {
    const Kept *game = library_find(library, id);
    Kept by_links = without_server(game);
    Kept remains = kept_remains(game);
    remains.id = free_id(library, id.family);
    return library_put(library, &remains, error) && library_put(library, &by_links, error);
}
