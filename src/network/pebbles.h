/* The exact solver. By Lehman's theorem the connecting side wins moving second exactly when some
 * part of its network holds both terminals and has two edge-disjoint spanning trees. */
#pragma once

#include "network/network.h"

/* Of the connecting side. */
typedef enum { WINS_EITHER_WAY = 2, MOVER_WINS = 3, LOSES_EITHER_WAY = 4 } Standing;

/* These take a network whose terminals are not yet joined. */

Standing network_standing(const Network *network);

/* These set `wins` for every place: whether the cutting side, or the connecting one, wins by taking
 * it now. They return whether any does. */
bool find_winning_cuts(const Network *network, bool *wins);
bool find_winning_links(const Network *network, bool *wins);

/* If the connecting side wins either way, leaves only the edges of the smallest part that shows it:
 * k nodes, with both terminals among them, and 2k - 2 edges that split into two spanning trees. */
bool keep_winning_core(Network *network);

/* If it loses either way, joins the ends of each edge that it could always join. What is left
 * splits into two forests, and still does with two more edges between the terminals. */
bool concede_rigid_parts(Network *network);
