/* Referees a live game: joining, moves, time and endings. */
#include "live/game.h"

#include <string.h>

#include "core/notation.h"
#include "record/read.h"

/* So that a person can see their own move first. */
enum { COMPUTER_PAUSE_MS = 400 };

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

static bool parse_stored(const char *text, Record *record, HttpError *error) {
    Error cause;
    if (!record_parse(text, record, NULL, &cause))
        return http_fail(error, STATUS_UNAVAILABLE,
                         "The server cannot read its record of this game. %s", cause.message);
    record_free(record);
    return true;
}

bool game_replay_record(const ServerGame *game, Record *record, HttpError *error) {
    return parse_stored(text_chars(&game->record), record, error);
}

bool game_read_record(const ServerGame *game, Record *record, HttpError *error) {
    const char *text = text_chars(&game->record);
    const char *gap = strstr(text, "\n\n");
    if (!gap || game->history.count != game->ply)
        return game_replay_record(game, record, error);
    Text headers = {0};
    text_add_bytes(&headers, text, (size_t)(gap + 1 - text));
    bool read =
        headers.failed ? http_out_of_memory(error) : parse_stored(headers.chars, record, error);
    text_free(&headers);
    for (int ply = 0; read && ply < game->ply; ply++) {
        if (game->history.moves[ply] >= record->rules.places)
            return game_replay_record(game, record, error);
        record->history.moves[record->history.count++] = game->history.moves[ply];
    }
    return read;
}

bool is_clock_running(const ServerGame *game) {
    return game->due && !is_computer(&game->seats[game->to_move]);
}

int64_t game_time_left(const ServerGame *game, Side side) {
    if (side != game->to_move || !is_clock_running(game))
        return game->clock.left[side];
    int64_t left = game->due - awake_ms();
    return left > 0 ? left : 0;
}

bool is_out_of_time(const ServerGame *game) {
    return is_clock_running(game) && game_time_left(game, game->to_move) == 0;
}

bool is_abandoned(const ServerGame *game) {
    return game->outcome == ONGOING && game_empty_seat(game) == NOBODY && !game->due &&
           game->idle_seconds >= (int64_t)ABSENT_DAYS * 24 * 60 * 60;
}

static int64_t next_due(const ServerGame *game) {
    if (game->outcome != ONGOING)
        return 0;
    if (is_computer(&game->seats[game->to_move]))
        return awake_ms() + COMPUTER_PAUSE_MS;
    return has_clock(&game->clock) && game->ply >= game->clock.timed_from
               ? awake_ms() + game->clock.left[game->to_move]
               : 0;
}

void game_mark_changed(ServerGame *game) {
    game->offer = NO_OFFER;
    game->declined = false;
    game->last_change = ++game->revision;
}

/* After the record's text has been written. */
static bool follow_record(ServerGame *game, const Record *record, const Position *latest,
                          HttpError *error) {
    game->clock.left[game->to_move] = game_time_left(game, game->to_move);
    game->game = record->rules.game;
    game->history = record->history;
    game->ply = record->history.count;
    game->to_move = latest->to_move;
    game->outcome = latest->outcome;
    game->due = next_due(game);
    game_mark_changed(game);
    return !game->record.failed || http_out_of_memory(error);
}

bool game_set_record(ServerGame *game, const Record *record, HttpError *error) {
    Position latest = record_position(record, record->history.count);
    text_clear(&game->record);
    record_write(record, &game->record);
    return follow_record(game, record, &latest, error);
}

bool game_start(ServerGame *game, const char *text, const char *side_name, Side *side,
                HttpError *error) {
    Record record;
    if (!read_sent_record(text, &record, error))
        return false;
    clock_reset(&game->clock, record.history.count);
    if (!game_set_record(game, &record, error))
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
    if (is_out_of_time(game))
        return http_fail(error, STATUS_CONFLICT, "Your time has run out.");
    Position position = position_before(rules, history, history->count);
    Move move;
    if (!read_move(rules, &position, sent->move, (Perspective){.listener = side, .personal = true},
                   &move, &error->reason))
        return http_fail_as(error, STATUS_UNPROCESSABLE);
    history->moves[history->count++] = (uint16_t)move;
    position_play(rules, &position, move);
    record_append_last_move(record, &game->record);
    int64_t increment = is_clock_running(game) ? 1000 * (int64_t)game->clock.increment : 0;
    bool followed = follow_record(game, record, &position, error);
    game->clock.left[side] += increment;
    return followed;
}

bool game_move(ServerGame *game, Side side, const SentMove *sent, HttpError *error) {
    if (sent->taken_back != NOT_GIVEN && sent->taken_back != game->taken_back)
        return http_fail(error, STATUS_CONFLICT,
                         "That move is out of date: a move has been taken back since.");
    Record record;
    return game_read_record(game, &record, error) &&
           (was_played(&record, side, sent) || play(game, &record, side, sent, error));
}

bool game_concede(ServerGame *game, Side side, Forfeit forfeit, HttpError *error) {
    Record record;
    if (!game_read_record(game, &record, error))
        return false;
    if (record.resigned == side)
        return true;
    if (game->outcome != ONGOING)
        return http_fail(error, STATUS_CONFLICT, GAME_OVER);
    record.resigned = side;
    record.forfeit = forfeit;
    return game_set_record(game, &record, error);
}

bool game_claim(ServerGame *game, Side side, HttpError *error) {
    if (game->outcome == ONGOING && (game->to_move == side || !is_abandoned(game)))
        return http_fail(error, STATUS_CONFLICT,
                         "A game can be ended only when the other player has left it for %d days, "
                         "on their turn.",
                         ABSENT_DAYS);
    return game_concede(game, other_side(side), FORFEIT_BY_ABSENCE, error);
}

/* The same again before the next move is a retry. */
void game_greet(ServerGame *game, Side side, Greeting greeting) {
    if (game->greeting == (int)greeting && game->speaker == side &&
        game->spoken > game->last_change)
        return;
    game->greeting = (int)greeting;
    game->speaker = side;
    game->spoken = ++game->revision;
}
