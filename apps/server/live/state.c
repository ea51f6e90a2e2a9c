#include "live/state.h"

#include "live/offers.h"
#include "live/receipts.h"

static json_t *offer_json(const Hosted *game, bool declined) {
    if (game->offer == NO_OFFER || game->declined != declined)
        return json_pack("n");
    return json_pack("{ss ss}", "kind", offer_id((OfferKind)game->offer), "side",
                     hosted_side_id(game, game->asker));
}

static int score(const Hosted *game, Outcome outcome) {
    return game->earlier[outcome] + (game->outcome == outcome);
}

json_t *state_json(const Hosted *game, unsigned present) {
    const char *one = hosted_side_id(game, 0);
    const char *other = hosted_side_id(game, 1);
    const char *results[] = {one, other, [DRAWN] = "draw", [ONGOING] = NULL};
    const HostedSeat *seats = game->seats;
    // clang-format off
    return json_pack(
        "{ss ss si ss? ss? s{ssss} si si s{sbsb} s{sbsb} so so s{sisisi} ss? ss ss}",
        "id", game->id.chars,
        "record", text_chars(&game->record),
        "ply", game->ply,
        "to_move", game->outcome == ONGOING ? hosted_side_id(game, game->to_move) : NULL,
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
        "players", players_of_game(game).chars,
        "receipt", receipt_of(game).chars);
    // clang-format on
}

json_t *gone_json(const Digest *id) {
    return json_pack("{ss sb}", "id", id->chars, "gone", true);
}
