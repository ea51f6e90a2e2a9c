/* The parts of a network's picture that never change, as JSON. */
#pragma once

#include "core/game.h"

void write_network_frame(const Graph *network, Text *json);
