/* Where a network's points are drawn. The same network always gets the same picture. */
#pragma once

#include "core/graph.h"

/* Gives a position to each point that has none. If most have none, all are laid out afresh, with
 * the terminals to the left and the right. */
void graph_lay_out(Graph *graph);

/* Grows as points come to lie on edges that are not their own. Each must have a position. */
double graph_overlap(const Graph *graph);

/* Leaves every position to the layout. */
void graph_forget_layout(Graph *graph);
