/* All that the page's starter engine knows of the game: enough to list it. */
#pragma once

#define SWITCHING_CARD                                                                             \
    .id = "switching", .title = "Switching Game",                                                  \
    .tagline = "Shannon's game on any network: one player joins, the other cuts.",                 \
    .preset = "network web", .specialist = true
