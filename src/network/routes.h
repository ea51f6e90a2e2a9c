/* "Needed": the fewest edges that would join the terminals. */
#pragma once

#include "network/network.h"

/* More than any route; what is needed once the terminals are parted. */
enum { NO_ROUTE = 10000 };

int route_length(const Network *network);

/* For every place at once: what is needed after gaining it, and after losing it. */
void lengths_after_gaining(const Network *network, int *needed);
void lengths_after_losing(const Network *network, int *needed);

/* As Referee's find_threats and find_route. A route runs from the source. */
int find_last_links(const Network *network, Move *places);
int find_route(const Network *network, Move *places);
