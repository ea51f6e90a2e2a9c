/* Writes a game's state with its receipt, and checks the receipts that come back. */
#include "live/state.h"

#include "live/offers.h"

/* No game gets this far by play, and a count near INT_MAX could not be raised. */
enum { MOST_RESTORED_COUNT = 1000000 };

static ShortString key_hashes(const ServerGame *game) {
    return short_printf("%32s%32s", game->seats[0].key_hash.chars, game->seats[1].key_hash.chars);
}

/* Tells one pair of players from another, and gives away nothing of their keys. */
static Digest players_of_game(const ServerGame *game) {
    return digest_of(FOR_PLAYERS, key_hashes(game).chars);
}

/* A receipt is a MAC over a record, which lets a player put back moves that a restored database has
 * lost. Its key is both seats' key hashes: neither player knows the other's, and every backup has
 * both. */
static Digest receipt_of(const ServerGame *game) {
    ShortString key = key_hashes(game);
    Digest record = digest_of(FOR_RECEIPT, text_chars(&game->record));
    return digest_keyed(
        key.chars, short_printf("%s %d %s", game->id.chars, game->taken_back, record.chars).chars);
}

static bool is_further(const ServerGame *game, const ServerGame *than) {
    if (game->outcome != ONGOING || than->outcome != ONGOING)
        return than->outcome == ONGOING;
    return game->taken_back != than->taken_back ? game->taken_back > than->taken_back
                                                : game->ply > than->ply;
}

static bool restore_record(ServerGame *game, const ClientState *known, bool *proven,
                           HttpError *error) {
    Record record;
    if (!read_sent_record(known->record, &record, error))
        return false;
    ServerGame theirs = *game;
    theirs.record = (Text){0};
    theirs.taken_back = known->taken_back;
    bool written = game_set_record(&theirs, &record, error);
    Digest receipt = receipt_of(&theirs);
    *proven = written && digests_match(&receipt, &known->receipt);
    if (*proven && is_further(&theirs, game)) {
        game_free(game);
        *game = theirs;
    } else {
        game_free(&theirs);
    }
    return written;
}

static bool check_count(const char *field, int sent, int own, HttpError *error) {
    return sent <= own || sent <= MOST_RESTORED_COUNT ||
           http_fail(error, STATUS_BAD_REQUEST, "\"%s\" cannot be above %d.", field,
                     MOST_RESTORED_COUNT);
}

bool restore_game(ServerGame *game, const ClientState *known, const ServerSeat *seat, Side *side,
                  HttpError *error) {
    if (!check_count("revision", known->revision, game->revision, error) ||
        !check_count("taken_back", known->taken_back, game->taken_back, error))
        return false;
    bool is_behind = game->revision < known->revision;
    bool needs_seat = *side == NOBODY;
    if (needs_seat) {
        *side = game_empty_seat(game);
        if (*side == NOBODY)
            return http_fail(error, STATUS_FORBIDDEN, NO_SEAT);
        game->seats[*side] = *seat;
        game->revision++;
    }
    bool proven = false;
    if (known->record && !restore_record(game, known, &proven, error))
        return false;
    if (needs_seat && !proven)
        return http_fail(error, STATUS_FORBIDDEN, NO_SEAT);
    if (is_behind) {
        game->revision = known->revision;
        game_mark_changed(game);
    }
    return true;
}

static json_t *offer_json(const ServerGame *game, bool declined) {
    if (game->offer == NO_OFFER || game->declined != declined)
        return json_pack("n");
    return json_pack("{ss ss}", "kind", offer_id((OfferKind)game->offer), "side",
                     game_side_id(game, game->asker));
}

static int score(const ServerGame *game, Outcome outcome) {
    return game->earlier[outcome] + (game->outcome == outcome);
}

static json_t *clock_json(const ServerGame *game) {
    if (!has_clock(&game->clock))
        return json_pack("n");
    return json_pack("{sI sI}", game_side_id(game, 0), (json_int_t)game_time_left(game, 0),
                     game_side_id(game, 1), (json_int_t)game_time_left(game, 1));
}

static json_t *said_json(const ServerGame *game) {
    if (!game->greeting)
        return json_pack("n");
    return json_pack("{ss ss si}", "side", game_side_id(game, game->speaker), "phrase",
                     greeting_words[game->greeting], "revision", game->spoken);
}

json_t *state_json(const ServerGame *game, unsigned present) {
    const char *one = game_side_id(game, 0);
    const char *other = game_side_id(game, 1);
    const char *results[] = {one, other, [DRAWN] = "draw", [ONGOING] = NULL};
    const ServerSeat *seats = game->seats;
    for (Side side = 0; side < 2; side++)
        present |= (unsigned)is_computer(&seats[side]) << side;
    // clang-format off
    return json_pack(
        "{ss ss si ss? ss? s{ssss} si si s{sbsb} s{sbsb} so so s{sisisi} ss? so sb sb so sb ss ss}",
        "id", game->id.chars,
        "record", text_chars(&game->record),
        "ply", game->ply,
        "to_move", game->outcome == ONGOING ? game_side_id(game, game->to_move) : NULL,
        "result", results[game->outcome],
        "names", one, seats[0].name.chars, other, seats[1].name.chars,
        "revision", game->revision,
        "taken_back", game->taken_back,
        "seated", one, has_digest(&seats[0].key_hash), other, has_digest(&seats[1].key_hash),
        "present", one, (present & 1U) != 0, other, (present & 2U) != 0,
        "offer", offer_json(game, false),
        "declined", offer_json(game, true),
        "score", one, score(game, 0), other, score(game, 1), "draw", score(game, DRAWN),
        "next", has_digest(&game->next) ? game->next.chars : NULL,
        "clock", clock_json(game),
        "running", is_clock_running(game),
        "abandoned", is_abandoned(game),
        "said", said_json(game),
        "in_room", has_digest(&game->room),
        "players", players_of_game(game).chars,
        "receipt", receipt_of(game).chars);
    // clang-format on
}

json_t *gone_json(const Digest *id) {
    return json_pack("{ss sb}", "id", id->chars, "gone", true);
}
