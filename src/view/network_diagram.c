/* A network drawn in characters. */
#include "view/diagram.h"

#include <stdlib.h>
#include <string.h>

#include "graph/layout.h"

enum { WIDTH = 64, HEIGHT = 15, MOST_POINTS_DRAWN = 16, MOST_EDGES_DRAWN = 30 };

typedef struct {
    char glyphs[HEIGHT][WIDTH + LONGEST_POINT_NAME + 2][4]; /* a character of UTF-8 each */
    uint8_t owners[HEIGHT][WIDTH + LONGEST_POINT_NAME + 2];
} Canvas;

static Point cell_of(const GraphPoint *point) {
    return (Point){1 + point->x * (WIDTH - 2) / GRAPH_SPAN,
                   (point->y * (HEIGHT - 1) + GRAPH_SPAN / 2) / GRAPH_SPAN};
}

static void put(Canvas *canvas, Point at, const char *glyph, Side owner) {
    memcpy(canvas->glyphs[at.row][at.column], glyph, strlen(glyph) + 1);
    canvas->owners[at.row][at.column] = (uint8_t)owner;
}

/* A cut edge leaves only a cross at its middle. */
static void draw_edge(Canvas *canvas, Point from, Point to, Side owner, bool unicode) {
    static const char *const glyphs[][2] = {{"#", "●"}, {"x", "×"}, {".", "·"}};
    int across = to.column - from.column;
    int down = to.row - from.row;
    int steps = 1 + (abs(across) / 2 > abs(down) ? abs(across) / 2 : abs(down));
    for (int step = 1; step < steps; step++)
        if (owner != 1 || step == steps / 2)
            put(canvas,
                (Point){(2 * (from.column * steps + across * step) + steps) / (2 * steps),
                        (2 * (from.row * steps + down * step) + steps) / (2 * steps)},
                glyphs[owner][unicode], owner);
}

static void draw_point(Canvas *canvas, const GraphPoint *point, bool terminal) {
    Point at = cell_of(point);
    at.column--;
    put(canvas, at, terminal ? "[" : "(", NOBODY);
    for (const char *name = point->name; *name; name++) {
        at.column++;
        put(canvas, at, (char[]){*name, '\0'}, NOBODY);
    }
    at.column++;
    put(canvas, at, terminal ? "]" : ")", NOBODY);
}

static void print_canvas(const Canvas *canvas, DiagramStyle style, Text *text) {
    for (int row = 0; row < HEIGHT; row++) {
        int end = COUNT_OF(canvas->glyphs[row]);
        while (end > 0 && !canvas->glyphs[row][end - 1][0])
            end--;
        text_add(text, " ");
        for (int column = 0; column < end; column++) {
            const char *glyph = canvas->glyphs[row][column];
            Side owner = canvas->owners[row][column];
            if (*glyph && owner != NOBODY && style.colour)
                text_addf(text, "%s%s%s", ink_codes[owner], glyph, ink_codes[INK_NONE]);
            else
                text_add(text, *glyph ? glyph : " ");
        }
        text_add(text, "\n");
    }
}

static void draw_picture(const Scene *scene, DiagramStyle style, Text *text) {
    static const Side order[] = {NOBODY, 0, 1};
    Graph graph = scene->rules->graph;
    Canvas canvas = {.owners = {{0}}};
    graph_lay_out(&graph);
    for (int layer = 0; layer < COUNT_OF(order); layer++)
        for (Move edge = 0; edge < graph.edge_count; edge++)
            if (scene->spots[edge].owner == order[layer])
                draw_edge(&canvas, cell_of(&graph.points[graph.ends[edge][0]]),
                          cell_of(&graph.points[graph.ends[edge][1]]), order[layer], style.unicode);
    for (int point = 0; point < graph.point_count; point++)
        draw_point(&canvas, &graph.points[point],
                   point == graph.terminals[0] || point == graph.terminals[1]);
    print_canvas(&canvas, style, text);
}

/* The edges of one owner, or with a mark, wrapped to 80 columns. */
static void list_edges(const Scene *scene, const char *heading, Side owner, unsigned mark,
                       Text *text) {
    size_t line_start = text->length;
    bool any = false;
    for (Move edge = 0; edge < scene->rules->places; edge++) {
        if (mark ? !(scene->spots[edge].marks & mark) : scene->spots[edge].owner != owner)
            continue;
        ShortString id = move_id(scene->rules, 0, edge);
        if (any && text->length - line_start + strlen(id.chars) >= 79) {
            text_add(text, "\n");
            line_start = text->length;
        }
        if (text->length == line_start)
            text_addf(text, "%*c%s%c", 11 - (any ? 0 : (int)strlen(heading)), ' ',
                      any ? "" : heading, any ? ' ' : ':');
        text_addf(text, " %s", id.chars);
        any = true;
    }
    text_add(text, any ? "\n" : "");
}

void draw_network(const Scene *scene, DiagramStyle style, Text *text) {
    const Graph *graph = &scene->rules->graph;
    if (graph->point_count <= MOST_POINTS_DRAWN && graph->edge_count <= MOST_EDGES_DRAWN)
        draw_picture(scene, style, text);
    text_addf(text, "  terminals: %s %s\n", graph->points[graph->terminals[0]].name,
              graph->points[graph->terminals[1]].name);
    list_edges(scene, "secured", 0, 0, text);
    list_edges(scene, "cut", 1, 0, text);
    list_edges(scene, "open", NOBODY, 0, text);
    for (const MarkGlyph *each = mark_glyphs; each->meaning; each++)
        if (each->mark != MARK_CUT)
            list_edges(scene,
                       scene->forests ? forest_words(each->mark, each->meaning) : each->meaning,
                       NOBODY, each->mark, text);
}
