/* The load benchmark's side of the live API: a server that it starts, and blocking connections to
 * it on loopback. Anything unexpected ends the benchmark. */
#pragma once

#include <sys/types.h>

#include "bench.h"

typedef struct {
    pid_t process;
    int port;
} Host;

Host host_start(const char *data);
void host_stop(const Host *host);
double host_cpu_seconds(const Host *host);
double host_kibibytes(const Host *host);

/* A game with both seats taken, and each player's stream. */
typedef struct {
    ShortString id;
    ShortString keys[2];
    int streams[2];
} Table;

int connect_to(const Host *host);

/* Side 0 must be the one to move. */
Table table_start(int connection, const char *record);
void table_follow(Table *table, const Host *host);
void table_leave(const Table *table);

/* Fills a room and starts its first round. Each player follows the room and their game. Returns
 * the host's stream, which follows every game. */
int room_start(const Host *host, int connection, const char *record, Table *tables, int count);

/* Random moves that do not end the game. */
void make_script(const char *headers, ShortString *moves, int plies);

void send_resignation(int connection, const Table *table);
void send_move(int connection, const Table *table, int ply, const char *move);

/* Reads until a reply, or an event, has given the state at this ply. */
void await_reply(int connection, int ply);
void await_event(int stream, int ply);

void report_time(const char *figure, double seconds, const char *baseline_is, double baseline);

/* rooms.c: it keeps its files in the current folder. */
void bench_rooms(void);
