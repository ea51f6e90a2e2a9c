#include "view/board.h"

#include "core/json.h"
#include "core/notation.h"
#include "core/speech.h"
#include "graph/curves.h"
#include "graph/layout.h"

/* By bit of Mark: the name that the page styles, and what a screen reader adds to the label. */
static const struct {
    const char *name;
    const char *spoken;
} marks[MARK_COUNT] = {
    {"open", NULL},
    {"last", "last move"},
    {"winning", "winning"},
    {"hint", "suggested"},
    {"tree-1", "tree 1"},
    {"tree-2", "tree 2"},
    {"cut", "the cut"},
    {"mend", "the mend"},
    {"wins", NULL},
    {"draws", NULL},
    {"loses", NULL},
    {"way", NULL},
    {"played", "played next"},
    {"start", NULL},
    {"clue", "worth a look"},
    {"dual", "the pair on show"},
    {"tried", "just tried"},
    {"answer", "the answer to the try"},
    {"best", NULL},
    {"granted", "given away"},
    {"foreseen", NULL},
    {"threat", NULL},
    {"part", "part of a threat"},
    {"trap", NULL},
};

static bool has_dots(const Scene *scene) {
    return notation_of(scene->rules)->points_per_move == 2;
}

static const char *style_of(const Scene *scene) {
    const char *own = notation_of(scene->rules)->style;
    return own ? own : has_dots(scene) ? "lines" : "cells";
}

static void write_ends(const Frame *frame, const char *key, const Point ends[2], Text *json) {
    int screen[] = {ends[0].column, frame->height - ends[0].row, ends[1].column,
                    frame->height - ends[1].row};
    json_integers(json, key, screen, COUNT_OF(screen));
}

static void write_network_frame(const Graph *network, Text *json) {
    Graph graph = *network;
    graph_lay_out(&graph);
    json_open_object(json, "frame");
    json_integer(json, "width", frame_width(&graph));
    json_integer(json, "height", frame_width(&graph));
    json_string(json, "style", "network");
    json_open_array(json, "points");
    for (int point = 0; point < graph.point_count; point++) {
        json_open_object(json, NULL);
        json_string(json, "name", graph.points[point].name);
        json_integer(json, "x", graph.points[point].x);
        json_integer(json, "y", graph.points[point].y);
        json_close_object(json);
    }
    json_close_array(json);
    json_integers(json, "terminals", (int[]){graph.terminals[0], graph.terminals[1]}, 2);
    json_open_array(json, "edges");
    for (int edge = 0; edge < graph.edge_count; edge++) {
        int shape[] = {graph.ends[edge][0], graph.ends[edge][1], edge_bow(&graph, edge),
                       clearest_share(&graph, edge)};
        json_integers(json, NULL, shape, COUNT_OF(shape));
    }
    json_close_array(json);
    json_close_object(json);
}

static void write_frame(const Scene *scene, Text *json) {
    const Frame *frame = &scene->frame;
    if (frame->graph) {
        write_network_frame(frame->graph, json);
        return;
    }
    json_open_object(json, "frame");
    json_integer(json, "width", frame->width);
    json_integer(json, "height", frame->height);
    json_string(json, "style", style_of(scene));
    json_integer(json, "viewer", scene->viewer);
    json_open_array(json, "grids");
    for (Side side = 0; side < 2; side++) {
        const Lattice *grid = &frame->grids[side];
        json_open_object(json, NULL);
        json_integer(json, "x", grid->x);
        json_integer(json, "y", frame->height - grid->y);
        json_open_array(json, "columns");
        for (int column = 0; column < grid->columns; column++)
            json_string(json, NULL, short_printf("%c", 'a' + column).chars);
        json_close_array(json);
        json_open_array(json, "rows");
        for (int row = 0; row < grid->rows; row++)
            json_string(json, NULL, short_printf("%d", row + 1).chars);
        json_close_array(json);
        json_close_object(json);
    }
    json_close_array(json);
    json_open_array(json, "goals");
    for (int i = 0; i < frame->goal_count; i++) {
        const Goal *goal = &frame->goals[i];
        json_open_object(json, NULL);
        json_integer(json, "side", goal->side);
        write_ends(frame, "ends",
                   (Point[]){picture_point(frame, goal->side, goal->from),
                             picture_point(frame, goal->side, goal->to)},
                   json);
        json_close_object(json);
    }
    json_close_array(json);
    say(json_text(json, "wrongDot"), "That dot is %s's. Draw between %s's dots.",
        side_name(scene->rules, other_side(scene->viewer)), side_name(scene->rules, scene->viewer));
    json_close_object(json);
}

