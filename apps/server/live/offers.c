#include "live/offers.h"

const char *offer_id(OfferKind kind) {
    return kind == REMATCH_OFFER ? "rematch" : "take-back";
}

static OfferKind open_offer(const ServerGame *game) {
    return game->declined ? NO_OFFER : (OfferKind)game->offer;
}

static void set_offer(ServerGame *game, OfferKind kind, Side asker, bool declined) {
    game->offer = (int)kind;
    game->asker = asker;
    game->declined = declined;
    game->last_change = ++game->revision;
}

/* Remembers a request as its seat's latest. True if it is a retry of the one before. */
static bool repeats(ServerGame *game, OfferRequest request, const char *verb) {
    ShortString *last = &game->seats[request.side].last_request;
    ShortString latest = short_printf("%s %s %d", verb, offer_id(request.kind), request.seen);
    bool repeated = same(last->chars, latest.chars);
    *last = latest;
    return repeated;
}

static bool check_seen(const ServerGame *game, OfferRequest request, HttpError *error) {
    return request.seen == NOT_GIVEN || request.seen >= game->last_change ||
           http_fail(error, STATUS_CONFLICT, "That came too late: the game has changed since.");
}

/* Negative if the side has not moved. */
static int ply_before_last_move(const ServerGame *game, Side side) {
    return game->ply - (game->to_move == side ? 2 : 1);
}

static bool take_back(ServerGame *game, HttpError *error) {
    Record record;
    if (!game_read_record(game, &record, error))
        return false;
    /* Only a damaged row could hold an offer with nothing to take back. */
    int plies = ply_before_last_move(game, game->asker);
    if (plies >= 0 && plies < record.history.count)
        record_shorten(&record, plies);
    game->taken_back++;
    return game_set_record(game, &record, error);
}

static bool begin_rematch(ServerGame *game, ServerGame *rematch, HttpError *error) {
    Record record;
    if (!game_read_record(game, &record, error))
        return false;
    Record swapped = record_rematch(&record);
    rematch->clock = game->clock;
    clock_reset(&rematch->clock, 0);
    rematch->id = game->next = digest_random();
    for (Side side = 0; side < 2; side++)
        rematch->seats[side] =
            (ServerSeat){.key_hash = game->seats[side].key_hash, .name = game->seats[side].name};
    for (Outcome outcome = 0; outcome <= DRAWN; outcome++)
        rematch->earlier[outcome] = game->earlier[outcome] + (game->outcome == outcome);
    set_offer(game, NO_OFFER, 0, false);
    return game_set_record(rematch, &swapped, error);
}

static bool check_take_back(const ServerGame *game, Side side, HttpError *error) {
    if (game->outcome != ONGOING)
        return http_fail(error, STATUS_CONFLICT, "The game is over, and its result stands.");
    if (is_computer(&game->seats[other_side(side)]))
        return http_fail(error, STATUS_CONFLICT, "In a room, the computer takes no move back.");
    if (open_offer(game))
        return http_fail(error, STATUS_CONFLICT, "The other player has asked first. Answer them.");
    return ply_before_last_move(game, side) >= 0 ||
           http_fail(error, STATUS_CONFLICT, "You have no move to take back.");
}

static bool check_rematch(const ServerGame *game, Side side, HttpError *error) {
    if (game->outcome == ONGOING)
        return http_fail(error, STATUS_CONFLICT, "A rematch must wait until this game is over.");
    if (has_digest(&game->room))
        return http_fail(error, STATUS_CONFLICT, "In a room, the host starts the next game.");
    return has_digest(&game->seats[other_side(side)].key_hash) ||
           http_fail(error, STATUS_CONFLICT,
                     "Nobody took the other seat, so there is no one to ask.");
}

bool offer_make(ServerGame *game, OfferRequest request, ServerGame *rematch, HttpError *error) {
    bool for_rematch = request.kind == REMATCH_OFFER;
    bool stands = open_offer(game) == request.kind;
    /* Without a revision, a new offer after a refusal cannot be told from a retry, so it is
     * allowed. */
    if ((repeats(game, request, "offer") && request.seen != NOT_GIVEN) ||
        (stands && game->asker == request.side) || (for_rematch && has_digest(&game->next)))
        return true;
    if (stands && for_rematch)
        return begin_rematch(game, rematch, error);
    if (!(for_rematch ? check_rematch : check_take_back)(game, request.side, error) ||
        !check_seen(game, request, error))
        return false;
    set_offer(game, request.kind, request.side, false);
    return true;
}

bool offer_answer(ServerGame *game, OfferRequest request, bool accept, ServerGame *rematch,
                  HttpError *error) {
    bool for_rematch = request.kind == REMATCH_OFFER;
    bool stands = open_offer(game) == request.kind;
    bool own = game->asker == request.side;
    if ((repeats(game, request, accept ? "yes" : "no") && (request.seen != NOT_GIVEN || !stands)) ||
        (for_rematch && accept && has_digest(&game->next)))
        return true;
    if (!stands)
        return http_fail(error, STATUS_CONFLICT, "Nobody is asking for a %s now.",
                         offer_id(request.kind));
    if (!check_seen(game, request, error))
        return false;
    if (!accept) {
        set_offer(game, own ? NO_OFFER : request.kind, game->asker, !own);
        return true;
    }
    if (own)
        return http_fail(error, STATUS_CONFLICT, "Only the other player can accept that.");
    return for_rematch ? begin_rematch(game, rematch, error) : take_back(game, error);
}
