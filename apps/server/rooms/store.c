#include "rooms/store.h"

#include <stdlib.h>

/* Members are found by their numbers, so those must be in order, and no fixture may have another.
 */
static bool is_valid(const Room *room) {
    bool valid = room->games_a_round > 0;
    for (int i = 0; i < room->member_count; i++)
        valid &= room->members[i].number == i + 1;
    for (int i = 0; i < room->fixture_count; i++) {
        const int *players = room->fixtures[i].players;
        valid &= players[0] != NO_MEMBER && players[0] <= room->member_count &&
                 players[1] <= room->member_count && room->fixtures[i].round <= room->round;
    }
    return valid && room->fixture_count <= room->round * MOST_PLAYERS;
}

static bool read_room(Database *database, const Digest *id, Room *room, HttpError *error) {
    int count;
    if (!database_select(database, ROOMS_TABLE, id, (RowArray){room, sizeof *room, 1}, &count,
                         error))
        return false;
    if (count == 0)
        return http_fail(error, STATUS_NOT_FOUND,
                         "No room has that code. Check it, or ask the host. A room is removed "
                         "after %d idle days.",
                         IDLE_ROOM_DAYS);
    if (room->record.failed || room->showing.failed)
        return http_out_of_memory(error);
    return database_select(database, MEMBERS_TABLE, id,
                           (RowArray){room->members, sizeof(Member), MOST_MEMBERS},
                           &room->member_count, error) &&
           database_select(database, FIXTURES_TABLE, id,
                           (RowArray){room->fixtures, sizeof(Fixture), MOST_FIXTURES},
                           &room->fixture_count, error) &&
           (is_valid(room) ||
            http_fail(error, STATUS_UNAVAILABLE, "The server's copy of this room is damaged."));
}

bool room_load(Database *database, const Digest *id, Room **room, HttpError *error) {
    *room = calloc(1, sizeof **room);
    if (*room ? read_room(database, id, *room, error) : http_out_of_memory(error))
        return true;
    room_free(*room);
    *room = NULL;
    return false;
}

bool room_save(Database *database, Room *room, HttpError *error) {
    if (!room->changed)
        return true;
    room->stamp = database_stamp(database);
    bool saved = database_put(database, ROOMS_TABLE, room, error);
    for (int i = 0; saved && i < room->member_count; i++)
        saved = !room->members[i].changed ||
                database_put(database, MEMBERS_TABLE, &room->members[i], error);
    for (int i = 0; saved && i < room->fixture_count; i++)
        saved = !room->fixtures[i].changed ||
                database_put(database, FIXTURES_TABLE, &room->fixtures[i], error);
    return saved;
}
