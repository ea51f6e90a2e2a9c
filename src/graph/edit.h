/* Changing a network. After a failure it may be half changed, so work on a copy. */
#pragma once

#include "core/game.h"

/* These take simplified text. */

/* Finds the point of that name, or adds it. Other points may be renumbered. */
bool graph_add_point(Graph *graph, const char *name, int *point, Error *error);

/* Also adds either point, if it is new. */
bool graph_add_edge(Graph *graph, const char *from, const char *to, Error *error);

/* Adds a list of edges, in which "; " ends a line, and any points that are new. */
bool graph_add_edges(Graph *graph, const char *text, Error *error);

/* A number, or a letter and any digits: "12", "a" or "v1". */
bool is_short_name(const char *name);

/* Whether the first edge is two numbers that count the points and the edges after it. */
bool first_edge_counts_rest(const Graph *graph);

/* Fails because a name that begins with `start` has a character that is not allowed. */
bool refuse_name(const char *start, Error *error);

/* Adds or moves the points of a list such as "s/0/50 a t/100/50". */
bool graph_set_points(Graph *graph, const char *list, Error *error);

/* `position` is two numbers. */
bool graph_place_point(Graph *graph, int point, const char *position, Error *error);

bool graph_set_terminals(Graph *graph, const char *names, Error *error);

void graph_remove_edge(Graph *graph, int edge);

/* Also removes its edges. It must not be a terminal. */
void graph_remove_point(Graph *graph, int point);

/* The first of a, b ... z, a1, b1 ... that is free. */
ShortString unused_point_name(const Graph *graph);

/* Call it after changing the graph: it gives the rules one open place for each edge. */
void settle_network(Rules *rules);
