/* Reads lists of edges as people write them. docs/switching.md gives the rules. */
#pragma once

#include "core/error.h"
#include "core/graph.h"

/* Takes simplified text, in which "; " ends a line. Adds the edges, and any points that are new. A
 * failure may leave some of them added. */
bool graph_add_edges(Graph *graph, const char *text, Error *error);
