#include "store/room.h"

#include <string.h>

#include "core/typed.h"

/* The whole number that a value starts with, or 0. */
static int number_in(const char *value) {
    int number = 0;
    scan_number(&value, &number);
    return number;
}

/* For a name such as "players.3.rank": gives the field, and counts the item. */
static const char *field_of(const char *name, const char *list, int most, int *index, int *count) {
    if (!starts_with(name, list))
        return NULL;
    name += strlen(list);
    *index = number_in(name);
    if (*index >= most || !strchr(name, '.'))
        return NULL;
    *count = *index < *count ? *count : *index + 1;
    return strchr(name, '.') + 1;
}

static void read_player(const char *field, const char *value, RoomPlayer *player) {
    if (same(field, "number"))
        player->number = number_in(value);
    if (same(field, "name"))
        player->name = short_printf("%s", value);
    if (same(field, "points"))
        player->half_points = 2 * number_in(value) + (strchr(value, '.') != NULL);
    if (same(field, "rank"))
        player->rank = number_in(value);
    if (same(field, "extra"))
        player->extra = number_in(value);
    player->is_computer |= same(field, "level");
    player->left |= same(field, "left") && same(value, "true");
}

static void read_pairing(const char *field, const char *value, RoomPairing *pairing) {
    if (same(field, "id"))
        pairing->id = token_from(value);
    if (starts_with(field, "players."))
        pairing->players[same(field, "players.1")] = number_in(value);
    if (same(field, "winner"))
        pairing->winner = number_in(value);
    pairing->over |= same(field, "over") && same(value, "true");
}

bool read_room(ArgumentList message, RoomState *room, Error *error) {
    memset(room, 0, sizeof *room);
    if (!record_parse(argument_text(message, "record"), &room->record, NULL, error))
        return false;
    record_free(&room->record);
    room->revision = number_in(argument_text(message, "revision"));
    room->round = number_in(argument_text(message, "round"));
    room->rounds = number_in(argument_text(message, "rounds"));
    room->games_a_round = number_in(argument_text(message, "games_a_round"));
    room->seconds = number_in(argument_text(message, "clock.seconds"));
    room->increment = number_in(argument_text(message, "clock.increment"));
    room->sitting_out = number_in(argument_text(message, "sitting_out"));
    room->locked = argument_flag(message, "locked");
    room->you = number_in(argument_text(message, "you"));
    room->is_host = argument_flag(message, "host");
    for (const char *name, *value, *field; next_argument(&message, &name, &value);) {
        int index;
        if ((field = field_of(name, "players.", MOST_LISTED_PLAYERS, &index, &room->player_count)))
            read_player(field, value, &room->players[index]);
        if ((field =
                 field_of(name, "pairings.", MOST_LISTED_PAIRINGS, &index, &room->pairing_count)))
            read_pairing(field, value, &room->pairings[index]);
    }
    return true;
}

const char *name_in_room(const RoomState *room, int number) {
    for (int i = 0; i < room->player_count; i++)
        if (room->players[i].number == number)
            return room->players[i].name.chars;
    return "";
}

const RoomPairing *latest_pairing(const RoomState *room, int number) {
    for (int i = room->pairing_count - 1; i >= 0; i--)
        if (room->pairings[i].players[0] == number || room->pairings[i].players[1] == number)
            return &room->pairings[i];
    return NULL;
}

int count_present(const RoomState *room) {
    int count = 0;
    for (int i = 0; i < room->player_count; i++)
        count += !room->players[i].left;
    return count;
}

int count_unfinished(const RoomState *room) {
    int count = 0;
    for (int i = 0; i < room->pairing_count; i++)
        count += !room->pairings[i].over;
    return count;
}
