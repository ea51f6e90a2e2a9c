/* Starts a server, and plays on it over raw sockets. */
#include "live_client.h"

#include <arpa/inet.h>
#include <jansson.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "core/notation.h"
#include "core/random.h"

/* About what a browser sends, since a stream's memory could depend on it. */
#define USUAL_HEADERS                                                                              \
    "Host: localhost\r\nConnection: keep-alive\r\nContent-Type: application/json\r\n"              \
    "User-Agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko)\r\n"       \
    "Accept: */*\r\nOrigin: http://localhost\r\nReferer: http://localhost/\r\n"                    \
    "Sec-Fetch-Site: same-origin\r\nSec-Fetch-Mode: cors\r\nSec-Fetch-Dest: empty\r\n"             \
    "Accept-Encoding: gzip, deflate, br\r\nAccept-Language: en-GB,en;q=0.9\r\n"

Host host_start(const char *data) {
    int output[2];
    require(pipe(output) == 0, "no pipe");
    Host host = {.process = fork()};
    if (host.process == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(output[1], STDOUT_FILENO);
        execl(PROGRAM, PROGRAM, "serve", "--port", "0", "--data", data, (char *)NULL);
        _exit(127);
    }
    close(output[1]);
    char url[100] = "";
    require(read(output[0], url, sizeof url - 1) > 0, "the server did not start");
    close(output[0]);
    host.port = (int)strtol(strrchr(url, ':') + 1, NULL, 10);
    return host;
}

void host_stop(const Host *host) {
    int status;
    kill(host->process, SIGTERM);
    require(waitpid(host->process, &status, 0) > 0 && status == 0, "the server failed");
}

double host_cpu_seconds(const Host *host) {
    clockid_t clock;
    struct timespec time = {0};
    require(clock_getcpuclockid(host->process, &clock) == 0 && clock_gettime(clock, &time) == 0,
            "the server's time cannot be read");
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

double host_kibibytes(const Host *host) {
    FILE *file = fopen(short_printf("/proc/%d/statm", host->process).chars, "r");
    char line[200];
    require(file && fgets(line, sizeof line, file), "the server's memory cannot be read");
    fclose(file);
    return strtod(strchr(line, ' '), NULL) * getpagesize() / 1024;
}

int connect_to(const Host *host) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)host->port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct timeval timeout = {.tv_sec = 30};
    int connection = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    require(connection >= 0, "no more sockets: this needs `ulimit -Hn` of 12,000 or more");
    require(setsockopt(connection, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int)) == 0 &&
                setsockopt(connection, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout) == 0 &&
                connect(connection, (struct sockaddr *)&address, sizeof address) == 0,
            "the server cannot be reached");
    return connection;
}

/* As if through a proxy, from many addresses, so that no limit on new games is met. A stream comes
 * direct, since through a proxy it would soon end. */
static void post(int connection, const char *path, const char *key, json_t *json) {
    static unsigned char address;
    char *body = json_dumps(json, JSON_COMPACT);
    require(body, "out of memory");
    ShortString proxy = same(path, "/events")
                            ? (ShortString){""}
                            : short_printf("X-Real-IP: 192.0.2.%d\r\n", address++);
    Text request = {0};
    text_addf(&request,
              "POST /api%s HTTP/1.1\r\n" USUAL_HEADERS "%s"
              "Authorization: Bearer %s\r\nContent-Length: %zu\r\n\r\n%s",
              path, proxy.chars, key, strlen(body), body);
    require(send(connection, request.chars, request.length, MSG_NOSIGNAL) ==
                (ssize_t)request.length,
            "a request could not be sent");
    text_free(&request);
    free(body);
    json_decref(json);
}

/* What came, up to `ending` after `wanted`. It lasts until the next call. */
static const char *await_text(int connection, const char *wanted, const char *ending) {
    static char heard[64 * 1024];
    for (size_t length = 0;;) {
        ssize_t count = recv(connection, heard + length, sizeof heard - length - 1, 0);
        require(count > 0, "the server did not answer");
        length += (size_t)count;
        heard[length] = '\0';
        require(!strstr(heard, "{\"error\""), heard);
        const char *found = strstr(heard, wanted);
        if (found && strstr(found, ending))
            return heard;
    }
}

static const char *await_state(int connection, int ply, const char *ending) {
    return await_text(connection, short_printf("\"ply\":%d,", ply).chars, ending);
}

void await_reply(int connection, int ply) {
    await_state(connection, ply, "\"}");
}

void await_event(int stream, int ply) {
    await_state(stream, ply, "\n\n");
}

static ShortString field_of(const char *reply, const char *field) {
    json_t *json = json_loads(strchr(reply, '{'), 0, NULL);
    const char *value = json_string_value(json_object_get(json, field));
    require(value, reply);
    ShortString name = short_printf("%s", value);
    json_decref(json);
    return name;
}

static ShortString new_key(void) {
    static unsigned keys_made;
    return short_printf("%032x", keys_made++);
}

