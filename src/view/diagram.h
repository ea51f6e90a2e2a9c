/* A scene drawn in characters. Shapes tell everything apart; colour only adds to them. */
#pragma once

#include "view/glyphs.h"

/* Whole lines, none of them blank, ending with a key to the marks in use. */
void draw_diagram(const Scene *scene, DiagramStyle style, Text *text);
