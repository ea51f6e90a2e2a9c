/* The square games are data: a start, the winning shapes and a help page. */
#include "core/tutorial.h"
#include "inarow/inarow.h"

static const Tutorial corners_tutorial = {{
    {"",
     "b3 a1 c2",
     0,
     {{"You are X. Four in a row wins, and your two corners are a head start on a diagonal.", true,
       "You are X, and four in a row wins. Take the glowing square."},
      {"O has a head start on the other diagonal, but you are first. Finish yours.", false,
       "You have three on a diagonal. Finish it!"}},
     "A real opponent would have blocked, so a win takes a little more."},
    {"",
     "b3 a2 b4 b1 c4 a1 c1 a3",
     3,
     {{"O has three in a column. Block it.", false, "O has three in a column. Block it!"},
      {"Now take the square that gives you three in two lines at once: a double threat.", false,
       "Now find the square that gives you three in two lines at once."},
      {"O could stop only one of them. Finish the other.", false,
       "O could stop only one line. Finish the other!"}},
     "That is the whole game: block every three, and look for a double threat."},
}};

const Game crossed_corners = {
    .id = "crossed-corners",
    .title = "Crossed Corners",
    .tagline = "Four in a row on a small board, where each side has a different head start.",
    .featured = true,
    .mechanics = &inarow_mechanics,
    .preset = "board x.../..o./.o../...x line 4",
    .sample = "b3 c2 a1 d2",
    .tutorial = &corners_tutorial,
    .rules = "The board is 4 by 4. X starts with two corners, A4 and D1. O starts with the middle "
             "of the other diagonal, B2 and C3. Those four squares cannot be played.\n"
             "On your turn, claim one open square. Four in a row, a column or a diagonal wins. A "
             "full board without one is a draw.\n"
             "With best play the game is drawn, whoever starts. Who starts changes with every new "
             "game.",
    .origins =
        "Crossed Corners is a new game. Its family is old: Tic-Tac-Toe and Gomoku are also won by "
        "making a row. What is new is that each side starts with half of a diagonal.\n"
        "The two head starts differ on purpose. When Medium plays itself, these draw 54% of games, "
        "and matching ones, two corners each, draw 73%. You can design a head start of your own, "
        "and see how often it draws.",
};

const Game four_patch = {
    .id = "four-patch",
    .title = "Four-Patch",
    .tagline = "Four in a row, or a 2 by 2 block.",
    .mechanics = &inarow_mechanics,
    .preset = "board ..../..../..../.... line 4 patch yes",
    .sample = "d2 c1 d3 a1 c2 c3",
    .rules = "The board is 4 by 4 and starts empty. On your turn, claim one open square.\n"
             "Four in a row, a column or a diagonal wins, and so does a 2 by 2 block. A full board "
             "with neither is a draw, which is also the result of best play.",
    .origins =
        "Four-Patch is the sibling of Crossed Corners. Instead of a head start, it livens up "
        "the 4 by 4 board with a second winning shape. That the shape is a 2 by 2 block, on "
        "an empty board, is our own reading of the game.",
};

const Game tic_tac_toe = {
    .id = "tic-tac-toe",
    .title = "Tic-Tac-Toe",
    .tagline = "Three in a row, with a coach.",
    .mechanics = &inarow_mechanics,
    .preset = "board .../.../... line 3",
    .sample = "b3 b1 c3",
    .rules = "The board is 3 by 3 and starts empty. On your turn, claim one open square.\n"
             "Three in a row, a column or a diagonal wins. A full board without one is a draw, "
             "which is also the result of best play.",
    .origins = "Tic-Tac-Toe, or noughts and crosses, is the smallest well-known game of the "
               "in-a-row family. It has only 5,478 positions, which makes it a good place to watch "
               "an exact solver at work.",
};
