/* The colours and signs of the terminal's pictures. */
#include "view/diagram.h"

const char *const ink_codes[] = {"\033[31m", "\033[94m",   "\033[33m",
                                 "\033[2m",  "\033[1;33m", "\033[0m"};

const MarkGlyph mark_glyphs[] = {
    {MARK_LAST, {"*", "◆"}, "last move"},
    {MARK_WINNING, {"#", "■"}, "winning"},
    {MARK_HINT, {"?", "?"}, "suggested"},
    {MARK_CUT, {"/", "×"}, "cut"},
    {MARK_MEND, {"!", "!"}, "mend"},
    {MARK_TREE_1, {"1", "1"}, "tree 1"},
    {MARK_TREE_2, {"2", "2"}, "tree 2"},
    {MARK_BEST, {"$", "★"}, "best"},
    {MARK_WINS, {"w", "w"}, "wins"},
    {MARK_DRAWS, {"d", "d"}, "draws"},
    {MARK_LOSES, {"l", "l"}, "loses"},
    {MARK_WAY, {"&", "◇"}, "way to win"},
    {MARK_PLAYED, {"%", "%"}, "played"},
    {MARK_CLUE, {"^", "▫"}, "look here"},
    {MARK_DUAL, {"X", "╳"}, "the pair"},
    {MARK_TRIED, {"~", "~"}, "tried"},
    {MARK_ANSWER, {"@", "@"}, "the answer to it"},
    {MARK_GRANTED, {"g", "g"}, "given away"},
    {MARK_THREAT, {"!", "!"}, "threat"},
    {MARK_TRAP, {"x", "×"}, "trap"},
    {MARK_PART, {"+", "+"}, "part of it"},
    {0},
};
