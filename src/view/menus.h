/* The menus of a dialog in which a game is chosen. Each choice has a line to run, and nothing is
 * run until the dialog is confirmed. The page then sends the lines of the `always` menus, and then
 * those of the menus that were changed. Menus with the same `verb` share one line, which starts
 * with that verb. A menu that another choice rules out gives no line. */
#pragma once

#include "view/page.h"

typedef struct {
    ShortString title;
    const char *verb;
    bool always; /* it opens the new game, which the other menus then change */
    bool more;   /* its choices are under More options */
} Menu;

BoardChoice choice_of(const char *label, const char *line, bool current);

/* Returns where to write what the choice is about. */
Text *open_choice(Text *json, Menu menu, BoardChoice choice);
void offer_about(Text *json, Menu menu, BoardChoice choice, const char *about);
void offer_choice(Text *json, Menu menu, const char *label, const char *line, bool current);

/* For the open choice. With no menu, it rules out all that follow its own. */
void rule_out(Text *json, const char *menu, const char *why);

/* Puts the even start's menu out of use while a choice that has none is chosen. */
void write_ruled_out(Text *json, Rules rules, int opponent);

void offer_listed_boards(Text *json, const Rules *chosen, bool editing);

/* The listed boards, and then any setup that is open. */
void offer_boards(Text *json, const Session *session, const Rules *chosen, bool more);

/* Nothing if the game has none. */
void offer_even_start(Text *json, const Rules *rules, bool even);

void offer_sides(Text *json, Menu menu, const Rules *rules, const char *command, Side current);
