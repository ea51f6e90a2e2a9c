/* The server, from the socket to the database. Each line is a request on a new connection:
 *
 *   a POST /api/games/$/join {"invite":"@"}   with the key of player a, b or c, or - for none
 *   ! GET /api HTTP/1.1||                     as it stands, with | for a line's end
 *   x                                         every client hangs up
 *
 * $ and @ are the latest game's id and invitation, ^ is the latest receipt or pass, and % is the
 * latest room's code. */
#include <event2/event.h>
#include <signal.h>
#include <sys/un.h>
#include <unistd.h>

#include "core/notation.h"
#include "fuzz.h"
#include "http_connections.h"
#include "server.h"

enum { MOST_CLIENTS = 40, MOST_STREAMS = 4, TURNS_TO_SETTLE = 6 };

#define KEY_START "KeyOfTheFuzzersPlayer-"

typedef struct {
    Services services;
    struct event_base *loop;
    struct sockaddr_un address;
    socklen_t address_length;
    int clients[MOST_CLIENTS];
    int client_count;
    Digest id;
    Digest invite;
    Digest token;
    ShortString code;
} Rig;

static void settle(Rig *rig) {
    for (int turn = 0; turn < TURNS_TO_SETTLE; turn++)
        REQUIRE(event_base_loop(rig->loop, EVLOOP_NONBLOCK) == 0);
}

static void hang_up(Rig *rig) {
    while (rig->client_count > 0)
        close(rig->clients[--rig->client_count]);
    settle(rig);
}

static void exchange(Rig *rig, const Text *request, Text *reply) {
    if (rig->client_count == MOST_CLIENTS)
        hang_up(rig);
    int client = rig->clients[rig->client_count++] = socket(AF_UNIX, SOCK_STREAM, 0);
    REQUIRE(connect(client, (struct sockaddr *)&rig->address, rig->address_length) == 0);
    send(client, text_chars(request), request->length, MSG_DONTWAIT);
    settle(rig);
    char bytes[4096];
    for (ssize_t count; (count = recv(client, bytes, sizeof bytes, MSG_DONTWAIT)) > 0;)
        text_add_bytes(reply, bytes, (size_t)count);
}

static void add_expanded(const Rig *rig, const char *chars, const char *bar, Text *text) {
    for (; *chars; chars++) {
        if (*chars == '$' || *chars == '@')
            text_add(text, (*chars == '$' ? &rig->id : &rig->invite)->chars);
        else if (*chars == '%')
            text_add(text, rig->code.chars);
        else if (*chars == '^')
            text_add(text, rig->token.chars);
        else
            text_add_bytes(text, *chars == '|' ? bar : chars, *chars == '|' ? strlen(bar) : 1);
    }
}

static void write_request(const Rig *rig, char *line, Text *request) {
    const char *player = strsep(&line, " ");
    const char *method = line ? strsep(&line, " ") : "";
    const char *path = line ? strsep(&line, " ") : "";
    Text body = {0};
    add_expanded(rig, line ? line : "", "|", &body);
    text_addf(request, "%s ", method);
    add_expanded(rig, path, "|", request);
    text_addf(request, " HTTP/1.1\r\nContent-Length: %zu\r\n", body.length);
    if (*player >= 'a' && *player <= 'c')
        text_addf(request, "Authorization: Bearer " KEY_START "%c\r\n", *player);
    text_addf(request, "\r\n%s", text_chars(&body));
    text_free(&body);
}

static const char *string_in(const json_t *json, const char *field) {
    const char *value = json_string_value(json_object_get(json, field));
    return value ? value : "";
}

