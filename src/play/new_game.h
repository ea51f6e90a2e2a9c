/* The commands and dialogs that start a game. Each changes some choices, and opens their game. */
#pragma once

#include "play/choices.h"

Action new_game, choose_level, choose_side, choose_first, choose_board, choose_even, use_ladder;

/* Whether the argument suits `new`. */
bool check_new(Session *session, const char *argument);

/* Takes the lines of the New game dialog. If the first is KEEP_POSITION, the game goes on from the
 * position on the board. */
Action choose_game;
#define KEEP_POSITION "play on"

/* Opens it as the person's own game, and does not introduce it. */
bool open_own_choices(Session *session, const Choices *choices);

/* Opens and saves a game with a friend, by links. The person is called what the host says. */
bool invite_by_link(Session *session, const Choices *choices);

/* A line of columns, such as "4453", opens as a game of its own, on a board of this size. */
bool is_typed_game(const Session *session, const char *line);
bool open_typed_game(Session *session, const char *line);
