/* The coach's sentences for each of Gomoku's motifs. */
#include "gomoku/motifs.h"

const Wording gomoku_wordings[GOMOKU_MOTIFS] = {
    [NO_MOTIF] =
        {
            .clue = "look at {choices}.",
            .clue_caption = "Pick the best of the marked points.",
        },
    [WINS_WITH_FIVE] =
        {
            .reason = "It wins at once, with {pieces}.",
            .clue = "look at {choices}, for a win at once.",
            .fault = "That left {owner} free to win at {first}.",
            .clue_caption = "You can win now! Which of the marked points does it?",
            .hint_caption = "Play here to win!",
            .better_caption = "The glowing move wins.",
            .fault_caption = "That left {owner} free to make {five} in a row.",
        },
    [BLOCKS_FIVE] =
        {
            .reason = "It blocks {owner's} {four}: {pieces}.",
            .clue = "look at {choices}, for a {four} to block.",
            .clue_caption = "{owner} is about to win. Which of the marked points blocks it?",
            .hint_caption = "Block here! {owner} needs only this point to win.",
            .better_caption = "The glowing move blocks it.",
        },
    [TWO_FIVES] =
        {
            .reason = "It threatens {five} at {threats}, and only one can be blocked.",
            .clue = "look at {choices}, for two ways to make {five}.",
            .fault = "That allowed {line}, which threatens {five} at {threats}.",
            .clue_caption = "Pick the marked point that gives you two ways to win.",
            .hint_caption = "Play here for two ways to win. {other} can only block one.",
            .better_caption = "The glowing move makes two ways to win.",
            .fault_caption = "That let {owner} make two ways to win at once.",
        },
    [FOUR_AND_THREE] =
        {
            .reason = "It makes a {four}, which must be blocked: next come {line}. That threatens "
                      "{five} at {threats}.",
            .clue = "look at {choices}, for a {four} with another threat behind it.",
            .fault = "That allowed {line}, which threatens {five} at {threats}.",
            .clue_caption = "Pick the marked point that forces a block, and then wins.",
            .hint_caption = "Play here. {other} must block, and then you get two ways to win!",
            .better_caption = "The glowing move forces a block, and then wins.",
            .fault_caption = "That let {owner} force a block, and then win.",
        },
    [CHAIN_OF_FOURS] =
        {
            .reason = "It starts a chain of {four}s, each of which {other} must block: next come "
                      "{line}. That threatens {five} at {threats}.",
            .clue = "look at {choices}, for a chain of {four}s.",
            .fault = "That allowed a chain of {four}s: {line}. The last threatens {five} at "
                     "{threats}.",
            .clue_caption = "Pick the marked point that starts a winning chain of {four}s.",
            .hint_caption = "Play here, and keep {other} blocking until you have two ways to win.",
            .better_caption = "The glowing move starts a winning chain of {four}s.",
            .fault_caption = "That let {owner} win with one {four} after another.",
        },
    [LONG_CHAIN] =
        {
            .reason = "It starts a long chain of {four}s that wins. {other} must block the first "
                      "at {first}.",
            .clue = "look at {choices}, for a long chain of {four}s.",
            .fault = "That allowed a long chain of {four}s, from {line}.",
            .clue_caption = "Pick the marked point that starts a winning chain of {four}s.",
            .hint_caption = "Play here, and keep {other} blocking until you have two ways to win.",
            .better_caption = "The glowing move starts a winning chain of {four}s.",
            .fault_caption = "That let {owner} win with one {four} after another.",
        },
    [BLOCKS_THREE] =
        {
            .reason = "It blocks {pieces}, before {owner} can make two ways to win.",
            .clue = "look at {choices}, to block {owner's} {three}.",
            .clue_caption =
                "{owner} has a dangerous {three}. Which of the marked points blocks it?",
            .hint_caption = "Block {owner's} {three} here, before it becomes {four}.",
            .better_caption = "The glowing move blocks {owner's} {three}.",
        },
    [TWO_THREES] =
        {
            .reason = "It makes two open {three}s at once, with {pieces}.",
            .clue = "look at {choices}, for two open {three}s at once.",
            .fault = "That allowed {line}, with two open {three}s at once.",
            .clue_caption = "Pick the marked point that makes two open {three}s at once.",
            .hint_caption = "Play here for two open {three}s at once!",
            .better_caption = "The glowing move makes two open {three}s at once.",
            .fault_caption = "That let {owner} make two open {three}s at once.",
        },
    [STOPS_FORK] =
        {
            .reason = "It takes the point where {owner} would make two threats, with {pieces}.",
            .clue = "look at {choices}, to stop {owner} from making two threats.",
            .clue_caption = "{owner} is planning two threats. Which marked point stops that?",
            .hint_caption = "Play here, before {owner} does and makes two threats.",
            .better_caption = "The glowing move stops two threats at once.",
        },
    [STOPS_CHAIN] =
        {
            .reason = "It stops {owner's} plan: {line}, which would threaten {five} at {threats}.",
            .clue = "look at {choices}, to stop a chain of {four}s.",
            .clue_caption = "{owner} is planning a chain of {four}s. Which marked point stops it?",
            .hint_caption = "Play here, or {owner} wins with one {four} after another.",
            .better_caption = "The glowing move stops a chain of {four}s.",
        },
    [ONE_THREE] =
        {
            .reason = "It makes an open {three} with {pieces}, which {other} must answer.",
            .clue = "look at {choices}, for an open {three}.",
            .clue_caption = "Pick the marked point that makes an open {three}.",
            .hint_caption = "Play here for an open {three}. {other} has to answer it.",
            .better_caption = "The glowing move makes an open {three}.",
        },
    [ONE_FOUR] =
        {
            .reason = "It makes a {four}, which {other} must block at {first}.",
            .clue = "look at {choices}, for a {four} to make.",
            .clue_caption = "Pick the marked point that forces {other} to block.",
            .hint_caption = "Play here, and {other} has to block you.",
            .better_caption = "The glowing move forces a block.",
        },
    [TWO_TWOS] =
        {
            .reason = "It builds two lines at once, with {pieces}.",
            .clue = "look at {choices}, for two lines to build at once.",
            .clue_caption = "Pick the marked point that builds two of your lines at once.",
            .hint_caption = "Play here to build two lines at once.",
            .better_caption = "The glowing move builds two lines at once.",
        },
    [STOPS_THREE] =
        {
            .reason = "It takes a point where {owner} would make an open {three}, with {pieces}.",
            .clue = "look at {choices}, to get in {owner's} way.",
            .clue_caption = "Pick the marked point that gets in {owner's} way.",
            .hint_caption =
                "Play here, before {owner} does and has {three} with room at both ends.",
            .better_caption = "The glowing move gets in {owner's} way.",
        },
    [ONE_TWO] =
        {
            .reason = "It builds a line with {pieces}.",
            .clue = "look at {choices}, for a line to build.",
            .clue_caption = "Pick the marked point that is best for building a line.",
            .hint_caption = "Play here to build a line that has room to grow.",
            .better_caption = "The glowing move builds a line.",
        },
    [BLOCKS_IN_VAIN] =
        {
            .reason = "It blocks {owner's} open {three}: {pieces}.",
            .clue = "look at {choices}, to block {owner's} {three}.",
            .clue_caption = "{owner} has an open {three}. Which of the marked points blocks it?",
            .hint_caption = "Block {owner's} {three} here, and hope for a slip.",
            .better_caption = "The glowing move blocks one of {owner's} threats.",
        },
    [STANDING_THREE] = {.reason =
                            "{pieces} are {owner's} open {three}. It can become an open {four} "
                            "at {threats}.",
                        .warning =
                            "Watch out! {owner} has {three} lined up, with room at both ends."},
};
