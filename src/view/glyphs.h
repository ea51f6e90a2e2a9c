/* The colours and signs of the terminal's pictures. */
#pragma once

#include "play/scene.h"

typedef struct {
    bool unicode;
    bool colour;
} DiagramStyle;

typedef enum { INK_SIDE_0, INK_SIDE_1, INK_FAINT, INK_MARK, INK_NONE } Ink;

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
