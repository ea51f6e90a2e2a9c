/* The page's buttons. Each stands for a typed command, so touch can do all that typing can. */
#pragma once

#include "core/json.h"
#include "play/tab_state.h"

/* In place of a command, these open one of the page's own dialogs. */
#define OPEN_CHOICES "@choices"
#define OPEN_SETTINGS "@settings"
#define OPEN_SHARE "@share"
#define OPEN_FRIEND "@friend"
#define OPEN_ACCEPT "@accept"
#define OPEN_RESIGN "@resign"
#define OPEN_PROJECTOR "@projector"
#define OPEN_LINK "@link" /* and its kind */

/* An idle button keeps its place and can be pressed, which says why it does nothing. */
typedef enum { ORDINARY, PRIMARY, IDLE } Emphasis;

static inline Emphasis idle_if(bool idle) {
    return idle ? IDLE : ORDINARY;
}

/* An item of the open array. */
void write_button(Text *json, const char *label, const char *command, Emphasis emphasis);
void write_action(Text *json, const char *label, const char *command);

void write_way_back(Text *json, const TabState *tab);