/* ", wins, best move, chance about 62%". */
static ShortString spoken_worth(Worth worth) {
    static const char *const values[] = {"", ", loses", ", draws", ", wins"};
    static const char *const ranks[] = {"", ", best move", ", second best", ", third best"};
    if (worth.moves)
        return short_printf("%s in %d%s", values[worth.value], worth.moves, ranks[worth.rank]);
    if (worth.rank == 0 || worth.percent == NO_CHANCE)
        return short_printf("%s%s", values[worth.value], ranks[worth.rank]);
    return short_printf("%s%s, chance about %d%%", values[worth.value], ranks[worth.rank],
                        worth.percent);
}

/* What the marks on a place add to its label: ", tree 1, the cut". */
static ShortString spoken_marks(const Scene *scene, Move place, Perspective pov) {
    const Spot *spot = &scene->spots[place];
    ShortString spoken = spoken_worth(spot->worth);
    for (int bit = 0; bit < MARK_COUNT; bit++)
        if (spot->marks >> bit & 1 && marks[bit].spoken)
            spoken = short_printf("%s, %s", spoken.chars,
                                  scene->forests ? forest_words((Mark)(1 << bit), marks[bit].spoken)
                                                 : marks[bit].spoken);
    if (spot->order)
        spoken = short_printf("%s, move %d of the best line", spoken.chars, spot->order);
    if (spot->marks & MARK_WAY)
        spoken = short_printf("%s, on %s way", spoken.chars,
                              possessive(scene->rules, spot->side, pov).chars);
    if (spot->marks & (MARK_THREAT | MARK_TRAP))
        spoken =
            short_printf(spot->marks & MARK_THREAT ? "%s, a threat by %s" : "%s, a trap for %s",
                         spoken.chars, side_name(scene->rules, spot->side));
    if (spot->partner == NO_MOVE)
        return spoken;
    return short_printf("%s, paired with %s", spoken.chars,
                        move_name(scene->rules, spot->partner, pov).chars);
}

static void write_spot(const Scene *scene, Move place, Text *json) {
    const Spot *spot = &scene->spots[place];
    Point ends[2];
    picture_ends(scene, spot->side, place, ends);
    json_integer(json, "index", place);
    if (!scene->frame.graph)
        write_ends(&scene->frame, "ends", ends, json);
    json_integer(json, "side", spot->side);
    json_bool(json, "taken", spot->owner != NOBODY);
    json_open_array(json, "marks");
    for (int bit = 0; bit < MARK_COUNT; bit++)
        if (spot->marks >> bit & 1)
            json_string(json, NULL, marks[bit].name);
    json_close_array(json);
    if (spot->worth.moves)
        say(json_text(json, "badge"), "in %d", spot->worth.moves);
    else if (spot->worth.rank && spot->worth.percent == NO_CHANCE)
        say(json_text(json, "badge"), "%d", spot->worth.rank);
    else if (spot->worth.rank)
        say(json_text(json, "badge"), "%d%%", spot->worth.percent);
    else if (spot->order)
        say(json_text(json, "badge"), "%d", spot->order);
    if (spot->worth.moves) { /* for a board with room to say more */
        json_open_array(json, "distance");
        json_string(json, NULL, spot->worth.value == WIN ? "win in" : "lose in");
        json_string(json, NULL, short_printf("%d", spot->worth.moves).chars);
        json_close_array(json);
    }
    if (spot->beat)
        json_integer(json, "beat", spot->beat);
    if (spot->partner != NO_MOVE)
        json_integer(json, "partner", spot->partner);
}

/* The points of the viewer's grid are numbered row by row, from a1. */
static int point_number(const Scene *scene, Point point) {
    return point.row * scene->frame.grids[scene->viewer].columns + point.column;
}

/* Sets `touched` for the points that the place lies between. */
static void write_place(const Scene *scene, Move place, Perspective pov, bool *touched,
                        Text *json) {
    const Rules *rules = scene->rules;
    Point points[2];
    notation_of(rules)->points_of(rules, scene->viewer, place, points);
    for (int end = 0; end < 2 && has_dots(scene); end++)
        touched[point_number(scene, points[end])] = true;
    json_open_object(json, NULL);
    write_spot(scene, place, json);
    say(json_text(json, "label"), "%s, %s%s", move_name(rules, place, pov).chars,
        speech_of(rules)->state(rules, scene->position, place, pov).chars,
        spoken_marks(scene, place, pov).chars);
    json_string(json, "id", place_id(rules, scene->viewer, place).chars);
    json_integer(json, "from", point_number(scene, points[0]));
    json_close_object(json);
}