static void require_true_state(const json_t *state) {
    Record record;
    Error error;
    REQUIRE(record_parse(string_in(state, "record"), &record, NULL, &error));
    const Rules *rules = &record.rules;
    Position position = record_position(&record, record.history.count);
    bool ongoing = position.outcome == ONGOING;
    REQUIRE(record.notes.length == 0);
    REQUIRE(json_integer_value(json_object_get(state, "ply")) == record.history.count);
    REQUIRE(same(string_in(state, "to_move"), ongoing ? side_id(rules, position.to_move) : ""));
    REQUIRE(same(string_in(state, "result"), ongoing ? "" : outcome_id(rules, position.outcome)));
    for (Side side = 0; side < 2; side++)
        require_printable(string_in(json_object_get(state, "names"), side_id(rules, side)));
}

static void remember(const json_t *state, const char *field, Digest *digest) {
    const char *value = string_in(state, field);
    if (*value)
        *digest = digest_read(value, strlen(value));
}

/* True if it is a refusal. */
static bool check_reply(Rig *rig, const char *reply) {
    const char *body = strstr(reply, "\r\n\r\n{");
    if (!body)
        return false;
    long status = strtol(strchr(reply, ' '), NULL, 10);
    json_t *json = json_loads(body, JSON_DISABLE_EOF_CHECK, NULL);
    REQUIRE(json && status < 500 && (status >= 400) == (*string_in(json, "error") != '\0'));
    require_printable(string_in(json, "error"));
    if (*string_in(json, "code"))
        rig->code = short_printf("%s", string_in(json, "code"));
    else if (*string_in(json, "record"))
        require_true_state(json);
    remember(json, "id", &rig->id);
    remember(json, "next", &rig->id);
    remember(json, "invite", &rig->invite);
    remember(json, "receipt", &rig->token);
    remember(json, "pass", &rig->token);
    json_decref(json);
    return status >= 400;
}

static int revision_of(Rig *rig, const Digest *id) {
    ServerGame game;
    HttpError http_error;
    database_load(rig->services.live.database, id, &game, &http_error);
    game_free(&game);
    return game.revision;
}

static void take_line(Rig *rig, char *line) {
    bool is_raw = starts_with(line, "! ");
    bool has_key = *line >= 'a' && *line <= 'c';
    Digest id = rig->id;
    int revision = revision_of(rig, &id);
    Text request = {0};
    Text reply = {0};
    if (is_raw)
        add_expanded(rig, line + 2, "\r\n", &request);
    else
        write_request(rig, line, &request);
    exchange(rig, &request, &reply);
    bool refused = check_reply(rig, text_chars(&reply));
    REQUIRE(is_raw || (has_key && !refused) || revision_of(rig, &id) == revision);
    text_free(&request);
    text_free(&reply);
}

static void keep_quiet(int severity, const char *message) {
    (void)message;
    REQUIRE(severity != EVENT_LOG_ERR);
}

void fuzz(char *text, size_t length) {
    (void)length;
    signal(SIGPIPE, SIG_IGN);
    event_set_log_callback(keep_quiet);
    Rig rig = {.loop = event_base_new(),
               .address.sun_family = AF_UNIX,
               .address_length = sizeof rig.address};
    struct evhttp *http = evhttp_new(rig.loop);
    int listener = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0);
    /* An address with no name has the kernel choose one. */
    REQUIRE(bind(listener, (struct sockaddr *)&rig.address, sizeof(sa_family_t)) == 0 &&
            getsockname(listener, (struct sockaddr *)&rig.address, &rig.address_length) == 0 &&
            listen(listener, MOST_CLIENTS) == 0 && accept_connections(http, listener) &&
            live_service_start(&rig.services.live, rig.loop, ":memory:", MOST_STREAMS));
    dispatch_requests(http, &rig.services);
    for (char *line; (line = strsep(&text, "\n"));) {
        if (same(line, "x"))
            hang_up(&rig);
        else if (*line)
            take_line(&rig, line);
    }
    stop_accepting_connections();
    evhttp_free(http);
    live_service_stop(&rig.services.live);
    event_base_free(rig.loop);
    while (rig.client_count > 0)
        close(rig.clients[--rig.client_count]);
}
