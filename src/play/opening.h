/* Putting a game on the board, and saving it. Opening a game never changes or removes another. */
#pragma once

#include "play/session.h"

/* The open game, for a change that is then passed to update_saved_game or save_game. */
SavedGame *game_to_change(Session *session);

/* Writes the open game to the library. From then on it has begun, and is in Your games. */
bool save_game(Session *session);

/* Writes the open game if it is already in the library, and leaves its times alone. */
bool update_saved_game(Session *session);

/* Drops the hint and any question, which were about another position. */
void clear_coach(Session *session);

/* The computer answers a person at once. Two levels wait for `step` or `run`. */
void reset_pace(Session *session);

/* Shows the position after so many moves. */
void show_plies(Session *session, int plies);

/* Ends any looking back, and every mode. */
void show_latest(Session *session);

GameId unused_id(Session *session);

/* In another site, `back` will not return to the unplayed game that a link is about to replace. */
void expect_link(Session *session);

/* The next three take over the game, and give it an id if it has none. */

/* Opens it as the person's own game. */
void open_own(Session *session, SavedGame game);

/* Opens it as a visit. The game on the board waits for `back`. */
void open_visit(Session *session, SavedGame game);

/* Opens it in place of the game on the board, as a visit if that was one. If that game had begun,
 * it says where to find it. */
void open_next(Session *session, SavedGame game);

/* Opens a copy of a game that is in the library. */
bool open_saved(Session *session, GameId id, bool visiting);

/* Takes over the tab state, and goes where it was. Its games may since have changed. */
void open_tab_state(Session *session, const TabState *tab);

/* Goes to the latest of the earlier games, of which there must be one. It too may have changed. */
void open_earlier(Session *session);

/* If an earlier position is on the board, opens a new game from there. */
bool play_from_here(Session *session);

/* A seed for a new visit, different each time. */
uint64_t seed_for_visit(const Session *session);

/* The opponent in the person's own game, or its nearest match in `game`. */
int usual_opponent(const Session *session, const Game *game);

/* Introduces the open game, and says what comes next. */
void introduce(Session *session);

/* Whether nothing has ever been played here, and there is a tutorial to offer. */
bool is_newcomer(const Session *session);

/* Introduces the first game of a visit to the page or a run of the terminal. */
void welcome(Session *session);