Table table_start(int connection, const char *record) {
    Table table = {.keys = {new_key(), new_key()}};
    post(connection, "/games", table.keys[0].chars, json_pack("{ss}", "record", record));
    const char *reply = await_state(connection, 0, "\"invite\"");
    table.id = field_of(reply, "id");
    post(connection, short_printf("/games/%s/join", table.id.chars).chars, table.keys[1].chars,
         json_pack("{ss}", "invite", field_of(reply, "invite").chars));
    await_reply(connection, 0);
    return table;
}

void table_follow(Table *table, const Host *host) {
    for (int side = 0; side < 2; side++) {
        table->streams[side] = connect_to(host);
        post(table->streams[side], "/events", table->keys[side].chars,
             json_pack("{s[{ssss}]}", "games", "id", table->id.chars, "key",
                       table->keys[side].chars));
        await_event(table->streams[side], 0);
    }
}

void table_leave(const Table *table) {
    close(table->streams[0]);
    close(table->streams[1]);
}

/* The caller releases the room that is the answer. */
static json_t *post_to_room(int connection, const char *path, const char *key, json_t *body) {
    post(connection, path, key, body);
    json_t *room = json_loads(strchr(await_text(connection, "\"yours\"", "}"), '{'), 0, NULL);
    require(room, "a room cannot be read");
    return room;
}

/* Takes over the list, whose last is a game. */
static int follow_all(const Host *host, const char *key, json_t *followed, const char *last_id) {
    int stream = connect_to(host);
    post(stream, "/events", key, json_pack("{so}", "games", followed));
    await_text(stream, short_printf("{\"id\":\"%s\",\"record\"", last_id).chars, "\n\n");
    return stream;
}

int room_start(const Host *host, int connection, const char *record, Table *tables, int count) {
    ShortString keys[1 + 200]; /* the host's, and then by number */
    keys[0] = new_key();
    json_t *room =
        post_to_room(connection, "/rooms", keys[0].chars, json_pack("{ss}", "record", record));
    ShortString path = short_printf("/rooms/%s", json_string_value(json_object_get(room, "code")));
    for (int number = 1; number <= 2 * count; number++) {
        keys[number] = new_key();
        json_decref(
            post_to_room(connection, short_printf("%s/join", path.chars).chars, keys[number].chars,
                         json_pack("{ss}", "name", short_printf("Pupil %d", number).chars)));
    }
    json_decref(room);
    room = post_to_room(connection, short_printf("%s/rounds", path.chars).chars, keys[0].chars,
                        json_pack("{si}", "round", 1));
    json_t *id = json_object_get(room, "id");
    json_t *all = json_pack("[{sO ss}]", "id", id, "key", keys[0].chars);
    for (int i = 0; i < count; i++) {
        const char *game;
        int players[2];
        require(json_unpack(json_array_get(json_object_get(room, "pairings"), (size_t)i),
                            "{ss s[ii]}", "id", &game, "players", &players[0], &players[1]) == 0,
                "a pairing cannot be read");
        tables[i].id = short_printf("%s", game);
        json_array_append_new(all, json_pack("{ss}", "id", game));
        for (int side = 0; side < 2; side++) {
            const char *key = keys[players[side]].chars;
            tables[i].keys[side] = keys[players[side]];
            tables[i].streams[side] = follow_all(
                host, key,
                json_pack("[{sO ss} {ss ss}]", "id", id, "key", key, "id", game, "key", key), game);
        }
    }
    json_decref(room);
    return follow_all(host, keys[0].chars, all, tables[count - 1].id.chars);
}

void send_resignation(int connection, const Table *table) {
    post(connection, short_printf("/games/%s/resign", table->id.chars).chars, table->keys[0].chars,
         json_object());
}

void send_move(int connection, const Table *table, int ply, const char *move) {
    post(connection, short_printf("/games/%s/moves", table->id.chars).chars,
         table->keys[ply % 2].chars, json_pack("{si ss}", "ply", ply, "move", move));
}

void make_script(const char *headers, ShortString *moves, int plies) {
    Record record;
    Error error;
    require(record_parse(headers, &record, NULL, &error), error.message);
    Position position = record_position(&record, 0);
    Random random = {1};
    for (int ply = 0, tries = 0; ply < plies; tries++) {
        require(tries < 100 * plies, "the game is too short");
        Move move = (Move)random_below(&random, (uint32_t)record.rules.places);
        if (!is_legal(&record.rules, &position, move))
            continue;
        Position next = position;
        position_play(&record.rules, &next, move);
        if (next.outcome != ONGOING)
            continue;
        moves[ply++] = move_id(&record.rules, position.to_move, move);
        position = next;
    }
}

void report_time(const char *figure, double seconds, const char *baseline_is, double baseline) {
    printf("| %s | %.0f µs | %s: %.0f µs | %.2f |\n", figure, 1e6 * seconds, baseline_is,
           1e6 * baseline, seconds / baseline);
}
