/* The live server under load, beside itself with few streams and beside SQLite alone. The three
 * take turns, round by round, so that a busy moment costs them alike. */
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "live_client.h"

enum {
    TABLES = 50,
    QUIET_TABLES = 5000 - TABLES,
    PLIES = 24,
    ROUNDS = 10,
    MOVES = ROUNDS * TABLES * PLIES,
    LONG_PLIES = 1000,
    LATE_PLIES = 100,
};

#define USUAL_GAME "game: crossways\nsize: 5\n"
#define LARGEST_GAME "game: crossways\nsize: 25\n"

typedef struct {
    double delays[MOVES];
    int count;
    double seconds;
    double cpu_seconds;
    double together_seconds;
} Tally;

/* Returns the delay until the opponent hears of it. */
static double play_alone(int connection, const Table *table, int ply, const ShortString *script) {
    double sent = now();
    send_move(connection, table, ply, script[ply].chars);
    await_event(table->streams[1 - ply % 2], ply + 1);
    double delay = now() - sent;
    await_event(table->streams[ply % 2], ply + 1);
    await_reply(connection, ply + 1);
    return delay;
}

static void play_together(const int *connections, const Table *tables, int ply,
                          const ShortString *script) {
    for (int i = 0; i < TABLES; i++)
        send_move(connections[i], &tables[i], ply, script[ply].chars);
    for (int i = 0; i < TABLES; i++) {
        await_reply(connections[i], ply + 1);
        await_event(tables[i].streams[0], ply + 1);
        await_event(tables[i].streams[1], ply + 1);
    }
}

static void play_round(const Host *host, const ShortString *script, bool together, Tally *tally) {
    int connections[TABLES];
    Table tables[TABLES];
    for (int i = 0; i < TABLES; i++) {
        connections[i] = connect_to(host);
        tables[i] = table_start(connections[i], USUAL_GAME);
        table_follow(&tables[i], host);
    }
    double began = now();
    double cpu_before = host_cpu_seconds(host);
    for (int ply = 0; ply < PLIES; ply++) {
        if (together)
            play_together(connections, tables, ply, script);
        for (int i = 0; i < TABLES && !together; i++)
            tally->delays[tally->count++] = play_alone(connections[i], &tables[i], ply, script);
    }
    *(together ? &tally->together_seconds : &tally->seconds) += now() - began;
    tally->cpu_seconds += together ? 0 : host_cpu_seconds(host) - cpu_before;
    for (int i = 0; i < TABLES; i++) {
        close(connections[i]);
        table_leave(&tables[i]);
    }
}

static void commit_round(sqlite3 *sqlite, const ShortString *script, Tally *tally) {
    sqlite3_stmt *update;
    require(sqlite3_prepare_v2(sqlite, "UPDATE games SET record = ? WHERE rowid = ?", -1, &update,
                               NULL) == SQLITE_OK,
            "SQLite failed");
    Text record = {0};
    text_add(&record, USUAL_GAME);
    double began = now();
    for (int ply = 0; ply < PLIES; ply++) {
        text_addf(&record, " %s", script[ply].chars);
        for (int i = 1; i <= TABLES; i++) {
            double start = now();
            sqlite3_bind_text(update, 1, record.chars, -1, SQLITE_STATIC);
            sqlite3_bind_int(update, 2, i);
            require(sqlite3_step(update) == SQLITE_DONE && sqlite3_changes(sqlite) == 1,
                    "SQLite failed");
            sqlite3_reset(update);
            tally->delays[tally->count++] = now() - start;
        }
    }
    tally->seconds += now() - began;
    text_free(&record);
    sqlite3_finalize(update);
}

static sqlite3 *open_bare(const char *path) {
    sqlite3 *sqlite;
    require(sqlite3_open(path, &sqlite) == SQLITE_OK &&
                sqlite3_exec(sqlite,
                             "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
                             "CREATE TABLE games (record TEXT)",
                             NULL, NULL, NULL) == SQLITE_OK,
            "SQLite failed");
    for (int i = 0; i < TABLES; i++)
        sqlite3_exec(sqlite, "INSERT INTO games VALUES ('')", NULL, NULL, NULL);
    return sqlite;
}

