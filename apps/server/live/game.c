/* Referees a live game: joining, moves, resigning, take-backs and rematches. */
#include "live/game.h"

#include <string.h>

#include "core/notation.h"
#include "record/read.h"

#define GAME_OVER "The game is over."

void game_free(ServerGame *game) {
    text_free(&game->record);
}

const char *game_side_id(const ServerGame *game, Side side) {
    return game->game->mechanics->notation->side_ids[side];
}

Side game_seat_of(const ServerGame *game, const Digest *key_hash) {
    Side side = 0;
    while (side < NOBODY && !digests_match(&game->seats[side].key_hash, key_hash))
        side++;
    return side;
}

Side game_empty_seat(const ServerGame *game) {
    Side side = 0;
    while (side < NOBODY && has_digest(&game->seats[side].key_hash))
        side++;
    return side;
}

bool read_sent_record(const char *text, Record *record, HttpError *error) {
    if (!record_read(text, strlen(text), record, &error->reason)) {
        (void)http_fail_as(error, STATUS_UNPROCESSABLE);
        with_line_number(&error->reason);
        return false;
    }
    /* This frees only the notes, so that a stored record holds no text from a client. */
    record_free(record);
    return true;
}

bool game_read_record(const ServerGame *game, Record *record, HttpError *error) {
    Error cause;
    if (!record_parse(text_chars(&game->record), record, NULL, &cause))
        return http_fail(error, STATUS_UNAVAILABLE,
                         "The server cannot read its record of this game. %s", cause.message);
    record_free(record);
    return true;
}

void game_mark_changed(ServerGame *game) {
    game->offer = NO_OFFER;
    game->declined = false;
    game->last_change = ++game->revision;
}

static bool set_record(ServerGame *game, const Record *record, const Position *latest,
                       HttpError *error) {
    text_clear(&game->record);
    record_write(record, &game->record);
    game->game = record->rules.game;
    game->ply = record->history.count;
    game->to_move = latest->to_move;
    game->outcome = latest->outcome;
    game_mark_changed(game);
    return !game->record.failed || http_out_of_memory(error);
}

bool game_set_record(ServerGame *game, const Record *record, HttpError *error) {
    Position latest = record_position(record, record->history.count);
    return set_record(game, record, &latest, error);
}

bool game_start(ServerGame *game, const char *text, const char *side_name, Side *side,
                HttpError *error) {
    Record record;
    if (!read_sent_record(text, &record, error) || !game_set_record(game, &record, error))
        return false;
    if (game->outcome != ONGOING)
        return http_fail(error, STATUS_UNPROCESSABLE, "That game is already over.");
    *side = game->to_move;
    if (!side_name)
        return true;
    ShortString simple = short_printf("%s", side_name);
    simplify(simple.chars);
    return read_side(&record.rules, simple.chars, side, &error->reason) ||
           http_fail_as(error, STATUS_UNPROCESSABLE);
}

bool game_join(ServerGame *game, const char *invite, const ServerSeat *seat, Side *side,
               HttpError *error) {
    if (!invite)
        return http_fail(error, STATUS_FORBIDDEN,
                         "That key has no seat in this game, and there is no invitation with it.");
    Digest invite_hash = digest_of(FOR_INVITE_HASH, invite);
    if (!digests_match(&game->invite_hash, &invite_hash))
        return http_fail(error, STATUS_FORBIDDEN, "That invitation is not for this game.");
    *side = game_empty_seat(game);
    if (*side == NOBODY)
        return http_fail(error, STATUS_CONFLICT, "Somebody else has already taken the seat.");
    game->seats[*side] = *seat;
    game->revision++;
    return true;
}

static bool was_played(const Record *record, Side side, const SentMove *sent) {
    const History *history = &record->history;
    if (sent->ply >= history->count || mover_after(history, sent->ply) != side)
        return false;
    Position before = position_before(&record->rules, history, sent->ply);
    Move move;
    Error ignored;
    return read_move(&record->rules, &before, sent->move, (Perspective){.listener = side}, &move,
                     &ignored) &&
           move == history->moves[sent->ply];
}

static bool play(ServerGame *game, Record *record, Side side, const SentMove *sent,
                 HttpError *error) {
    const Rules *rules = &record->rules;
    History *history = &record->history;
    if (game->outcome != ONGOING)
        return http_fail(error, STATUS_CONFLICT, GAME_OVER);
    if (sent->ply != history->count)
        return http_fail(error, STATUS_CONFLICT,
                         "That move is out of date: the game has had %d move%s, not %d.",
                         history->count, plural(history->count), sent->ply);
    if (side != game->to_move)
        return http_fail(error, STATUS_CONFLICT, "It is %s's turn.",
                         side_name(rules, game->to_move));
    Position position = record_position(record, history->count);
    Move move;
    if (!read_move(rules, &position, sent->move, (Perspective){.listener = side, .personal = true},
                   &move, &error->reason))
        return http_fail_as(error, STATUS_UNPROCESSABLE);
    history->moves[history->count++] = (uint16_t)move;
    position_play(rules, &position, move);
    return set_record(game, record, &position, error);
}

bool game_move(ServerGame *game, Side side, const SentMove *sent, HttpError *error) {
    if (sent->taken_back != NOT_GIVEN && sent->taken_back != game->taken_back)
        return http_fail(error, STATUS_CONFLICT,
                         "That move is out of date: a move has been taken back since.");
    Record record;
    return game_read_record(game, &record, error) &&
           (was_played(&record, side, sent) || play(game, &record, side, sent, error));
}

bool game_resign(ServerGame *game, Side side, HttpError *error) {
    Record record;
    if (!game_read_record(game, &record, error))
        return false;
    if (record.resigned == side)
        return true;
    if (game->outcome != ONGOING)
        return http_fail(error, STATUS_CONFLICT, GAME_OVER);
    record.resigned = side;
    return game_set_record(game, &record, error);
}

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
    Record swapped = record_empty(&record.rules, other_side(record.history.first));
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
    if (open_offer(game))
        return http_fail(error, STATUS_CONFLICT, "The other player has asked first. Answer them.");
    return ply_before_last_move(game, side) >= 0 ||
           http_fail(error, STATUS_CONFLICT, "You have no move to take back.");
}

static bool check_rematch(const ServerGame *game, Side side, HttpError *error) {
    if (game->outcome == ONGOING)
        return http_fail(error, STATUS_CONFLICT, "A rematch must wait until this game is over.");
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
