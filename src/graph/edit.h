/* Changing a network. After a failure it may be half changed, so work on a copy. */
#pragma once

#include "core/game.h"

/* These take simplified text. */

/* Finds the point of that name, or adds it. Other points may be renumbered. */
bool graph_add_point(Graph *graph, const char *name, int *point, Error *error);

/* With either point, if it is new. */
bool graph_add_edge(Graph *graph, const char *from, const char *to, Error *error);

/* Refuses a name that goes on from `start` with a character that no name has. */
bool refuse_name(const char *start, Error *error);

/* Adds or moves the points of a list such as "s/0/50 a t/100/50". */
bool graph_set_points(Graph *graph, const char *list, Error *error);

/* `position` is two numbers. */
bool graph_place_point(Graph *graph, int point, const char *position, Error *error);

bool graph_set_terminals(Graph *graph, const char *names, Error *error);

void graph_remove_edge(Graph *graph, int edge);

/* With its edges. It must not be a terminal. */
void graph_remove_point(Graph *graph, int point);

/* The first of a, b ... z, a1, b1 ... that is free. */
ShortString unused_point_name(const Graph *graph);

/* Brings the rules' places into line with their changed network, and opens them all. */
void settle_network(Rules *rules);
