#include "play/live.h"

bool live_equal(const Live *one, const Live *another) {
    /* All that comes from the server changes with its revision. */
    return one->revision == another->revision && one->errand == another->errand &&
           one->confirmed == another->confirmed && one->seated[0] == another->seated[0] &&
           one->seated[1] == another->seated[1] && same_token(&one->key, &another->key) &&
           same_token(&one->invite, &another->invite);
}

static int index_of(const Connection *connection, const Token *id) {
    int index = 0;
    while (index < connection->count && !same_token(&connection->games[index].id, id))
        index++;
    return index;
}

Company company_of(const Connection *connection, const Token *id, Side side) {
    int index = index_of(connection, id);
    if (connection->lost)
        return CONNECTION_LOST;
    if (index == connection->count)
        return COMPANY_UNKNOWN;
    if (connection->games[index].gone)
        return GAME_GONE;
    return connection->games[index].present[side] ? FRIEND_HERE : FRIEND_AWAY;
}

Presence *presence_of(Connection *connection, const Token *id) {
    int index = index_of(connection, id);
    if (index < connection->count)
        return &connection->games[index];
    if (connection->count < MOST_FOLLOWED)
        connection->count++;
    connection->games[connection->count - 1] = (Presence){.id = *id};
    return &connection->games[connection->count - 1];
}
