#include "rooms/view.h"

#include "core/notation.h"

/* Takes over both. */
static json_t *appended(json_t *list, json_t *item) {
    if (json_array_append_new(list, item) == 0)
        return list;
    json_decref(list);
    return NULL;
}

static json_t *number_or_null(int number) {
    return number ? json_pack("i", number) : json_pack("n");
}

static json_t *players_json(const Room *room) {
    Placing scores[MOST_MEMBERS];
    int count = room_standings(room, scores);
    json_t *players = json_array();
    for (const Placing *score = scores; score < scores + count; score++) {
        const Member *member = member_numbered(room, score->number);
        json_t *points = score->half_points % 2 ? json_pack("f", score->half_points / 2.0)
                                                : json_pack("i", score->half_points / 2);
        // clang-format off
        players = appended(players, json_pack(
            "{si ss so si ss? si sb}",
            "number", member->number,
            "name", member->name.chars,
            "points", points,
            "rank", score->rank,
            "level", member->level.chars[0] ? member->level.chars : NULL,
            "extra", member->extra,
            "left", member->standing == LEFT));
        // clang-format on
    }
    return players;
}

static json_t *pairing_json(const Fixture *fixture) {
    const int *players = fixture->players;
    return json_pack(
        "{ss s[ii] sb so}", "id", fixture->game.chars, "players", players[0], players[1], "over",
        fixture->outcome != ONGOING, "winner",
        number_or_null(fixture->outcome < DRAWN ? players[fixture->outcome] : NO_MEMBER));
}

json_t *room_json(const Room *room) {
    json_t *games = json_array();
    json_t *pairings = json_array();
    int sitting_out = NO_MEMBER;
    for (const Fixture *fixture = room->fixtures; fixture < room->fixtures + room->fixture_count;
         fixture++) {
        if (fixture->round == room->round && fixture->players[1] == NO_MEMBER)
            sitting_out = fixture->players[0];
        if (fixture->round != room->round || !has_digest(&fixture->game))
            continue;
        games = appended(games, json_pack("s", fixture->game.chars));
        pairings = appended(pairings, pairing_json(fixture));
    }
    json_t *clock =
        room->seconds ? json_pack("{si si}", "seconds", room->seconds, "increment", room->increment)
                      : json_pack("n");
    json_t *showing = room->showing.length ? json_pack("{ss si}", "link", room->showing.chars,
                                                       "revision", room->shown)
                                           : json_pack("n");
    // clang-format off
    return json_pack(
        "{ss ss si ss so si so si sb so so so so so}",
        "id", room->id.chars,
        "code", room->code,
        "revision", room->revision,
        "record", text_chars(&room->record),
        "rounds", number_or_null(room->rounds),
        "games_a_round", room->games_a_round,
        "clock", clock,
        "round", room->round,
        "locked", room->locked,
        "showing", showing,
        "players", players_json(room),
        "games", games,
        "pairings", pairings,
        "sitting_out", number_or_null(sitting_out));
    // clang-format on
}

static json_t *yours_json(const Room *room, int number) {
    const Fixture *fixture = latest_fixture(room, number);
    if (!fixture || !has_digest(&fixture->game))
        return json_pack("n");
    return json_pack("{ss ss}", "id", fixture->game.chars, "side",
                     room->game->mechanics->notation->side_ids[fixture->players[1] == number]);
}

json_t *room_json_for(const Room *room, const Digest *key_hash) {
    int number = room_number_of(room, key_hash);
    json_t *json = room_json(room);
    json_t *own = json_pack("{sb so so}", "host", digests_match(&room->host_hash, key_hash), "you",
                            number_or_null(number), "yours",
                            number ? yours_json(room, number) : json_pack("n"));
    if (json_object_update_new(json, own) == 0)
        return json;
    json_decref(json);
    return NULL;
}