/* Their streams stay open to the end. Returns the memory that each took, in KiB. */
static double open_quiet_tables(const Host *host) {
    static Table tables[QUIET_TABLES];
    int connection = connect_to(host);
    for (int i = 0; i < QUIET_TABLES; i++)
        tables[i] = table_start(connection, USUAL_GAME);
    close(connection);
    double before = host_kibibytes(host);
    for (int i = 0; i < QUIET_TABLES; i++)
        table_follow(&tables[i], host);
    return (host_kibibytes(host) - before) / (2 * QUIET_TABLES);
}

/* The first and the last moves of some long games. */
static void time_long_game(const Host *host, double *early, double *late) {
    static ShortString script[LONG_PLIES];
    make_script(LARGEST_GAME, script, LONG_PLIES);
    int connection = connect_to(host);
    *early = *late = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Table table = table_start(connection, LARGEST_GAME);
        table_follow(&table, host);
        for (int ply = 0; ply < LONG_PLIES; ply++) {
            double before = host_cpu_seconds(host);
            play_alone(connection, &table, ply, script);
            double share = (host_cpu_seconds(host) - before) / (ROUNDS * LATE_PLIES);
            *early += ply < LATE_PLIES ? share : 0;
            *late += ply >= LONG_PLIES - LATE_PLIES ? share : 0;
        }
        table_leave(&table);
    }
}

static int compare_delays(const void *one, const void *another) {
    return (*(const double *)one > *(const double *)another) -
           (*(const double *)one < *(const double *)another);
}

static double percentile(Tally *tally, int percent) {
    qsort(tally->delays, MOVES, sizeof *tally->delays, compare_delays);
    return tally->delays[MOVES * percent / 100];
}

static void report_rate(const char *figure, double seconds, double baseline) {
    printf("| %s | %.0f | Bare commits: %.0f | %.2f |\n", figure, MOVES / seconds, MOVES / baseline,
           baseline / seconds);
}

int main(void) {
    static Tally few;
    static Tally many;
    static Tally bare;
    struct rlimit files;
    require(getrlimit(RLIMIT_NOFILE, &files) == 0 &&
                setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max}) == 0,
            "the limit on open files cannot be raised");
    /* Not in /tmp, which may be in memory. */
    char folder[] = SCRATCH "/live-XXXXXX";
    require(mkdtemp(folder) && chdir(folder) == 0, "no temporary folder");
    ShortString script[PLIES];
    make_script(USUAL_GAME, script, PLIES);
    Host calm = host_start("calm.db");
    Host crowded = host_start("crowded.db");
    sqlite3 *sqlite = open_bare("bare.db");
    double stream_kibibytes = open_quiet_tables(&crowded);
    for (int round = 0; round < ROUNDS; round++) {
        play_round(&calm, script, false, &few);
        play_round(&crowded, script, false, &many);
        commit_round(sqlite, script, &bare);
        play_round(&crowded, script, true, &many);
    }
    double early_move;
    double late_move;
    time_long_game(&crowded, &early_move, &late_move);
    host_stop(&calm);
    host_stop(&crowded);
    sqlite3_close(sqlite);
    require(unlink("calm.db") == 0 && unlink("crowded.db") == 0 && unlink("bare.db") == 0,
            "a database cannot be removed");

    puts("| With 10,000 streams open | Measured | Baseline | Ratio |\n|---|---|---|---|");
    report_time("Processor time for a move", many.cpu_seconds / MOVES, "With 100 streams",
                few.cpu_seconds / MOVES);
    report_time("The same, 1,000 moves into size 25", late_move, "Its first 100 moves", early_move);
    report_rate("Moves a second, one at a time", many.seconds, bare.seconds);
    report_rate("Moves a second, 50 at once", many.together_seconds, bare.seconds);
    report_time("Move to event, median", percentile(&many, 50), "A bare commit",
                percentile(&bare, 50));
    report_time("Move to event, 99th percentile", percentile(&many, 99), "A bare commit",
                percentile(&bare, 99));
    printf("| Memory for a stream | %.1f KiB | | |\n", stream_kibibytes);
    bench_rooms();
    require(rmdir(folder) == 0, "the temporary folder cannot be removed");
    return 0;
}
