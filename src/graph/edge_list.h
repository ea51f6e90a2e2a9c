/* Reads lists of edges as people write them, and refuses any that could mean two things.
 * docs/switching.md gives the rules. */
#pragma once

#include "core/error.h"
#include "core/graph.h"

/* These take simplified text, in which "; " ends a line. */

/* Adds the edges, and any points that are new. A failure may leave some of them added. */
bool graph_add_edges(Graph *graph, const char *text, Error *error);

/* A number, or a letter and any digits: "12", "a" or "v1". */
bool is_short_name(const char *name);

/* Refuses a line that has a name such as "new town". */
bool refuse_spaced_name(const char *line, Error *error);

/* Whether the first edge is two numbers that count the points and the edges after it. */
bool first_edge_counts_rest(const Graph *graph);
