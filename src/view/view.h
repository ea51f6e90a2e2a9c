/* What the page shows around the board, as JSON. web/src/engine/view.ts declares the same shapes.
 * This is private to the page, which always ships with the engine that it was built with. Each
 * function adds members to the open object. */
#pragma once

#include "play/session.h"

void write_view(const Session *session, Text *json);
