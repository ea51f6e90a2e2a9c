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

/* What came, up to `ending` after the state at this ply. It lasts until the next call. */
static const char *await_state(int connection, int ply, const char *ending) {
    static char heard[64 * 1024];
    ShortString wanted = short_printf("\"ply\":%d,", ply);
    for (size_t length = 0;;) {
        ssize_t count = recv(connection, heard + length, sizeof heard - length - 1, 0);
        require(count > 0, "the server did not answer");
        length += (size_t)count;
        heard[length] = '\0';
        require(!strstr(heard, "{\"error\""), heard);
        const char *state = strstr(heard, wanted.chars);
        if (state && strstr(state, ending))
            return heard;
    }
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

Table table_start(int connection, const char *record) {
    static int keys_made;
    Table table = {
        .keys = {short_printf("%032x", keys_made), short_printf("%032x", keys_made + 1)}};
    keys_made += 2;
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

void send_move(int connection, const Table *table, int ply, const char *move) {
    post(connection, short_printf("/games/%s/moves", table->id.chars).chars,
         table->keys[ply % 2].chars, json_pack("{si ss}", "ply", ply, "move", move));
}
