#include "play/live.h"

#include <stdio.h>
#include <string.h>

Token token_from(const char *text) {
    Token token = {""};
    if (strspn(text, "0123456789abcdef") == TOKEN_LENGTH && !text[TOKEN_LENGTH])
        memcpy(token.chars, text, TOKEN_LENGTH);
    return token;
}

Address address_of(const char *url) {
    Address address;
    snprintf(address.chars, sizeof address.chars, "%s", url);
    return address;
}

/* -1 if nothing has been heard of it. */
static int index_of(const Connection *connection, const Token *id) {
    int index = (connection->added < MOST_HEARD ? connection->added : MOST_HEARD) - 1;
    while (index >= 0 && !same_token(&connection->games[index].id, id))
        index--;
    return index;
}

Presence presence_of(const Connection *connection, const Live *live, Side side) {
    int index = index_of(connection, &live->id);
    if (!may_be_served_by(live, &connection->server))
        return OTHER_SERVER;
    if (connection->lost)
        return CONNECTION_LOST;
    if (index < 0 || !connection->games[index].is_current)
        return PRESENCE_UNKNOWN;
    if (connection->games[index].sync == GONE)
        return GAME_GONE;
    return connection->games[index].present[side] ? FRIEND_HERE : FRIEND_AWAY;
}

Heard last_heard(const Connection *connection, const Token *id) {
    int index = index_of(connection, id);
    return index < 0 ? (Heard){0} : connection->games[index];
}

SyncStatus sync_status(const Connection *connection, const Token *id) {
    return last_heard(connection, id).sync;
}

int64_t time_left(const ClockReading *clock, Side side, int64_t now) {
    int64_t used = clock->runs[side] && now > clock->at ? now - clock->at : 0;
    return used < clock->left[side] ? clock->left[side] - used : 0;
}

Heard *heard_of(Connection *connection, const Token *id) {
    int index = index_of(connection, id);
    if (index < 0) {
        index = connection->added++ % MOST_HEARD;
        connection->games[index] = (Heard){.id = *id};
    }
    Heard *heard = &connection->games[index];
    if (!heard->is_current)
        *heard = (Heard){*id, .is_current = true, .clock = heard->clock, .warned = heard->warned};
    return heard;
}

void connection_set_lost(Connection *connection, bool lost) {
    connection->lost = lost;
    for (int i = 0; lost && i < MOST_HEARD; i++) {
        Heard *heard = &connection->games[i];
        heard->is_current = false;
        heard->sync = IN_STEP;
    }
}
