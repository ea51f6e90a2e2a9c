/* Operations for rooms. */
#include "call.h"
#include "core/registry.h"
#include "view/page.h"
#include "view/room.h"

OPERATION(roomChoices) {
    const Game *game;
    if (!find_game(argument(call, "game"), &game, call->error))
        return false;
    write_room_choices(game, call->json);
    return true;
}

OPERATION(planRoom) {
    const Game *game;
    if (!find_game(argument(call, "game"), &game, call->error))
        return false;
    Terms terms = room_terms(game);
    if (!read_terms(call->session, argument(call, "lines"), &terms, call->error))
        return false;
    write_room_request(&terms, call->json);
    return true;
}

OPERATION(room) {
    static RoomState room;
    if (!read_room(call->arguments, &room, call->error))
        return false;
    write_room(&room, session_host(call->session)->today.chars, call->json);
    return true;
}

OPERATION(roomBoard) {
    return write_room_board(call->arguments, call->json, call->error);
}
