#include "rooms/files.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* A spreadsheet would take "=1+1" for a formula, "007" for a number and "TRUE" for a value, even in
 * quotes. After an apostrophe, all is text. */
static void write_name(const char *name, Text *csv) {
    bool is_plain = (isalpha((unsigned char)*name) || (unsigned char)*name > 0x7f) &&
                    strcasecmp(name, "true") != 0 && strcasecmp(name, "false") != 0;
    text_add(csv, is_plain ? "\"" : "\"'");
    for (; *name; name++)
        text_add_bytes(csv, *name == '"' ? "\"\"" : name, *name == '"' ? 2 : 1);
    text_add(csv, "\"");
}

void write_standings(const Room *room, Text *csv) {
    Placing scores[MOST_MEMBERS];
    int count = room_standings(room, scores);
    /* Excel needs the byte-order mark to read UTF-8. */
    text_add(csv, "\xef\xbb\xbf"
                  "Rank,Name,Points,Won,Drawn,Lost,Sat out\r\n");
    for (const Placing *score = scores; score < scores + count; score++) {
        text_addf(csv, "%d,", score->rank);
        write_name(member_numbered(room, score->number)->name.chars, csv);
        text_addf(csv, ",%g,%d,%d,%d,%d\r\n", score->half_points / 2.0, score->results[0],
                  score->results[1], score->results[2], score->byes);
    }
}

/* The players have the names that they have now, and one who was removed has none. */
static bool write_game(const Room *room, const Fixture *fixture, const ServerGame *game, Text *text,
                       HttpError *error) {
    Record record;
    if (!game_read_record(game, &record, error))
        return false;
    bool named = true;
    for (Side side = 2; named && side-- > 0;) {
        const Member *member = member_numbered(room, fixture->players[side]);
        named = member->standing == REMOVED ||
                record_name_player(&record, side, member->name.chars, &error->reason);
    }
    text_add(text, text->length ? "\n" : "");
    record_write_with(&record, short_printf("round: %d\n", fixture->round).chars, text);
    record_free(&record);
    return named || http_out_of_memory(error);
}

bool write_room_games(const Room *room, Database *database, Text *text, HttpError *error) {
    bool written = true;
    for (int i = 0; written && i < room->fixture_count; i++) {
        ServerGame game;
        /* A bye has no game, and in a room that is kept going, an early one may have expired. */
        written = database_load(database, &room->fixtures[i].game, &game, error)
                      ? write_game(room, &room->fixtures[i], &game, text, error)
                      : error->status == STATUS_NOT_FOUND;
        game_free(&game);
    }
    return written;
}
