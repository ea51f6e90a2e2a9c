#include "network.h"

#include "live/actions.h"
#include "live/state.h"
#include "play/live_games.h"
#include "play/returning.h"
#include "store/live_sync.h"
#include "view/pending_requests.h"

/* The server. */

static Database *database;
static ServerGame backup[MOST_HOSTED];
static struct {
    Token id;
    int changes;
    int64_t changed;
} games[MOST_HOSTED];
static int game_count;
static int64_t now;

static Digest digest(const char *id) {
    return digest_read(id, strlen(id));
}

static void note_change(const char *id) {
    int index = 0;
    while (index < game_count && !same(games[index].id.chars, id))
        index++;
    assert_true(index < MOST_HOSTED);
    game_count += index == game_count;
    memcpy(games[index].id.chars, id, TOKEN_LENGTH);
    games[index].changes++;
    games[index].changed = now;
}

/* It needs freeing, and has no id if there is none. */
static ServerGame load_hosted(const char *id) {
    Digest wanted = digest(id);
    ServerGame game;
    HttpError http_error;
    database_load(database, &wanted, &game, &http_error);
    return game;
}

static void replace_database(ServerGame *rows) {
    HttpError http_error;
    database_close(database);
    database = database_open(":memory:", &error);
    database_begin(database);
    for (int i = 0; i < game_count; i++) {
        games[i].changes++;
        if (has_digest(&rows[i].id))
            assert_true(database_save(database, &rows[i], &http_error));
    }
    assert_true(database_commit(database, &http_error));
}

void server_start(void) {
    now = 1800000000000;
    replace_database(backup);
}

void server_stop(void) {
    for (; game_count > 0; backup[--game_count] = (ServerGame){0})
        game_free(&backup[game_count - 1]);
    database_close(database);
    database = NULL;
}

void server_back_up(void) {
    for (int i = 0; i < game_count; i++) {
        game_free(&backup[i]);
        backup[i] = load_hosted(games[i].id.chars);
    }
}

void server_restore(void) {
    replace_database(backup);
}

void server_pass_days(int days) {
    static ServerGame rows[MOST_HOSTED];
    now += (int64_t)days * DAY_MS;
    for (int i = 0; i < game_count; i++)
        rows[i] = load_hosted(games[i].changed < now - 180LL * DAY_MS ? "" : games[i].id.chars);
    replace_database(rows);
    for (int i = 0; i < game_count; i++)
        game_free(&rows[i]);
}

const Token *hosted_id(int index) {
    return index < game_count ? &games[index].id : NULL;
}

bool hosted_record(const Token *id, Record *record) {
    ServerGame game = load_hosted(id->chars);
    bool found = has_digest(&game.id);
    if (found)
        *record = record_from(game.record.chars);
    game_free(&game);
    return found;
}

static json_t *get(const char *id) {
    ServerGame game = load_hosted(id);
    json_t *state = has_digest(&game.id) ? state_json(&game, 0) : NULL;
    game_free(&game);
    return state ? state : json_pack("{si ss}", "status", 404, "error", "There is no such game.");
}

static json_t *post(PostAction *action, const char *id, const char *key, json_t *body) {
    Post sent = {action, digest(id), .body = json_incref(body), .quota = &(Quota){0}};
    HttpError http_error;
    snprintf(sent.key, sizeof sent.key, "%s", key);
    database_begin(database);
    bool done = action(&sent, database);
    assert_true(database_commit(database, &http_error));
    if (done && (sent.changed || sent.withdrawn || !*id))
        note_change(sent.game.id.chars);
    if (done && sent.rematched)
        note_change(sent.game.next.chars);
    json_t *answer = done ? post_answer(&sent, 0)
                          : json_pack("{si ss}", "status", sent.error.status, "error",
                                      sent.error.reason.message);
    post_free(&sent);
    return answer;
}

/* The page. */

