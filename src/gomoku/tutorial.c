/* A first minute with Gomoku. */
#include "core/tutorial.h"
#include "gomoku/gomoku.h"

const Tutorial gomoku_tutorial = {{
    {"size 9",
     "d5 d4 e5 g7 f5 c3 g5 h5 c5",
     4,
     {{"You are Black, and five in a row wins. You have D5 and E5. Add a third, with room at both "
       "ends: an open three.",
       true, "You are Black. Tap the glowing point to make three in a row."},
      {"White did not block your open three. Now make four.", true,
       "White did not block your open three. Make it four!"},
      {"That was an open four, and White could stop only one end. Finish at the other.", false,
       "White could stop only one end. Make five at the other!"}},
     "Columns and diagonals win too. An open three must be blocked at once, and so must any four."},
    {"size 9",
     "c5 b5 d5 g3 e5 g4 f6 g6 f7 g7 h2 g8 g5 c3 f5",
     10,
     {{"", false, ""}},
     ""},
}};
