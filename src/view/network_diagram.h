/* A network for the terminal: a picture if it is small, and always its edges by name. */
#pragma once

#include "view/glyphs.h"

void draw_network(const Scene *scene, DiagramStyle style, Text *text);
