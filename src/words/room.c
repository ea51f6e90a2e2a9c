#include "words/room.h"

#include "core/notation.h"
#include "words/live.h"

#define SITTING_OUT "You sit out this round, and it counts as a win."

const char *title_in_room(const RoomState *room, int number) {
    return *name_in_room(room, number) ? name_in_room(room, number) : "A removed player";
}

ShortString points_figure(int half_points) {
    return half_points == 1 ? short_printf("½")
                            : short_printf(half_points % 2 ? "%d½" : "%d", half_points / 2);
}

void say_room_terms(const RoomState *room, Text *text) {
    const Rules *rules = &room->record.rules;
    say(text, has_even_start(&room->record) ? "%s, %s, with an even start." : "%s, %s.",
        rules->game->title, board_measure(rules).chars);
    if (room->games_a_round > 1)
        say(text, "A round is two games, one with each start.");
    if (room->seconds)
        say(text,
            room->increment ? "Each player has %s, and %s more for each move."
                            : "Each player has %s.",
            duration_phrase(room->seconds).chars, duration_phrase(room->increment).chars);
}

static void say_winners(const RoomState *room, Text *text) {
    enum { MOST_NAMED = 4 };
    const RoomPlayer *players = room->players;
    int count = 0;
    while (count < room->player_count && players[count].rank == 1)
        count++;
    if (count > MOST_NAMED) {
        say(text, "%d players share first place!", count);
        return;
    }
    for (int i = 0; i < count; i++)
        say(text, i + 1 == count ? "%s" : i + 2 == count ? "%s and" : "%s,", players[i].name.chars);
    if (count > 0)
        say(text, count > 1 ? "share first place!" : "wins!");
}

void say_room_progress(const RoomState *room, Text *text) {
    int players = count_present(room);
    int unfinished = count_unfinished(room);
    int games = 0;
    for (const RoomPairing *each = room->pairings; each < room->pairings + room->pairing_count;
         each++)
        games += each == latest_pairing(room, each->players[0]);
    ShortString round =
        short_printf(room->rounds ? "Round %d of %d" : "Round %d", room->round, room->rounds);
    if (room->round == 0 && players == 0) {
        say(text, "Nobody has joined yet.");
    } else if (room->round == 0) {
        say(text, players == 1 ? "%d player has joined." : "%d players have joined.", players);
    } else if (unfinished > 0) {
        say(text, "%s: %d of %d board%s finished.", round.chars, games - unfinished, games,
            plural(games));
    } else if (is_last_round(room)) {
        say(text, "That was the last round.");
        say_winners(room, text);
    } else {
        say(text, "%s is over.", round.chars);
    }
}

static void say_host_prompt(const RoomState *room, Text *text) {
    if (count_unfinished(room) > 0 && *name_in_room(room, room->sitting_out))
        say(text, "%s sits out this round, which counts as a win.",
            name_in_room(room, room->sitting_out));
    else if (count_unfinished(room) == 0 && !is_last_round(room) && count_present(room) < 2)
        say(text, "A round needs two players.");
    if (count_unfinished(room) > 0)
        say(text, "Wait for the games to finish. If a player does not come back, End lets you "
                  "choose the winner.");
    if (room->locked)
        say(text, "The room is locked, so nobody else can join.");
}

ShortString game_of_round(const RoomState *room, const RoomPairing *pairing) {
    int number = 1;
    for (const RoomPairing *earlier = room->pairings; earlier < pairing; earlier++)
        number += earlier->players[0] == pairing->players[1];
    return room->games_a_round > 1 ? short_printf("Game %d of 2", number) : (ShortString){""};
}

static void say_own_game(const RoomState *room, const RoomPairing *own, Text *text) {
    const History *history = &room->record.history;
    Side side = own->players[1] == room->you;
    const char *opponent = title_in_room(room, own->players[other_side(side)]);
    if (room->games_a_round > 1)
        say(text, "%s.", game_of_round(room, own).chars);
    if (!own->over)
        say(text,
            side == mover_after(history, history->count) ? "You play %s, and you start."
                                                         : "You play %s, who starts.",
            opponent);
    else
        say(text,
            !own->winner               ? "You drew with %s."
            : own->winner == room->you ? "You beat %s!"
                                       : "%s won your game.",
            opponent);
}

void say_room_prompt(const RoomState *room, Text *text) {
    const RoomPairing *own = latest_pairing(room, room->you);
    if (room->is_host) {
        say_host_prompt(room, text);
        return;
    }
    for (const RoomPairing *each = room->pairings; each < room->pairings + room->pairing_count;
         each++)
        if (each->players[0] == room->you || each->players[1] == room->you)
            say_own_game(room, each, text);
    if (room->sitting_out == room->you)
        say(text, SITTING_OUT);
    else if (!own)
        say(text, "You are in, as %s.", name_in_room(room, room->you));
    for (const RoomPlayer *each = room->players; each < room->players + room->player_count; each++)
        if (each->number == room->you && each->half_points > 0)
            say(text, "You have %s point%s.", points_figure(each->half_points).chars,
                each->half_points > 2 ? "s" : "");
    if (!is_last_round(room) && (!own || own->over))
        say(text, room->round == 0 ? "Your game will open by itself when the host starts."
                                   : "Your next game will open by itself.");
}

void say_room_news(const RoomState *room, Text *text) {
    if (is_last_round(room) && count_unfinished(room) == 0)
        say_room_progress(room, text);
    else if (room->you && room->sitting_out == room->you)
        say(text, "Round %d has begun. " SITTING_OUT, room->round);
}

void say_pairing_result(const RoomState *room, const RoomPairing *pairing, Text *text) {
    if (pairing->winner)
        say(text, "%s won", title_in_room(room, pairing->winner));
    else if (pairing->over)
        say(text, "A draw");
}
