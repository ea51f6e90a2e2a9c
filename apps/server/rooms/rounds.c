#include "rooms/rounds.h"

#include <sodium.h>
#include <stdlib.h>

bool check_next_round(const Room *room, int *games, HttpError *error) {
    int players = 0;
    int unfinished = 0;
    for (int i = 0; i < room->member_count; i++)
        players += room->members[i].standing == PLAYING;
    for (int i = 0; i < room->fixture_count; i++)
        unfinished += room->fixtures[i].outcome == ONGOING;
    *games = players / 2;
    if (unfinished > 0)
        return http_fail(error, STATUS_CONFLICT, "Round %d has %d game%s still to finish.",
                         room->round, unfinished, plural(unfinished));
    if (room->round >= (room->rounds ? room->rounds : MOST_ROUNDS))
        return http_fail(error, STATUS_CONFLICT, "This room has had its %d round%s.", room->round,
                         plural(room->round));
    return players >= 2 || http_fail(error, STATUS_CONFLICT, "A round needs two players or more.");
}

static Fixture *add_fixture(Room *room, int player_0, int player_1, Outcome outcome) {
    Fixture *fixture = &room->fixtures[room->fixture_count++];
    *fixture = (Fixture){room->id,           room->fixture_count,
                         room->round,        .players = {player_0, player_1},
                         .outcome = outcome, .changed = true};
    return fixture;
}

static bool start_game(Room *room, int player_0, int player_1, Database *database,
                       HttpError *error) {
    Fixture *fixture = add_fixture(room, player_0, player_1, ONGOING);
    ServerGame game = {.id = digest_random(), .room = room->id, .clock.increment = room->increment};
    for (Side side = 0; side < 2; side++) {
        const Member *member = member_numbered(room, fixture->players[side]);
        game.seats[side] = (ServerSeat){member->key_hash, member->name, .level = member->level};
        game.clock.seconds[side] = room->seconds ? room->seconds + member->extra : 0;
    }
    fixture->game = game.id;
    Side unused;
    bool started = game_start(&game, text_chars(&room->record), NULL, &unused, error) &&
                   database_add(database, &game, error);
    game_free(&game);
    return started;
}

/* The best first, and equals in a random order. Returns how many there are. */
static int rank_players(const Room *room, Placing *ranked) {
    int listed = room_standings(room, ranked);
    int count = 0;
    for (int i = 0, first_equal = 0; i < listed; i++) {
        Placing score = ranked[i];
        if (member_numbered(room, score.number)->standing != PLAYING)
            continue;
        if (count == 0 || ranked[first_equal].rank != score.rank)
            first_equal = count;
        int place = first_equal + (int)randombytes_uniform((uint32_t)(count - first_equal + 1));
        ranked[count++] = ranked[place];
        ranked[place] = score;
    }
    return count;
}

static void recall_rounds(const Room *room, const Placing *ranked, Side starter,
                          Entrants *entrants) {
    int places[MOST_MEMBERS + 1] = {0}; /* from 1, by a member's number */
    for (int i = 0; i < entrants->count; i++) {
        places[ranked[i].number] = i + 1;
        entrants->byes[i] = ranked[i].byes;
    }
    for (const Fixture *fixture = room->fixtures; fixture < room->fixtures + room->fixture_count;
         fixture++) {
        for (Side side = 0; side < 2 && has_digest(&fixture->game); side++) {
            int own = places[fixture->players[side]] - 1;
            int other = places[fixture->players[other_side(side)]] - 1;
            if (own < 0)
                continue;
            entrants->games_played[own]++;
            entrants->starts_ahead[own] += side == starter ? 1 : -1;
            if (other >= 0)
                entrants->meetings[own][other]++;
        }
    }
}

bool start_round(Room *room, Database *database, HttpError *error) {
    Record record;
    if (!read_sent_record(text_chars(&room->record), &record, error))
        return false;
    Side starter = mover_after(&record.history, record.history.count);
    Placing ranked[MOST_MEMBERS];
    Entrants entrants = {.count = rank_players(room, ranked)};
    Pair pairs[MOST_PLAYERS];
    recall_rounds(room, ranked, starter, &entrants);
    int count = pair_round(&entrants, pairs);
    room->round++;
    text_clear(&room->showing);
    room_mark_changed(room);
    for (const Pair *pair = pairs; pair < pairs + count; pair++) {
        int players[2] = {ranked[pair->starter].number,
                          pair->other == SITS_OUT ? NO_MEMBER : ranked[pair->other].number};
        if (pair->other == SITS_OUT)
            add_fixture(room, players[0], NO_MEMBER, 0);
        else if (!start_game(room, players[starter == 1], players[starter == 0], database, error))
            return false;
    }
    return true;
}

static int count_games_of(const Room *room, int round, int number) {
    int count = 0;
    for (const Fixture *fixture = room->fixtures; fixture < room->fixtures + room->fixture_count;
         fixture++)
        count += fixture->round == round &&
                 (fixture->players[0] == number || fixture->players[1] == number);
    return count;
}

bool take_result(Room *room, const ServerGame *game, Database *database, HttpError *error) {
    Fixture *fixture = room->fixtures;
    const Fixture *end = fixture + room->fixture_count;
    while (fixture < end && !same(fixture->game.chars, game->id.chars))
        fixture++;
    if (fixture == end || fixture->outcome != ONGOING)
        return true;
    fixture->outcome = game->outcome;
    fixture->changed = true;
    room_mark_changed(room);
    const int *players = fixture->players;
    if (count_games_of(room, fixture->round, players[0]) >= room->games_a_round)
        return true;
    bool stays[2] = {member_numbered(room, players[0])->standing == PLAYING,
                     member_numbered(room, players[1])->standing == PLAYING};
    if (stays[0] != stays[1])
        add_fixture(room, players[0], players[1], stays[0] ? 0 : 1);
    return !stays[0] || !stays[1] || start_game(room, players[1], players[0], database, error);
}
