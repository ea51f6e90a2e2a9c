#include "view/board.h"

#include "core/json.h"
#include "core/notation.h"
#include "core/speech.h"

/* By bit of Mark: the name that the page styles, and what a screen reader adds to the label. */
static const struct {
    const char *name;
    const char *spoken;
} marks[MARK_COUNT] = {
    {"open", NULL},       {"last", "last move"}, {"winning", "winning"}, {"hint", "suggested"},
    {"tree-1", "tree 1"}, {"tree-2", "tree 2"},  {"cut", "the cut"},     {"mend", "the mend"},
    {"wins", "wins"},     {"draws", "draws"},    {"loses", "loses"},
};

static void write_ends(const Frame *frame, const char *key, const Point ends[2], Text *json) {
    json_open_array(json, key);
    for (int end = 0; end < 2; end++) {
        json_integer(json, NULL, ends[end].column);
        json_integer(json, NULL, frame->height - ends[end].row);
    }
    json_close_array(json);
}

static void write_frame(const Scene *scene, Text *json) {
    const Frame *frame = &scene->frame;
    json_integer(json, "width", frame->width);
    json_integer(json, "height", frame->height);
    json_string(json, "style", notation_of(scene->rules)->points_per_move == 2 ? "lines" : "cells");
    json_integer(json, "viewer", scene->viewer);
    json_open_array(json, "grids");
    for (Side side = 0; side < 2; side++) {
        const Lattice *grid = &frame->grids[side];
        json_open_object(json, NULL);
        json_integer(json, "x", grid->x);
        json_integer(json, "y", frame->height - grid->y);
        json_open_array(json, "columns");
        for (int column = 0; column < grid->columns; column++)
            json_string(json, NULL, name_of("%c", 'a' + column).chars);
        json_close_array(json);
        json_open_array(json, "rows");
        for (int row = 0; row < grid->rows; row++)
            json_string(json, NULL, name_of("%d", row + 1).chars);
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
}

static void write_place(const Scene *scene, const Position *position, Move place, Voice voice,
                        Text *json) {
    const Rules *rules = scene->rules;
    const Spot *spot = &scene->spots[place];
    Name label = name_of("%s, %s", move_name(rules, place, voice).chars,
                         speech_of(rules)->state(rules, position, place, voice).chars);
    Point ends[2];
    picture_ends(scene, spot->side, place, ends);
    json_open_object(json, NULL);
    write_ends(&scene->frame, "ends", ends, json);
    json_integer(json, "side", spot->side);
    json_bool(json, "taken", spot->owner != NOBODY);
    json_open_array(json, "marks");
    for (int bit = 0; bit < MARK_COUNT; bit++) {
        if (!(spot->marks >> bit & 1))
            continue;
        json_string(json, NULL, marks[bit].name);
        if (marks[bit].spoken)
            label = name_of("%s, %s", label.chars, marks[bit].spoken);
    }
    json_close_array(json);
    if (spot->partner != NO_MOVE) {
        json_integer(json, "partner", spot->partner);
        label = name_of("%s, paired with %s", label.chars,
                        move_name(rules, spot->partner, voice).chars);
    }
    json_string(json, "label", label.chars);
    json_string(
        json, "command",
        name_of("%s%s", scene->cutting ? "cut " : "", move_id(rules, scene->viewer, place).chars)
            .chars);
    json_close_object(json);
}

void write_board(const Scene *scene, const Position *position, Voice voice, Text *json) {
    json_open_object(json, "board");
    write_frame(scene, json);
    json_open_array(json, "places");
    for (Move place = 0; place < scene->rules->places; place++)
        write_place(scene, position, place, voice, json);
    json_close_array(json);
    json_close_object(json);
}

void write_plain_board(const Rules *rules, const Position *position, Text *json) {
    Scene scene;
    scene_of_position(rules, position, NO_MOVE, 0, &scene);
    write_board(&scene, position, (Voice){0}, json);
}
