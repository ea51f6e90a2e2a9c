/* The page's buttons.  */
#pragma once

#include "core/json.h"
#include "play/mode.h"

/* In place of a command, these open one of the page's own dialogs. */
#define OPEN_CHOICES "@choices"
#define OPEN_SETTINGS "@settings"
#define OPEN_SHARE "@share"
#define OPEN_FRIEND "@friend"
#define OPEN_ACCEPT "@accept"
#define OPEN_RESIGN "@resign"
#define OPEN_PROJECTOR "@projector"
#define OPEN_LINK "@link" /* and its kind */

/* An item of the open array. */
void write_button(Text *json, const char *label, const char *command, Emphasis emphasis);
void write_action(Text *json, const char *label, const char *command);

/* Passes over those with no label. */
void write_buttons(Text *json, const Button *buttons, int count);
void write_way_back(Text *json, const Session *session);
