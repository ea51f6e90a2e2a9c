/* The card beside the board: what the activity, review or proof has to say and to offer. */
#pragma once

#include "play/session.h"

void write_panel(const Session *session, Text *json);
