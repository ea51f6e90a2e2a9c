/* All that the page shows, as JSON. web/src/view.ts declares the same shapes. This is private to
 * the page, which always ships with the engine that it was built with. */
#pragma once

#include "play/show/scene.h"

bool write_view(Session *session, Text *json, Error *error);

/* Every game, with a picture and its help page. */
void write_catalogue(Text *json);

/* The parts of a view, each as members of the open object. */
void write_board(const Scene *scene, const Position *position, Voice voice, Text *json);
void write_controls(Session *session, Text *json);
void write_panel(Session *session, Text *json);

/* A button: an item of the open array. */
void write_action(Text *json, const char *label, const char *command);
