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
    if (index < 0)
        return PRESENCE_UNKNOWN;
    if (connection->games[index].sync == GONE)
        return GAME_GONE;
    return connection->games[index].present[side] ? FRIEND_HERE : FRIEND_AWAY;
}

SyncStatus sync_status(const Connection *connection, const Token *id) {
    int index = index_of(connection, id);
    return index < 0 ? IN_STEP : connection->games[index].sync;
}

Heard *heard_of(Connection *connection, const Token *id) {
    int index = index_of(connection, id);
    if (index < 0) {
        index = connection->added++ % MOST_HEARD;
        connection->games[index] = (Heard){.id = *id};
    }
    return &connection->games[index];
}

void connection_set_lost(Connection *connection, bool lost) {
    connection->lost = lost;
    if (lost)
        connection->added = 0;
}