/* "Up, suggested." for each of a dot's lines that the coach has marked. */
static void say_marks_around(const Scene *scene, Point dot, Perspective pov, Text *label) {
    static const struct {
        const char *name;
        Point step;
    } ways[] = {{"Left", {-1, 0}}, {"Up", {0, 1}}, {"Right", {1, 0}}, {"Down", {0, -1}}};
    const Lattice *grid = &scene->frame.grids[scene->viewer];
    for (int way = 0; way < COUNT_OF(ways); way++) {
        Point ends[2] = {dot, {dot.column + ways[way].step.column, dot.row + ways[way].step.row}};
        Move line;
        Error unused;
        if (ends[1].column < 0 || ends[1].column >= grid->columns || ends[1].row < 0 ||
            ends[1].row >= grid->rows ||
            !notation_of(scene->rules)->locate(scene->rules, ends, 2, pov, &line, &unused) ||
            scene->spots[line].owner != NOBODY)
            continue;
        ShortString spoken = spoken_marks(scene, line, pov);
        if (spoken.chars[0])
            say(label, "%s%s.", ways[way].name, spoken.chars);
    }
}

static void write_dots(const Scene *scene, Perspective pov, const bool *touched, Text *json) {
    const Lattice *grid = &scene->frame.grids[scene->viewer];
    json_open_array(json, "dots");
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        Point dot = {i % grid->columns, i / grid->columns};
        if (!touched[i])
            continue;
        json_open_object(json, NULL);
        json_integer(json, "index", i);
        json_string(json, "id", dot_id(scene->rules, dot).chars);
        Text *label = json_text(json, "label");
        speech_of(scene->rules)->describe_area(scene->rules, scene->position, dot, pov, label);
        if (naming_of(scene->rules)->has_coordinates)
            say_marks_around(scene, dot, pov, label);
        json_close_object(json);
    }
    json_close_array(json);
}

static bool same_spot(const Spot *one, const Spot *another) {
    return one->owner == another->owner && one->side == another->side &&
           one->marks == another->marks && one->worth.value == another->worth.value &&
           one->worth.rank == another->worth.rank && one->worth.percent == another->worth.percent &&
           one->worth.moves == another->worth.moves && one->order == another->order &&
           one->partner == another->partner;
}

static void write_loose_part(const Scene *scene, Text *json) {
    json_open_object(json, "loose");
    json_integer(json, "side", scene->loose_side);
    json_open_array(json, "points");
    for (int point = 0; point < MOST_DOTS_OF_A_SIDE; point++)
        if (scene->loose[point])
            json_integer(json, NULL, point);
    json_close_array(json);
    json_close_object(json);
}

void write_board(const Scene *scene, Perspective pov, Drawing *drawing, Text *json) {
    bool afresh = !drawing->begun;
    bool touched[MAX_PLACES] = {false};
    json_open_object(json, "board");
    json_integer(json, "viewer", scene->viewer);
    /* At first every dot is written, even one that no place touches. */
    memset(touched, afresh && has_dots(scene), sizeof touched);
    json_string(json, "prefix", scene->prefix);
    json_bool(json, "editing", scene->editing);
    json_bool(json, "duals", scene->duals);
    json_integer(json, "solidGoals", scene->solid_goals);
    if (scene->loose)
        write_loose_part(scene, json);
    if (afresh)
        write_frame(scene, json);
    drawing->begun = true;
    if (scene->has_diagonal)
        write_ends(&scene->frame, "diagonal", scene->diagonal, json);
    json_open_array(json, "places");
    for (Move place = 0; place < scene->rules->places; place++) {
        if (afresh || !same_spot(&drawing->spots[place], &scene->spots[place]))
            write_place(scene, place, pov, touched, json);
        drawing->spots[place] = scene->spots[place];
    }
    json_close_array(json);
    write_dots(scene, pov, touched, json);
    json_close_object(json);
}

void write_picture(const char *key, const Rules *rules, const Position *position, Move last,
                   Side viewer, Text *json) {
    Scene scene;
    scene_of_position(rules, position, last, viewer, &scene);
    json_open_object(json, key);
    write_frame(&scene, json);
    json_open_array(json, "spots");
    for (Move place = 0; place < rules->places; place++) {
        if (has_dots(&scene) && scene.spots[place].owner == NOBODY)
            continue;
        json_open_object(json, NULL);
        write_spot(&scene, place, json);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}
