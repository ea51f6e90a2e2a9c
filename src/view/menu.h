/* The commands that have no button on the screen, in groups. */
#pragma once

#include "play/session.h"

void write_menu(const Session *session, Text *json);
