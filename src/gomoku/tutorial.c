/* A first minute with Gomoku. Each three is near an edge, so only one move makes an open four. */
#include "core/tutorial.h"
#include "gomoku/gomoku.h"

const Tutorial gomoku_tutorial = {{
    {"size 9",
     "b5 d4 c5 g7 d5 c3 e5 a5 f5",
     4,
     {{"You are Black, and five in a row wins. You have B5 and C5. Add a third, with room at both "
       "ends: an open three.",
       true,
       "You are Black. Tap the glowing point for an open three: three with room at both ends."},
      {"White did not block your open three. Now make four.", true,
       "White did not block your open three. Make it four!"},
      {"That was an open four, and White could stop only one end. Finish at the other.", false,
       "White could stop only one end. Make five at the other!"}},
     "Columns and diagonals win too. An open three must be blocked at once, and so must any four."},
    {"size 9",
     "d6 a2 e6 b2 f7 c2 f8 d2 e2 h2 f6 g6 f5 f9 f4",
     8,
     {{"White has four in row 2, from A2 to D2. Block it.", false,
       "White has four in a row. Block it!"},
      {"You have D6 and E6, and F7 and F8. One stone makes two open threes at once.", true,
       "The glowing point makes two open threes at once."},
      {"White could block only one of them. Make the other an open four.", true,
       "White could block only one. Tap the glowing point to make the other a four!"},
      {"Now finish it.", false, "Now make five!"}},
     "One threat can be blocked, but two at once win. Build lines that cross."},
}};
