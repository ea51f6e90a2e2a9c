/* A first minute with Four-in-a-Row. */
#include "core/tutorial.h"
#include "four/four.h"

const Tutorial four_tutorial = {{
    {"",
     "d c d e d c d",
     2,
     {{"You are Red, and four in a row wins. You choose a column, and your disc falls down it. You "
       "have one in D already.",
       true, "You are Red. Tap the glowing column, and your disc falls."},
      {"It landed on top of your first. Add a third.", true,
       "It landed on your first disc. Add one more."},
      {"You have three in a column. Finish it.", false, "You have three. Make it four!"}},
     "Rows and diagonals win too. A real opponent would have blocked, so a win takes a little "
     "more."},
    {"",
     "g c g e g g c d b f",
     5,
     {{"Yellow has three discs in one column. Block it.", false,
       "Yellow has three in a column. Block it!"},
      {"You have C1 and E1. Now make three in a row with both ends open: a double threat.", false,
       "Now make three in a row, with room at both ends."},
      {"Yellow could stop only one end. Finish at the other.", false,
       "Yellow could stop only one end. Finish the other!"}},
     "Block every three, and look for a double threat. And mind where you drop: Yellow can play on "
     "top."},
}};
