#include "live/hosted.h"

#include <string.h>

#include "core/notation.h"
#include "record/intake.h"

#define GAME_OVER "The game is over."

void hosted_free(Hosted *game) {
    text_free(&game->record);
}

const char *hosted_side_id(const Hosted *game, Side side) {
    return game->game->mechanics->notation->side_ids[side];
}

Side hosted_seat_of(const Hosted *game, const Digest *key_hash) {
    Side side = 0;
    while (side < NOBODY && !digests_match(&game->seats[side].key_hash, key_hash))
        side++;
    return side;
}

Side hosted_free_seat(const Hosted *game) {
    Side side = 0;
    while (side < NOBODY && has_digest(&game->seats[side].key_hash))
        side++;
    return side;
}

bool read_sent_record(const char *text, Record *record, HttpError *http_error) {
    if (!record_read(text, strlen(text), record, &http_error->error)) {
        http_fail_as(http_error, STATUS_ILLEGAL);
        with_line_number(&http_error->error);
        return false;
    }
    /* Its notes go, so that all the text in a stored record is our own. */
    record_free(record);
    return true;
}

bool hosted_read_record(const Hosted *game, Record *record, HttpError *http_error) {
    Error cause;
    return record_parse(text_chars(&game->record), record, NULL, &cause) ||
           http_fail(http_error, STATUS_UNAVAILABLE,
                     "The server cannot read its record of this game. %s", cause.message);
}

void hosted_turn(Hosted *game) {
    game->offer = NO_OFFER;
    game->declined = false;
    game->turned = ++game->revision;
}

static bool set_record(Hosted *game, const Record *record, const Position *latest,
                       HttpError *http_error) {
    text_clear(&game->record);
    record_write(record, &game->record);
    game->game = record->rules.game;
    game->ply = record->history.count;
    game->to_move = latest->to_move;
    game->outcome = latest->outcome;
    hosted_turn(game);
    return !game->record.failed || http_fail_for_memory(http_error);
}

bool hosted_set_record(Hosted *game, const Record *record, HttpError *http_error) {
    Position latest = record_position(record, record->history.count);
    return set_record(game, record, &latest, http_error);
}

bool hosted_start(Hosted *game, const char *text, const char *side_name, Side *side,
                  HttpError *http_error) {
    Record record;
    if (!read_sent_record(text, &record, http_error) ||
        !hosted_set_record(game, &record, http_error))
        return false;
    if (game->outcome != ONGOING)
        return http_fail(http_error, STATUS_ILLEGAL, "That game is already over.");
    *side = game->to_move;
    if (!side_name)
        return true;
    ShortString simple = short_printf("%s", side_name);
    simplify(simple.chars);
    return read_side(&record.rules, simple.chars, side, &http_error->error) ||
           http_fail_as(http_error, STATUS_ILLEGAL);
}

bool hosted_join(Hosted *game, const char *invite, const HostedSeat *seat, Side *side,
                 HttpError *http_error) {
    if (!invite)
        return http_fail(http_error, STATUS_FORBIDDEN,
                         "That key has no seat in this game, and there is no invitation with it.");
    Digest invite_hash = digest_of(FOR_INVITE_HASH, invite);
    if (!digests_match(&game->invite_hash, &invite_hash))
        return http_fail(http_error, STATUS_FORBIDDEN, "That invitation is not for this game.");
    *side = hosted_free_seat(game);
    if (*side == NOBODY)
        return http_fail(http_error, STATUS_CONFLICT, "Somebody else has already taken the seat.");
    game->seats[*side] = *seat;
    game->revision++;
    return true;
}

static bool was_played(const Record *record, Side side, const SentMove *sent) {
    const History *history = &record->history;
    TypedMove typed;
    Move place;
    Error unheard;
    return sent->ply < history->count && mover_after(history, sent->ply) == side &&
           read_typed_move(&record->rules, sent->move, &typed, &unheard) &&
           locate_place(&record->rules, &typed, (Perspective){.listener = side}, &place,
                        &unheard) &&
           place == history->moves[sent->ply];
}

static bool play(Hosted *game, Record *record, Side side, const SentMove *sent,
                 HttpError *http_error) {
    const Rules *rules = &record->rules;
    History *history = &record->history;
    if (game->outcome != ONGOING)
        return http_fail(http_error, STATUS_CONFLICT, GAME_OVER);
    if (sent->ply != history->count)
        return http_fail(http_error, STATUS_CONFLICT,
                         "That move is out of date: the game has had %d move%s, not %d.",
                         history->count, plural(history->count), sent->ply);
    if (side != game->to_move)
        return http_fail(http_error, STATUS_CONFLICT, "It is %s's turn.",
                         side_name(rules, game->to_move));
    Position position = record_position(record, history->count);
    Move move;
    if (!read_move(rules, &position, sent->move, (Perspective){.listener = side, .personal = true},
                   &move, &http_error->error))
        return http_fail_as(http_error, STATUS_ILLEGAL);
    history->moves[history->count++] = (uint16_t)move;
    position_play(rules, &position, move);
    return set_record(game, record, &position, http_error);
}

bool hosted_move(Hosted *game, Side side, const SentMove *sent, HttpError *http_error) {
    if (sent->taken_back != NOT_GIVEN && sent->taken_back != game->taken_back)
        return http_fail(http_error, STATUS_CONFLICT,
                         "That move is out of date: a move has been taken back since.");
    Record record;
    if (!hosted_read_record(game, &record, http_error))
        return false;
    bool played = was_played(&record, side, sent) || play(game, &record, side, sent, http_error);
    record_free(&record);
    return played;
}

bool hosted_resign(Hosted *game, Side side, HttpError *http_error) {
    Record record;
    if (!hosted_read_record(game, &record, http_error))
        return false;
    bool resigned = record.resigned == side;
    if (!resigned) {
        record.resigned = side;
        resigned = game->outcome == ONGOING ? hosted_set_record(game, &record, http_error)
                                            : http_fail(http_error, STATUS_CONFLICT, GAME_OVER);
    }
    record_free(&record);
    return resigned;
}
