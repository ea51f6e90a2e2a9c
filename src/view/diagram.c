#include "view/diagram.h"

#include <string.h>

#include "core/notation.h"

enum { MOST_CHARACTERS = 80 };

static Glyph dots[] = {{"O", "●"}, {"+", "○"}};
static Glyph across[] = {{"-", "━"}, {"=", "═"}};
static Glyph upright[] = {{"|", "┃"}, {"H", "║"}};
static Glyph goal_lines[] = {{"~", "┄"}, {":", "┆"}};
static Glyph open_place = {".", "·"};
static Glyph ringed_dot = {"@", "◉"};

/* One row of the picture. */
typedef struct {
    const Scene *scene;
    DiagramStyle style;
    int scale; /* characters to a unit of width */
    int y;
    const char *glyphs[MOST_CHARACTERS];
    uint8_t inks[MOST_CHARACTERS];
    unsigned marks_shown; /* in any row so far */
    bool pairs_shown;
} Row;

static void put(Row *row, int character, const char *glyph, int ink) {
    if (character >= 0 && character < MOST_CHARACTERS) {
        row->glyphs[character] = glyph;
        row->inks[character] = (uint8_t)ink;
    }
}

static void draw_line(Row *row, const Point ends[2], Glyph flat, Glyph tall, int ink) {
    if (row->y < ends[0].row || row->y > ends[1].row)
        return;
    const char *glyph = (ends[0].row == ends[1].row ? flat : tall)[row->style.unicode];
    for (int at = ends[0].column * row->scale; at <= ends[1].column * row->scale; at++)
        put(row, at, glyph, ink);
}

static const char *mark_glyph(Row *row, unsigned marks) {
    for (int i = 0; mark_glyphs[i].meaning; i++) {
        if (marks & mark_glyphs[i].mark) {
            row->marks_shown |= mark_glyphs[i].mark;
            return mark_glyphs[i].glyph[row->style.unicode];
        }
    }
    return NULL;
}

/* Both places of a pair get one letter, which no other glyph uses. NULL for an unpaired place. */
static const char *pair_glyph(Row *row, Move place) {
    static const char letters[][2] = {"A", "B", "C", "D", "E", "F", "G", "J",
                                      "K", "M", "N", "P", "R", "S", "T", "U"};
    const Spot *spots = row->scene->spots;
    if (spots[place].partner == NO_MOVE)
        return NULL;
    int earlier = 0;
    for (Move other = 0; other < place && other < spots[place].partner; other++)
        earlier += spots[other].partner > other;
    row->pairs_shown = true;
    return letters[earlier % COUNT_OF(letters)];
}

/* Stones need no cells around them, which would make the picture too tall for a terminal. */
static bool has_stones(const Rules *rules) {
    return notation_of(rules)->style && same(notation_of(rules)->style, "stones");
}

/* A side with a name of one letter, such as X, is drawn as that. Others have a key. */
static bool has_discs(const Rules *rules) {
    return notation_of(rules)->style != NULL;
}

static const char *piece_glyph(const Row *row, Side side) {
    static Glyph discs[] = {{"X", "●"}, {"O", "○"}};
    const Rules *rules = row->scene->rules;
    /* On a dark screen a solid disc is white, so Black and White are X and O. */
    bool round = row->style.unicode && !has_stones(rules);
    return has_discs(rules) ? discs[side][round] : side_name(rules, side);
}

static int piece_ink(const Rules *rules, Side side) {
    if (has_stones(rules) && side == 0)
        return INK_NONE;
    return has_discs(rules) && side == 1 ? INK_YELLOW : side;
}

static void draw_place(Row *row, Move place) {
    const Rules *rules = row->scene->rules;
    const Spot *spot = &row->scene->spots[place];
    Point ends[2];
    picture_ends(row->scene, spot->side, place, ends);
    if (2 * row->y != ends[0].row + ends[1].row)
        return;
    int centre = row->scale * (ends[0].column + ends[1].column) / 2;
    const char *mark = mark_glyph(row, spot->marks);
    const char *pair = pair_glyph(row, place);
    if (spot->owner == NOBODY) {
        put(row, centre, mark ? mark : open_place[row->style.unicode], mark ? INK_MARK : INK_FAINT);
    } else if (notation_of(rules)->points_per_move == 2) {
        draw_line(row, ends, across[spot->owner], upright[spot->owner], spot->owner);
        if (mark)
            put(row, centre, mark, spot->owner);
    } else {
        put(row, centre, piece_glyph(row, spot->owner), piece_ink(rules, spot->owner));
        if (mark)
            put(row, centre + 1, mark, piece_ink(rules, spot->owner));
    }
    if (pair)
        put(row, centre + (mark != NULL), pair, INK_MARK);
}

static void draw_goals(Row *row) {
    const Frame *frame = &row->scene->frame;
    for (int i = 0; i < frame->goal_count; i++) {
        const Goal *goal = &frame->goals[i];
        Point ends[2] = {picture_point(frame, goal->side, goal->from),
                         picture_point(frame, goal->side, goal->to)};
        draw_line(row, ends, goal_lines[0], goal_lines[1], goal->side);
    }
}

/* The row of a grid that lies on this row of the picture, or -1. */
static int grid_row(const Lattice *grid, int y) {
    int offset = y - grid->y;
    return offset >= 0 && offset % 2 == 0 && offset / 2 < grid->rows ? offset / 2 : -1;
}

