/* A room in words. */
#pragma once

#include "store/room.h"

/* A player's name, or a word for one who has been removed. */
const char *title_in_room(const RoomState *room, int number);

/* "2½". */
ShortString points_figure(int half_points);

/* What is played, and with what clock. */
void say_room_terms(const RoomState *room, Text *text);

/* How far the room has got. */
void say_room_progress(const RoomState *room, Text *text);

/* What has happened to the person, or for a host, what to do next. */
void say_room_prompt(const RoomState *room, Text *text);

/* What a player should be told on any screen, if anything. */
void say_room_news(const RoomState *room, Text *text);

/* "Game 2 of 2". Empty where a round is one game. */
ShortString game_of_round(const RoomState *room, const RoomPairing *pairing);

/* Nothing while the game is on. */
void say_pairing_result(const RoomState *room, const RoomPairing *pairing, Text *text);
