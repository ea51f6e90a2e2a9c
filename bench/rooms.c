/* A move in one of 100 full rooms, beside one in as many games outside any. The two servers take
 * turns, ply by ply, so that a busy moment costs them alike. */
#include <stdio.h>
#include <unistd.h>

#include "live_client.h"

enum { ROOMS = 100, PLAYERS = 30, BOARDS = PLAYERS / 2, PLIES = 24 };

#define GAME "game: crossways\nsize: 5\n"

typedef struct {
    Table tables[BOARDS];
    int host_stream; /* -1 outside a room */
} Class;

static void seat_class(Class *class, const Host *host, int connection, bool in_room) {
    class->host_stream = in_room ? room_start(host, connection, GAME, class->tables, BOARDS) : -1;
    for (int i = 0; i < BOARDS && !in_room; i++) {
        class->tables[i] = table_start(connection, GAME);
        table_follow(&class->tables[i], host);
    }
}

/* After the script, each game is resigned, which in a room tells every member the standings. */
static double cpu_for_ply(const Host *host, const Class *classes, int ply,
                          const ShortString *script) {
    int connection = connect_to(host);
    double before = host_cpu_seconds(host);
    for (const Class *class = classes; class < classes + ROOMS; class ++) {
        for (const Table *table = class->tables; table < class->tables + BOARDS; table++) {
            if (ply == PLIES) {
                send_resignation(connection, table);
                await_reply(connection, ply);
                continue;
            }
            send_move(connection, table, ply, script[ply].chars);
            await_event(table->streams[0], ply + 1);
            await_event(table->streams[1], ply + 1);
            if (class->host_stream >= 0)
                await_event(class->host_stream, ply + 1);
            await_reply(connection, ply + 1);
        }
    }
    double seconds = host_cpu_seconds(host) - before;
    close(connection);
    return seconds;
}

void bench_rooms(void) {
    static Class classes[2][ROOMS];
    static const char *const files[] = {"apart.db", "rooms.db"};
    ShortString script[PLIES];
    Host hosts[2];
    double moving[2] = {0};
    double ending[2];
    make_script(GAME, script, PLIES);
    for (int in_room = 0; in_room < 2; in_room++) {
        hosts[in_room] = host_start(files[in_room]);
        int connection = connect_to(&hosts[in_room]);
        for (int i = 0; i < ROOMS; i++)
            seat_class(&classes[in_room][i], &hosts[in_room], connection, in_room);
        close(connection);
    }
    for (int turn = 0; turn < 2 * PLIES; turn++)
        moving[turn % 2] += cpu_for_ply(&hosts[turn % 2], classes[turn % 2], turn / 2, script);
    for (int in_room = 0; in_room < 2; in_room++) {
        ending[in_room] = cpu_for_ply(&hosts[in_room], classes[in_room], PLIES, script);
        host_stop(&hosts[in_room]);
        require(unlink(files[in_room]) == 0, "a database cannot be removed");
    }
    double moves = ROOMS * BOARDS * PLIES;
    puts("\n| With 100 rooms of 30, each host watching | Measured | Baseline | Ratio "
         "|\n|---|---|---|---|");
    report_time("Processor time for a move", moving[1] / moves, "Outside a room",
                moving[0] / moves);
    report_time("The same, with its share of the game's ending", (moving[1] + ending[1]) / moves,
                "Outside a room", (moving[0] + ending[0]) / moves);
}
