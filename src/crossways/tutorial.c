#include "crossways/tutorial.h"

const Tutorial crossways_tutorial = {{
    {"size 3",
     "b1-b2 a3-b3 b2-b3 c1-d1 b3-b4",
     0,
     {{"You are Red. Join the bottom edge to the top, one line a turn.", true},
      {"Blue is trying to join left to right. Keep going.", true},
      {"One more line joins your edges. Draw it.", false}},
     "The first to join their two edges wins."},
    {"size 3",
     "a1-b1 c3-c4 c1-d1 b1-b2 c2-d2 b2-b3 c2-c3 b3-b4",
     3,
     {{"Blue needs one more line, along the bottom. Lines never cross, so draw yours "
       "through its gap.",
       false},
      {"Blocked for good. Now draw the line that leaves you two ways to finish.", false},
      {"Blue could stop only one of them. Finish by the other.", false}},
     "That is the whole game: join, block, and make two ways to finish."},
}};