static const char *text_in(const json_t *object, const char *name) {
    const char *value = json_string_value(json_object_get(object, name));
    return value ? value : "";
}

static void add_fields(Text *list, ShortString name, json_t *value) {
    const char *part;
    json_t *inner;
    json_object_foreach(value, part, inner) {
        add_fields(list, short_printf("%s%s%s", name.chars, name.chars[0] ? "." : "", part), inner);
    }
    if (json_is_object(value) || json_is_null(value))
        return;
    char *written = json_dumps(value, JSON_ENCODE_ANY);
    const char *text = json_is_string(value) ? json_string_value(value) : written;
    text_add_bytes(list, name.chars, strlen(name.chars) + 1);
    text_add_bytes(list, text, strlen(text) + 1);
    free(written);
}

/* Takes over what the server said and what the page adds. Gives the list for an ArgumentList. */
static char *news_of(json_t *said, json_t *added) {
    Text list = {0};
    json_object_update_new(said, added);
    if (getenv("TRACE"))
        json_dumpf(said, stdout, 0);
    add_fields(&list, (ShortString){""}, said);
    json_decref(said);
    return list.chars;
}

void browser_sync(Browser *browser, int tab) {
    for (int each = 0; each < TABS; each++) {
        Host *host = host_of(browser->device.tabs[each]);
        host->now = now;
        host->connection.server = address_of(each ? OTHER_SITE : SITE);
    }
    device_sync(&browser->device, tab);
}

static void deliver(Browser *browser, int tab, char *news) {
    Controller *controller = browser->device.tabs[tab];
    if (getenv("TRACE"))
        printf("\n%d hears in tab %d\n", browser->number, tab);
    if (!controller_end(controller,
                        controller_begin(controller) &&
                            update_live_game(session_of(controller), (ArgumentList){news})))
        assert_string_equal(controller_reply(controller), "no refusal");
    free(news);
    browser_sync(browser, tab);
}

static void disconnect(Browser *browser) {
    for (int tab = 0; tab < TABS; tab++) {
        free(browser->streams[tab]);
        browser->streams[tab] = NULL;
        connection_set_lost(&host_of(browser->device.tabs[tab])->connection, true);
    }
    free(browser->late);
    browser->late = NULL;
}

void browser_open(Browser *browser, int number, const Rules *rules) {
    *browser = (Browser){.number = number};
    device_open(&browser->device, rules);
    browser_sync(browser, 0);
}

void browser_close(Browser *browser) {
    disconnect(browser);
    device_close(&browser->device);
}

void browser_reload(Browser *browser) {
    disconnect(browser);
    for (int tab = 0; tab < TABS; tab++)
        device_reload(&browser->device, tab);
}

static Token new_key(Random *dice) {
    Token key = {""};
    for (int i = 0; i < TOKEN_LENGTH; i++)
        key.chars[i] = "0123456789abcdef"[random_below(dice, 16)];
    return key;
}

static bool open_live(Browser *browser, char *news) {
    Controller *controller = browser->device.tabs[0];
    GameId id;
    bool opened = controller_end(
        controller, controller_begin(controller) &&
                        add_live_game(session_of(controller), (ArgumentList){news}, &id) &&
                        reopen_game(session_of(controller), id));
    free(news);
    browser_sync(browser, 0);
    return opened;
}

bool browser_invite(Browser *browser, const Rules *rules, const char *name, Random *dice) {
    if (browser->offline)
        return false;
    Token key = new_key(dice);
    Record record = record_empty(rules, 0);
    Text text = {0};
    record_write(&record, &text);
    json_t *body = json_pack("{ss ss ss}", "record", text.chars, "name", name, "side",
                             side_id(rules, (Side)random_below(dice, 2)));
    json_t *answer = post(post_new_game, "", key.chars, body);
    json_decref(body);
    text_free(&text);
    return open_live(browser, news_of(answer, json_pack("{ss sb}", "key", key.chars, "seat", 1)));
}

