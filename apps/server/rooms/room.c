#include "rooms/room.h"

#include <ctype.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "core/unicode.h"

void room_free(Room *room) {
    if (!room)
        return;
    text_free(&room->record);
    text_free(&room->showing);
    free(room);
}

Digest room_id_of(const char *code) {
    ShortString upper = short_printf("%s", code);
    for (char *at = upper.chars; *at; at++)
        *at = (char)toupper((unsigned char)*at);
    return digest_of(FOR_ROOM, upper.chars);
}

void room_draw_code(Room *room) {
    /* None looks like another from the back of a class, and with no vowels they spell nothing. */
    static const char characters[] = "34679BCDFGHJKMNPQRSTVWXYZ";
    for (int i = 0; i < CODE_LENGTH; i++)
        room->code[i] = characters[randombytes_uniform(sizeof characters - 1)];
    room->id = room_id_of(room->code);
}

void room_mark_changed(Room *room) {
    room->revision += !room->changed;
    room->changed = true;
}

int room_number_of(const Room *room, const Digest *key_hash) {
    int number = room->member_count;
    while (number > NO_MEMBER && !digests_match(&member_numbered(room, number)->key_hash, key_hash))
        number--;
    return number;
}

bool room_admits(const Room *room, const Digest *key_hash) {
    int number = room_number_of(room, key_hash);
    return digests_match(&room->host_hash, key_hash) ||
           (number && member_numbered(room, number)->standing == PLAYING);
}

Member *member_to_change(Room *room, int number) {
    room_mark_changed(room);
    room->members[number - 1].changed = true;
    return &room->members[number - 1];
}

static bool is_name_taken(const Room *room, int number, ShortString name) {
    simplify(name.chars);
    for (const Member *other = room->members; other < room->members + room->member_count; other++) {
        ShortString theirs = other->name;
        simplify(theirs.chars);
        if (other->number != number && other->standing != REMOVED && same(name.chars, theirs.chars))
            return true;
    }
    return false;
}

void room_rename(Room *room, int number, ShortString name) {
    ShortString unique = name;
    for (int copy = 2; is_name_taken(room, number, unique); copy++)
        unique = short_printf("%s %d", name.chars, copy);
    member_to_change(room, number)->name = unique;
}

static bool check_space(const Room *room, bool for_computer, HttpError *error) {
    int players = 0;
    int computers = 0;
    for (const Member *member = room->members; member < room->members + room->member_count;
         member++) {
        players += member->standing == PLAYING;
        computers += member->standing == PLAYING && member->level.chars[0];
    }
    if (for_computer && computers >= MOST_COMPUTERS)
        return http_fail(error, STATUS_CONFLICT, "A room can have at most %d computer players.",
                         MOST_COMPUTERS);
    return players < MOST_PLAYERS ||
           http_fail(error, STATUS_CONFLICT, "This room is full: it has %d players.", MOST_PLAYERS);
}

bool room_add_member(Room *room, Member member, HttpError *error) {
    if (!check_space(room, member.level.chars[0], error))
        return false;
    if (room->member_count == MOST_MEMBERS)
        return http_fail(error, STATUS_CONFLICT,
                         "This room has had %d people in all, which is the limit. Open a new one.",
                         MOST_MEMBERS);
    member.room = room->id;
    member.number = room->member_count + 1;
    room->members[room->member_count++] = member;
    room_rename(room, member.number, member.name);
    return true;
}

bool room_readmit(Room *room, int number, HttpError *error) {
    if (!check_space(room, false, error))
        return false;
    member_to_change(room, number)->standing = PLAYING;
    return true;
}

const Fixture *latest_fixture(const Room *room, int number) {
    for (int i = room->fixture_count - 1; i >= 0 && room->fixtures[i].round == room->round; i--)
        if (room->fixtures[i].players[0] == number || room->fixtures[i].players[1] == number)
            return &room->fixtures[i];
    return NULL;
}

static int by_points(const void *first, const void *second) {
    const Placing *one = first;
    const Placing *another = second;
    return one->half_points != another->half_points ? another->half_points - one->half_points
                                                    : one->number - another->number;
}

static void add_fixture(const Room *room, const Fixture *fixture, Placing *scores) {
    if (fixture->players[1] == NO_MEMBER) {
        scores[fixture->players[0] - 1].byes++;
        scores[fixture->players[0] - 1].half_points += 2 * room->games_a_round;
        return;
    }
    for (Side side = 0; side < 2 && fixture->outcome != ONGOING; side++) {
        int half_points = fixture->outcome == DRAWN ? 1 : fixture->outcome == side ? 2 : 0;
        scores[fixture->players[side] - 1].half_points += half_points;
        scores[fixture->players[side] - 1].results[2 - half_points]++;
    }
}

int room_standings(const Room *room, Placing scores[MOST_MEMBERS]) {
    int count = 0;
    for (int i = 0; i < room->member_count; i++)
        scores[i] = (Placing){.number = i + 1};
    for (int i = 0; i < room->fixture_count; i++)
        add_fixture(room, &room->fixtures[i], scores);
    for (int i = 0; i < room->member_count; i++)
        if (room->members[i].standing != REMOVED)
            scores[count++] = scores[i];
    qsort(scores, (size_t)count, sizeof *scores, by_points);
    for (int i = 0; i < count; i++)
        scores[i].rank = i > 0 && scores[i].half_points == scores[i - 1].half_points
                             ? scores[i - 1].rank
                             : i + 1;
    return count;
}
