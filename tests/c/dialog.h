/* The page's ways of starting a game, without the page. */
#pragma once

#include "support.h"

/* Opens the New game dialog, makes picks such as "Opponent=Hard; Size=7", and confirms. It does no
 * job. False if that is refused. */
bool confirm_dialog(Controller *controller, const char *picks);

/* The label that a menu of the dialog has checked when it opens; empty if it has no such menu. */
ShortString dialog_default(const Controller *controller, const char *menu);

/* The first screen's Play. It does no job. */
void press_play(Controller *controller);
