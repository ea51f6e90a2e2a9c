/* What Crossways teaches: the tutorial, and the pairing strategy. */
#include "core/tutorial.h"
#include "crossways/crossways.h"

/* The first minute: join your edges, block, and make two ways to finish. */
const Tutorial crossways_tutorial = {{
    {"size 3",
     "b1-b2 a3-b3 b2-b3 c1-d1 b3-b4",
     0,
     {{"You are Red. Join the bottom edge to the top, one line a turn.", true,
       "Join the bottom edge to the top. Draw the glowing line."},
      {"Blue is trying to join left to right. Keep going.", true,
       "Blue wants to join left to right. Keep going up!"},
      {"One more line joins your edges. Draw it.", false,
       "One more line joins your edges. Find it!"}},
     "The first to join their two edges wins."},
    {"size 3",
     "a1-b1 c3-c4 c1-d1 b1-b2 c2-d2 b2-b3 c2-c3 b3-b4",
     3,
     {{"Blue needs one more line, along the bottom. Lines never cross, so draw yours "
       "through its gap.",
       false, "Blue needs one more line, along the bottom. Block the gap!"},
      {"Blocked for good. Now draw the line that leaves you two ways to finish.", false,
       "Blocked! Now draw the line that gives you two ways to finish."},
      {"Blue could stop only one of them. Finish by the other.", false,
       "Blue could stop only one way. Finish by the other!"}},
     "That is the whole game: join, block, and make two ways to finish."},
}};

/* Oliver Gross's pairing, with which Red wins from the first move. */

enum { LEFT, UP, RIGHT, DOWN };

/* Every dot off the goal edges owns one pair of lines. */
static void pair_of(Size size, Point dot, Move pair[2]) {
    if (dot.column >= dot.row) {
        pair[0] = line_from(size, RED, dot, directions[LEFT]);
        pair[1] = line_from(size, RED, dot, directions[DOWN]);
        return;
    }
    Point beside = step_from(dot, directions[RIGHT]);
    pair[0] = line_from(size, RED, dot, directions[UP]);
    pair[1] = beside.column == beside.row ? line_from(size, RED, beside, directions[UP])
                                          : line_from(size, RED, dot, directions[RIGHT]);
}

static Move partner(const Rules *rules, Move crossing) {
    Size size = board_size(rules);
    for (int dot = size.columns; !on_second_edge(size, dot); dot++) {
        Move pair[2];
        pair_of(size, dot_at(size, RED, dot), pair);
        if (pair[0] == crossing || pair[1] == crossing)
            return pair[pair[0] == crossing];
    }
    return NO_MOVE;
}

/* Each rule starts from the blocked line, since that is what a player has in front of them. */
static void say_rule(const Rules *rules, Move blocked, Text *text) {
    Point ends[2];
    line_ends(board_size(rules), RED, blocked, ends);
    bool upright = ends[0].column == ends[1].column;
    int past_diagonal = ends[1].column - ends[1].row;
    if (past_diagonal >= 0) {
        say(text, past_diagonal > 0 ? "It is right of the diagonal, so it is half of a 7."
                                    : "It ends on the diagonal, so it is half of a 7.");
        say(text, upright ? "Go left from its top." : "Go down from its right end.");
    } else if (upright && past_diagonal == -1) {
        say(text,
            "It rises from the diagonal, so it is half of an 11. Take the upright on its left.");
    } else if (upright && past_diagonal == -2) {
        say(text, "It rises just left of the diagonal, so it is half of an 11. Take the upright on "
                  "its right.");
    } else {
        say(text, "It is left of the diagonal, so it is half of an L.");
        say(text, upright ? "Go right from its foot." : "Go up from its left end.");
    }
}

static void diagonal(const Rules *rules, Point ends[2]) {
    ends[0] = (Point){0, 0};
    ends[1] = (Point){rules->columns - 1, rules->rows - 1};
}

const Pairing crossways_pairing = {
    .opening = 0,
    .partner = partner,
    .say_rule = say_rule,
    .diagonal = diagonal,
    .stage_options = {"size 3", "size 4", "size 5", "size 3", "size 5"},
    .ideas =
        {"There is a way to win every game that you start: Gross's pairing.",
         "Each pair looks like a 7, an L or an 11. The diagonal through your dots A1, B2, C3 tells "
         "which.",
         "Now with no ties drawn. Pairs are 7s right of the diagonal, Ls left of it, and 11s along "
         "it.",
         "Why does it work? You are Blue now: try to get from left to right, on Blue's dots.",
         "The last test: beat Perfect, with nothing drawn and no hints or take-backs."},
    .captions = {"There is a trick that always wins. Start with the glowing line.",
                 "Each pair looks like a 7, an L or an 11. Start with the glowing line.",
                 "Now find the pairs with no ties drawn. Start with the glowing line.",
                 "You are Blue now. Try to get from left to right.",
                 "The last test: beat Perfect, with no hints or take-backs."},
    .morals = {"You never had to plan: you only answered each block with its partner.",
               "Right of the diagonal 7s, left of it Ls, and along it 11s.",
               "You have the pairing by heart. It is the same on every square board.",
               "Any Blue chain would have to block the opening line, or both lines of some pair. "
               "Red gets one of each, so Blue never gets through.",
               "You beat Perfect unaided, and can whenever you start. As Blue, mirror the pairing: "
               "swap left with down, and up with right."},
};
