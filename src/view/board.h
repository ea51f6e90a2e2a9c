/* A scene as JSON, with y growing downward as on a screen. */
#pragma once

#include "view/scene.h"

void write_board(const Scene *scene, const Position *position, Voice voice, Text *json);

/* A position with no marks, for a picture. */
void write_plain_board(const Rules *rules, const Position *position, Text *json);