bool browser_arrive(Browser *browser, const Token *id, const char *kind, const Token *secret,
                    Random *dice) {
    json_t *state = get(id->chars);
    json_t *link = json_pack("{ss}", "id", id->chars);
    bool is_seat = same(kind, "seat");
    if (browser->offline || json_object_get(state, "status"))
        json_object_clear(state);
    else
        json_object_update_new(link, json_pack("{ss sb ss?}", "key",
                                               is_seat ? secret->chars : new_key(dice).chars,
                                               "seat", is_seat, "invite",
                                               same(kind, "invite") ? secret->chars : NULL));
    return open_live(browser, news_of(state, link));
}

static json_t *pending_requests_of(const Browser *browser, int tab) {
    Text text = {0};
    text_add(&text, "{");
    write_pending_requests(session_of(browser->device.tabs[tab]), &text);
    text_add(&text, "}");
    json_t *pending_requests = json_loads(text.chars, 0, NULL);
    assert_non_null(pending_requests);
    /* The other site's server must never learn a key. */
    if (tab > 0)
        assert_lacks(text.chars, "\"key\"");
    text_free(&text);
    return pending_requests;
}

static bool gets_through(Random *dice) {
    return !dice || random_below(dice, 4) > 0;
}

/* A stream gives every state when it opens, and then each change. */
static bool hear_stream(Browser *browser, int tab, const json_t *followed, Random *dice) {
    char *list = json_dumps(followed, 0);
    bool opens = !browser->streams[tab] || !same(browser->streams[tab], list);
    bool heard = false;
    free(browser->streams[tab]);
    browser->streams[tab] = list;
    if (opens && tab == 0)
        memset(browser->heard, 0, sizeof browser->heard);
    for (int i = 0; i < game_count; i++) {
        bool is_due = tab ? opens : browser->heard[i] != games[i].changes && gets_through(dice);
        if (!is_due || !strstr(list, games[i].id.chars))
            continue;
        json_t *state = get(tab ? "" : games[i].id.chars);
        bool gone = json_object_get(state, "status");
        if (gone)
            json_object_clear(state);
        if (tab == 0)
            browser->heard[i] = games[i].changes;
        deliver(browser, tab,
                news_of(state, json_pack("{ss sb}", "id", games[i].id.chars, "gone", gone)));
        heard = true;
    }
    return heard;
}

static void send_request(Browser *browser, const json_t *request, Random *dice) {
    const char *id = text_in(request, "id");
    json_t *body = json_object_get(request, "body");
    json_t *answer =
        body ? post(post_action_at(short_printf("/%s", text_in(request, "route")).chars), id,
                    text_in(request, "key"), body)
             : get(id);
    char *news =
        news_of(answer, json_pack("{ss ss}", "id", id, "request", text_in(request, "request")));
    if (gets_through(dice))
        deliver(browser, 0, news);
    else if (gets_through(dice))
        browser->late = news;
    else
        free(news);
}

bool browser_exchange(Browser *browser, Random *dice) {
    if (browser->offline) {
        disconnect(browser);
        return false;
    }
    bool busy = browser->late;
    for (int tab = 0; tab < TABS; tab++) {
        json_t *pending_requests = pending_requests_of(browser, tab);
        const json_t *requests = json_object_get(pending_requests, "requests");
        connection_set_lost(&host_of(browser->device.tabs[tab])->connection, false);
        if (json_array_size(requests) > 0 && !browser->late && gets_through(dice))
            send_request(browser, json_array_get(requests, 0), dice);
        busy |= hear_stream(browser, tab, json_object_get(pending_requests, "games"), dice) ||
                json_array_size(requests) > 0;
        json_decref(pending_requests);
    }
    char *late = browser->late;
    if (late && gets_through(dice)) {
        browser->late = NULL;
        deliver(browser, 0, late);
    }
    return busy;
}
