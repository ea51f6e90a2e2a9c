/* A scene drawn in characters. Shapes tell everything apart; colour only adds to them. */
#pragma once

#include "play/scene.h"

typedef struct {
    bool unicode;
    bool colour;
} DiagramStyle;

typedef enum { INK_SIDE_0, INK_SIDE_1, INK_YELLOW, INK_FAINT, INK_MARK, INK_NONE } Ink;

extern const char *const ink_codes[];

/* Each glyph as ASCII, then as Unicode. */
typedef const char *const Glyph[2];

typedef struct {
    Mark mark;
    Glyph glyph;
    const char *meaning;
} MarkGlyph;

/* In order of precedence, up to one with no meaning. */
extern const MarkGlyph mark_glyphs[];

/* Whole lines, none of them blank, ending with a key to the marks in use. */
void draw_diagram(const Scene *scene, DiagramStyle style, Text *text);

/* A network for the terminal: a picture if it is small, and always its edges by name. */
void draw_network(const Scene *scene, DiagramStyle style, Text *text);
