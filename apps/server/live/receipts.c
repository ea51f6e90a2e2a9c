#include "live/receipts.h"

/* No game gets this far by play, and a count near INT_MAX could not be raised. */
enum { MOST_RESTORED_COUNT = 1000000 };

static ShortString key_hashes(const Hosted *game) {
    return short_printf("%32s%32s", game->seats[0].key_hash.chars, game->seats[1].key_hash.chars);
}

Digest players_of_game(const Hosted *game) {
    return digest_of(FOR_PLAYERS, key_hashes(game).chars);
}

Digest receipt_of(const Hosted *game) {
    ShortString key = key_hashes(game);
    Digest record = digest_of(FOR_RECEIPT, text_chars(&game->record));
    return digest_keyed(
        key.chars, short_printf("%s %d %s", game->id.chars, game->taken_back, record.chars).chars);
}

static bool is_further(const Hosted *game, const Hosted *than) {
    if (game->outcome != ONGOING || than->outcome != ONGOING)
        return than->outcome == ONGOING;
    return game->taken_back != than->taken_back ? game->taken_back > than->taken_back
                                                : game->ply > than->ply;
}

static bool restore_record(Hosted *game, const Heard *heard, bool *proven, HttpError *http_error) {
    Record record;
    if (!read_sent_record(heard->record, &record, http_error))
        return false;
    Hosted theirs = *game;
    theirs.record = (Text){0};
    theirs.taken_back = heard->taken_back;
    bool written = hosted_set_record(&theirs, &record, http_error);
    Digest receipt = receipt_of(&theirs);
    *proven = written && digests_match(&receipt, &heard->receipt);
    if (*proven && is_further(&theirs, game)) {
        hosted_free(game);
        *game = theirs;
    } else {
        hosted_free(&theirs);
    }
    return written;
}

static bool check_count(const char *field, int sent, int own, HttpError *http_error) {
    return sent <= own || sent <= MOST_RESTORED_COUNT ||
           http_fail(http_error, STATUS_UNREADABLE, "\"%s\" cannot be above %d.", field,
                     MOST_RESTORED_COUNT);
}

bool restore_game(Hosted *game, const Heard *heard, const HostedSeat *seat, Side *side,
                  HttpError *http_error) {
    if (!check_count("revision", heard->revision, game->revision, http_error) ||
        !check_count("taken_back", heard->taken_back, game->taken_back, http_error))
        return false;
    bool is_behind = game->revision < heard->revision;
    bool needs_seat = *side == NOBODY;
    if (needs_seat) {
        *side = hosted_free_seat(game);
        if (*side == NOBODY)
            return http_fail(http_error, STATUS_FORBIDDEN, NO_SEAT);
        game->seats[*side] = *seat;
        game->revision++;
    }
    bool proven = false;
    if (heard->record && !restore_record(game, heard, &proven, http_error))
        return false;
    if (needs_seat && !proven)
        return http_fail(http_error, STATUS_FORBIDDEN, NO_SEAT);
    if (is_behind) {
        game->revision = heard->revision;
        hosted_turn(game);
    }
    return true;
}