static void draw_dots(Row *row) {
    for (Side side = 0; side < 2; side++) {
        const Lattice *grid = &row->scene->frame.grids[side];
        for (int column = 0; column < grid->columns && grid_row(grid, row->y) >= 0; column++) {
            const bool *loose = side == row->scene->loose_side ? row->scene->loose : NULL;
            bool ringed = loose && loose[grid_row(grid, row->y) * grid->columns + column];
            put(row, (grid->x + 2 * column) * row->scale,
                (ringed ? ringed_dot : dots[side])[row->style.unicode], side);
        }
    }
    const Point *diagonal = row->scene->diagonal;
    if (row->scene->has_diagonal && row->y <= diagonal[1].row &&
        grid_row(&row->scene->frame.grids[0], row->y) >= 0)
        put(row, (diagonal[0].column + row->y - diagonal[0].row) * row->scale,
            ringed_dot[row->style.unicode], 0);
}

/* Rules the cells off from each other. */
static void draw_cell_borders(Row *row) {
    static Glyph joints[3][3] = {{{"+", "└"}, {"+", "┴"}, {"+", "┘"}},
                                 {{"+", "├"}, {"+", "┼"}, {"+", "┤"}},
                                 {{"+", "┌"}, {"+", "┬"}, {"+", "┐"}}};
    static Glyph flat = {"-", "─"};
    static Glyph tall = {"|", "│"};
    const Frame *frame = &row->scene->frame;
    bool between = row->y % 2 == 0;
    if (between)
        draw_line(row, (Point[]){{0, row->y}, {frame->width, row->y}}, flat, flat, INK_FAINT);
    int level = (row->y > 0) + (row->y == frame->height);
    for (int x = 0; x <= frame->width; x += 2) {
        const char *const *glyph = between ? joints[level][(x > 0) + (x == frame->width)] : tall;
        put(row, x * row->scale, glyph[row->style.unicode], INK_FAINT);
    }
}

static void print_row(const Row *row, Text *text) {
    int label = grid_row(&row->scene->frame.grids[row->scene->viewer], row->y) + 1;
    text_addf(text, label ? "%3d  " : "     ", label);
    int end = MOST_CHARACTERS;
    while (end > 0 && !row->glyphs[end - 1])
        end--;
    int ink = INK_NONE;
    for (int at = 0; at < end; at++) {
        if (row->style.colour && row->glyphs[at] && row->inks[at] != ink) {
            ink = row->inks[at];
            text_addf(text, "%s%s", ink_codes[INK_NONE], ink_codes[ink]);
        }
        text_add(text, row->glyphs[at] ? row->glyphs[at] : " ");
    }
    text_addf(text, "%s\n", ink == INK_NONE ? "" : ink_codes[INK_NONE]);
}

/* What goes before an entry of the key, which must keep to 80 columns. */
static const char *key_gap(int entry) {
    enum { ENTRIES_PER_ROW = 5 };
    return entry == 0 ? "     " : entry % ENTRIES_PER_ROW == 0 ? "\n     " : "   ";
}

static void print_key(const Row *row, Text *text) {
    const Rules *rules = row->scene->rules;
    bool unicode = row->style.unicode;
    int entries = 0;
    for (Side side = 0; side < 2 && notation_of(rules)->points_per_move == 2; side++)
        text_addf(text, "%s%s%s%s %s", key_gap(entries++), dots[side][unicode],
                  across[side][unicode], dots[side][unicode], side_name(rules, side));
    for (Side side = 0; side < 2 && has_discs(rules); side++)
        text_addf(text, "%s%s %s", key_gap(entries++), piece_glyph(row, side),
                  side_name(rules, side));
    for (int i = 0; mark_glyphs[i].meaning; i++)
        if (row->marks_shown & mark_glyphs[i].mark)
            text_addf(text, "%s%s %s", key_gap(entries++), mark_glyphs[i].glyph[unicode],
                      mark_glyphs[i].meaning);
    if (row->scene->has_diagonal)
        text_addf(text, "%s%s diagonal", key_gap(entries++), ringed_dot[unicode]);
    if (row->scene->loose)
        text_addf(text, "%s%s %s", key_gap(entries++), ringed_dot[unicode],
                  row->scene->loose_meaning);
    if (row->pairs_shown)
        text_addf(text, "%sA A a pair", key_gap(entries++));
    if (entries > 0)
        text_add(text, "\n");
}

void draw_diagram(const Scene *scene, DiagramStyle style, Text *text) {
    if (scene->frame.graph) {
        draw_network(scene, style, text);
        return;
    }
    const Frame *frame = &scene->frame;
    bool lines = notation_of(scene->rules)->points_per_move == 2;
    /* The widest scale that keeps to 80 columns. */
    Row row = {scene, style, .scale = frame->width <= 16 ? 3 : frame->width <= 36 ? 2 : 1};
    bool stones = has_stones(scene->rules);
    row.scale = stones ? 1 : row.scale;
    for (row.y = frame->height - stones; row.y >= 0; row.y -= 1 + stones) {
        memset(row.glyphs, 0, sizeof row.glyphs);
        if (!lines && !stones)
            draw_cell_borders(&row);
        draw_goals(&row);
        for (Move place = 0; place < scene->rules->places; place++)
            draw_place(&row, place);
        if (lines)
            draw_dots(&row);
        print_row(&row, text);
    }
    const Lattice *grid = &frame->grids[scene->viewer];
    for (int column = 0; column < grid->columns; column++)
        text_addf(text, "%*c", column ? 2 * row.scale : 6 + grid->x * row.scale, 'a' + column);
    text_add(text, "\n");
    print_key(&row, text);
}
