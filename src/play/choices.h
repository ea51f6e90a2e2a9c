/* Every game that people or levels play is made from these choices, by make_game.
 *
 * Only these carry over from one game to the next: the opponent, your side, the board, the even
 * start, and whose turn it is to start. A setup carries over only to a typed command such as `new`.
 * The first screen and the dialogs go back to a board that they list. */
#pragma once

#include "play/session.h"

typedef struct {
    Rules board;       /* without the lines of an even start, unless there are moves */
    History history;   /* who starts, and any moves to go on from */
    bool taking_turns; /* the start belongs to a player, who keeps it on a change of side */
    Side own;
    int player;   /* on that side: NO_LEVEL for the person, or a level that is watched */
    int opponent; /* a level, or NO_LEVEL for another person */
    bool by_link; /* that person is a friend elsewhere */
    bool even;
    bool only_opening; /* the moves are the computer's opening in a game that has not begun */
} Choices;

/* The game has no id, and nothing to free. Its result counts unless it starts from a setup or goes
 * on from a position. */
SavedGame make_game(const Activity *activity, const Choices *choices, uint64_t seed);

/* The person plays the side that starts, against the usual level. */
Choices usual_choices(const Rules *board, Side first);

/* A game on the usual board against the usual level. */
SavedGame usual_game(const Game *game, uint64_t seed);

/* For the same game again from its start, but with nobody elsewhere. */
Choices choices_of(const SavedGame *game);

/* For going on from the position on the board. */
Choices position_choices(const Session *session);

/* For the game after the open one. If that was played, the other player starts. */
Choices next_choices(const Session *session);

/* The same, on a listed board. Play and the New game dialog begin with these. */
Choices ordinary_choices(const Session *session);

/* The board that the dialog lists for these rules, such as the empty one of their size; or else the
 * usual one. */
Rules listed_board(const Rules *rules);
bool is_listed_board(const Rules *rules);

/* Each of these changes one choice. A change of board or side drops the moves. */
bool set_board(Choices *choices, const char *options, Error *error);
void set_side(Choices *choices, Side own);
void set_first(Choices *choices, Side first);
bool set_even(Choices *choices, bool even, Error *error);

/* Changes them by a dialog's lines: "level hard", "side blue", "first red", "first own",
 * "first opponent", "even on", "setup on" for the open game's own board, and a board's options. */
bool read_choices(const Session *session, const char *lines, Choices *choices, Error *error);

/* The level whose even start is used against an opponent. Two people get a middling level's. */
int even_level(const Rules *rules, int opponent);

/* Sets the even start against an opponent, or leaves the rules alone and says why there is none. */
bool find_even_start(Rules *rules, int opponent, Side first, Error *error);
