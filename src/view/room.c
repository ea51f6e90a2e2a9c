#include "view/room.h"

#include "core/json.h"
#include "core/notation.h"
#include "core/player.h"
#include "core/solver.h"
#include "play/activities/linked.h"
#include "play/ladder.h"
#include "record/link.h"
#include "view/board.h"
#include "words/live.h"
#include "words/room.h"

static void write_standings(const RoomState *room, Text *json) {
    json_open_array(json, "standings");
    for (const RoomPlayer *player = room->players; player < room->players + room->player_count;
         player++) {
        json_open_object(json, NULL);
        json_integer(json, "number", player->number);
        json_integer(json, "rank", player->rank);
        json_string(json, "name", player->name.chars);
        json_string(json, "points", points_figure(player->half_points).chars);
        json_integer(json, "extra", player->extra);
        json_string(json, "note",
                    player->number == room->you ? "you"
                    : player->left              ? "left"
                    : player->is_computer       ? "computer"
                                                : "");
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_pairings(const RoomState *room, Text *json) {
    const Rules *rules = &room->record.rules;
    json_open_array(json, "pairings");
    for (const RoomPairing *each = room->pairings; each < room->pairings + room->pairing_count;
         each++) {
        json_open_object(json, NULL);
        json_string(json, "id", each->id.chars);
        say(json_text(json, "link"), "%s/live/%s", rules->game->id, each->id.chars);
        say(json_text(json, "title"), "%s and %s", title_in_room(room, each->players[0]),
            title_in_room(room, each->players[1]));
        say_pairing_result(room, each, json_text(json, "result"));
        json_string(json, "part", game_of_round(room, each).chars);
        json_bool(json, "latest", each == latest_pairing(room, each->players[0]));
        json_open_array(json, "players");
        for (Side side = 0; side < 2; side++) {
            json_open_object(json, NULL);
            json_integer(json, "number", each->players[side]);
            json_string(json, "name", title_in_room(room, each->players[side]));
            json_string(json, "side", side_name(rules, side));
            json_close_object(json);
        }
        json_close_array(json);
        if (each->players[0] == room->you || each->players[1] == room->you)
            json_string(json, "yourSide", side_id(rules, each->players[1] == room->you));
        json_close_object(json);
    }
    json_close_array(json);
}

static void offer_show(const Game *game, const char *label, ShortString opening, Text *json) {
    Rules rules = rules_preset(game);
    Record record = record_empty(&rules, 0);
    json_open_object(json, NULL);
    json_string(json, "label", label);
    link_write(&record, &(LinkExtras){.opening = opening}, json_text(json, "link"));
    json_close_object(json);
}

/* Sending a puzzle raises the revision, so the next is another. */
static void write_shows(const RoomState *room, const char *today, Text *json) {
    const Game *game = room->record.rules.game;
    uint64_t seed = (uint64_t)room->revision;
    json_open_array(json, "shows");
    if (game->tutorial)
        offer_show(game, "The tutorial", short_printf("tutorial,1"), json);
    offer_show(game, "An easy puzzle", opening_of_puzzle(0, seed), json);
    offer_show(game, "A harder puzzle", opening_of_puzzle(1, seed), json);
    offer_show(game, "Today's puzzle", short_printf("daily,%s", today), json);
    if (game->mechanics->solver->prover)
        offer_show(game, "The proof of who wins", short_printf("proof,small"), json);
    json_close_array(json);
}

static void write_levels(const Players *players, Text *json) {
    json_open_array(json, "levels");
    for (int rung = 0; rung < rung_count(players); rung++) {
        const Level *level = &players->levels[rung_level(players, rung)];
        json_pair(json, level->id, level->title);
    }
    json_close_array(json);
}

void write_room(const RoomState *room, const char *today, Text *json) {
    const Rules *rules = &room->record.rules;
    json_string(json, "game", rules->game->id);
    json_string(json, "style", notation_of(rules)->style ? notation_of(rules)->style : "");
    say_room_terms(room, json_text(json, "terms"));
    say_room_progress(room, json_text(json, "progress"));
    say_room_prompt(room, json_text(json, "prompt"));
    say_room_news(room, json_text(json, "news"));
    json_bool(json, "over", is_last_round(room) && count_unfinished(room) == 0);
    json_integer(json, "round", room->round);
    json_bool(json, "timed", room->seconds > 0);
    json_bool(json, "locked", room->locked);
    if (!is_last_round(room)) {
        json_open_object(json, "next");
        say(json_text(json, "label"), "Start round %d", room->round + 1);
        json_bool(json, "ready", count_unfinished(room) == 0 && count_present(room) >= 2);
        json_close_object(json);
    }
    write_standings(room, json);
    write_pairings(room, json);
    write_shows(room, today, json);
    write_levels(players_of(rules), json);
}

bool write_room_board(ArgumentList state, Text *json, Error *error) {
    Record record;
    if (!record_parse(argument_text(state, "record"), &record, NULL, error))
        return false;
    record_free(&record);
    const History *history = &record.history;
    Position position = record_position(&record, history->count);
    const char *mover = side_id(&record.rules, position.to_move);
    bool is_here = argument_flag(state, short_printf("present.%s", mover).chars);
    write_picture("picture", &record.rules, &position, last_move(history, history->count), 0, json);
    json_bool(json, "offline", !is_here);
    say(json_text(json, "turn"), is_here ? "To move: %s" : "Offline: %s",
        argument_text(state, short_printf("names.%s", mover).chars));
    return true;
}
