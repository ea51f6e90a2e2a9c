/* What the page shows, as JSON. Each function adds members to the open object, and
 * web/src/engine/view.ts declares the same shapes. They are private to the page, which always ships
 * with the engine that it was built with. */
#pragma once

#include "core/json.h"
#include "play/ladder.h"
#include "play/mode.h"
#include "play/terms.h"

/* All that is around the board, which includes the bar and the panel. */
void write_view(const Session *session, Text *json);
void write_bar(const Session *session, const Display *display, Text *json);
void write_panel(const Session *session, const Display *display, Text *json);

/* The panel of a game that is over. It leaves its array of "actions" open. */
void write_ending(const Session *session, Text *json);

/* Of a review of the open game, which need not be finished. */
void write_chart(const Session *session, const Review *review, Text *json);

void write_menu(const Session *session, Text *json);
void write_choices(const Session *session, Text *json);

/* terms.c: the same for a game with a friend elsewhere, and for a room. The lines are for
 * read_terms. */
void write_friend_choices(const Session *session, Text *json);
void write_room_choices(const Game *game, Text *json);

/* What a server needs to make the game or the room. */
void write_game_request(const Terms *terms, Text *json);
void write_room_request(const Terms *terms, Text *json);

/* progress.c */

/* For the first screen, and for the screen of progress. */
void write_progress(const Session *session, Text *json);
void write_climbs(const Session *session, Text *json);

/* A level's name and picture, with the line that takes it on. */
void write_opponent(Text *json, const char *key, const Level *level, bool beaten);

/* The same with what the person has done against it. `next` is the level that they should play. */
void write_rung(Text *json, const Game *game, const Feats *feats, int rung, int next);

/* catalogue.c */
void write_catalogue(Text *json);
void write_teaching(Text *json);
/* If such a game is open on a board of other rules, it gives those. */
void write_help(const Game *game, const Rules *open, Text *json);

/* daily.c */
void write_today(const Session *session, Text *json);

/* The month of `date`, or for 0, of today. */
void write_calendar(const Session *session, const Game *game, int date, Text *json);

/* buttons.c */

/* In place of a command, these open one of the page's own dialogs. */
#define OPEN_CHOICES "@choices"
#define OPEN_SETTINGS "@settings"
#define OPEN_SHARE "@share"
#define OPEN_FRIEND "@friend"
#define OPEN_ACCEPT "@accept"
#define OPEN_RESIGN "@resign"
#define OPEN_GREETINGS "@greetings"
#define OPEN_PROJECTOR "@projector"
#define OPEN_LINK "@link" /* and its kind */

/* An item of the open array. */
void write_button(Text *json, const char *label, const char *command, Emphasis emphasis);
void write_action(Text *json, const char *label, const char *command);

/* Passes over those with no label. */
void write_buttons(Text *json, const Button *buttons, int count);
void write_way_back(Text *json, const Session *session);

/* invitation.c */

/* For an invitation that has come: who sends it, the goal, and how to move. */
void write_welcome(const Session *session, Text *json);

/* `kind` is "invite", "watch" or "seat". A game by links has only its own link. */
void write_invitation(const Session *session, const char *kind, Text *json);

/* Buttons for what a live game is waiting for, other than a move. Returns whether there are any. */
bool write_live_actions(const Session *session, Text *json);

/* A live game's buttons in the More menu. */
void write_live_menu(const Session *session, Text *json);

void write_greetings(Text *json);

/* library.c */

/* The latest `most` games of each section, and how many each has in all. */
void write_rows(const Session *session, int most, bool turns_first, Text *json);

/* A game as a record, with a name for its file. */
void write_file(const SavedGame *game, Text *json);

/* A game's latest position. */
void write_thumbnail(const SavedGame *game, Text *json);

/* The whole open game as a file and as links. */
void write_shared(const Session *session, Text *json);

/* The same for paper. */
void write_printout(const Session *session, Text *json);

/* links.c */

/* What is on the screen comes first. A game that can be played has its own link too. */
void write_links(const Session *session, Text *json);

/* The fragment of the open game's own link, or an empty string if it is too long to be opened. */
void write_own_link(const Session *session, const char *key, Text *json);
