#include "live/offers.h"

const char *offer_id(OfferKind kind) {
    return kind == REMATCH_OFFER ? "rematch" : "take-back";
}

static OfferKind open_offer(const Hosted *game) {
    return game->declined ? NO_OFFER : (OfferKind)game->offer;
}

static void set_offer(Hosted *game, OfferKind kind, Side asker, bool declined) {
    game->offer = (int)kind;
    game->asker = asker;
    game->declined = declined;
    game->turned = ++game->revision;
}

/* Notes a request as its seat's latest, and says whether it already was. */
static bool repeats(Hosted *game, OfferRequest request, const char *verb) {
    ShortString *last = &game->seats[request.side].last_request;
    ShortString latest = short_printf("%s %s %d", verb, offer_id(request.kind), request.seen);
    bool repeated = same(last->chars, latest.chars);
    *last = latest;
    return repeated;
}

static bool check_seen(const Hosted *game, OfferRequest request, HttpError *http_error) {
    return request.seen == NOT_GIVEN || request.seen >= game->turned ||
           http_fail(http_error, STATUS_CONFLICT,
                     "That came too late: the game has changed since.");
}

/* Negative if the side has not moved. */
static int ply_before_last_move(const Hosted *game, Side side) {
    return game->ply - (game->to_move == side ? 2 : 1);
}

static bool take_back(Hosted *game, HttpError *http_error) {
    Record record;
    if (!hosted_read_record(game, &record, http_error))
        return false;
    /* Only a damaged row could hold an offer with nothing to take back. */
    int plies = ply_before_last_move(game, game->asker);
    if (plies >= 0 && plies < record.history.count)
        record_shorten(&record, plies);
    game->taken_back++;
    bool taken = hosted_set_record(game, &record, http_error);
    record_free(&record);
    return taken;
}

static bool begin_rematch(Hosted *game, Hosted *rematch, HttpError *http_error) {
    Record record;
    if (!hosted_read_record(game, &record, http_error))
        return false;
    Record swapped = record_empty(&record.rules, other_side(record.history.first));
    record_free(&record);
    rematch->id = game->next = digest_random();
    for (Side side = 0; side < 2; side++)
        rematch->seats[side] =
            (HostedSeat){.key_hash = game->seats[side].key_hash, .name = game->seats[side].name};
    for (Outcome outcome = 0; outcome <= DRAWN; outcome++)
        rematch->earlier[outcome] = game->earlier[outcome] + (game->outcome == outcome);
    set_offer(game, NO_OFFER, 0, false);
    return hosted_set_record(rematch, &swapped, http_error);
}

static bool check_take_back(const Hosted *game, Side side, HttpError *http_error) {
    if (game->outcome != ONGOING)
        return http_fail(http_error, STATUS_CONFLICT, "The game is over, and its result stands.");
    if (open_offer(game))
        return http_fail(http_error, STATUS_CONFLICT,
                         "The other player has asked first. Answer them.");
    return ply_before_last_move(game, side) >= 0 ||
           http_fail(http_error, STATUS_CONFLICT, "You have no move to take back.");
}

static bool check_rematch(const Hosted *game, Side side, HttpError *http_error) {
    if (game->outcome == ONGOING)
        return http_fail(http_error, STATUS_CONFLICT,
                         "A rematch must wait until this game is over.");
    return has_digest(&game->seats[other_side(side)].key_hash) ||
           http_fail(http_error, STATUS_CONFLICT,
                     "Nobody took the other seat, so there is no one to ask.");
}

bool offer_make(Hosted *game, OfferRequest request, Hosted *rematch, HttpError *http_error) {
    bool for_rematch = request.kind == REMATCH_OFFER;
    bool stands = open_offer(game) == request.kind;
    /* With no revision, asking again after a refusal looks the same as a repeat, and is allowed. */
    if ((repeats(game, request, "offer") && request.seen != NOT_GIVEN) ||
        (stands && game->asker == request.side) || (for_rematch && has_digest(&game->next)))
        return true;
    if (stands && for_rematch)
        return begin_rematch(game, rematch, http_error);
    if (!(for_rematch ? check_rematch : check_take_back)(game, request.side, http_error) ||
        !check_seen(game, request, http_error))
        return false;
    set_offer(game, request.kind, request.side, false);
    return true;
}

bool offer_answer(Hosted *game, OfferRequest request, bool accept, Hosted *rematch,
                  HttpError *http_error) {
    bool for_rematch = request.kind == REMATCH_OFFER;
    bool stands = open_offer(game) == request.kind;
    bool own = game->asker == request.side;
    if ((repeats(game, request, accept ? "yes" : "no") && (request.seen != NOT_GIVEN || !stands)) ||
        (for_rematch && accept && has_digest(&game->next)))
        return true;
    if (!stands)
        return http_fail(http_error, STATUS_CONFLICT, "Nobody is asking for a %s now.",
                         offer_id(request.kind));
    if (!check_seen(game, request, http_error))
        return false;
    if (!accept) {
        set_offer(game, own ? NO_OFFER : request.kind, game->asker, !own);
        return true;
    }
    if (own)
        return http_fail(http_error, STATUS_CONFLICT, "Only the other player can accept that.");
    return for_rematch ? begin_rematch(game, rematch, http_error) : take_back(game, http_error);
}
