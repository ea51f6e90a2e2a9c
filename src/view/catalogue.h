/* Every game, with a picture and its help page. */
#pragma once

#include "core/text.h"

void write_catalogue(Text *json);
