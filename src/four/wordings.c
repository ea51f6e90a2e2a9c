/* The coach's sentences for each of Four-in-a-Row's motifs. */
#include "four/motifs.h"

const Wording four_wordings[MOTIF_KINDS] = {
    [NO_MOTIF] =
        {
            .clue = "look in column {choices}.",
            .clue_caption = "One of the marked columns is a good move.",
        },
    [MAKES_FOUR] =
        {
            .reason = "It wins at once, with {pieces}.",
            .clue = "look in column {choices}, for a win at once.",
            .fault = "That left {owner} free to win at {first}.",
            .clue_caption = "You can win now! Which of the marked columns does it?",
            .hint_caption = "Play here to win!",
            .better_caption = "The glowing move wins.",
            .fault_caption = "That left {owner} free to make four in a row.",
        },
    [BLOCKS_FOUR] =
        {
            .reason = "It blocks {owner's} threat to make four with {pieces}.",
            .clue = "look in column {choices}, for a threat to stop.",
            .clue_caption = "{owner} is about to win. Which of the marked columns blocks it?",
            .hint_caption = "Block here! {owner} needs only this square to win.",
            .better_caption = "The glowing move blocks it.",
        },
    [TWO_AT_ONCE] =
        {
            .reason = "It makes two threats at once, at {threats}, and only one can be blocked.",
            .clue = "look in column {choices}, for two threats at once.",
            .fault = "That allowed {line}, with two threats at once, at {threats}.",
            .clue_caption = "One of the marked columns gives you two ways to win.",
            .hint_caption = "Play here for two ways to win. {other} can only block one.",
            .better_caption = "The glowing move makes two ways to win.",
            .fault_caption = "That let {owner} make two ways to win at once.",
        },
    [ONE_ABOVE_ANOTHER] =
        {
            .reason = "It leaves one threat above another: {other} must block at {first}, and then "
                      "{second} wins.",
            .clue = "look in column {choices}, for one threat above another.",
            .fault = "That allowed {line}, with one threat above another, at {threats}.",
            .clue_caption = "One of the marked columns gives you one threat above another.",
            .hint_caption = "Play here. {other} must block, and then you win on top!",
            .better_caption = "The glowing move forces a block, then wins on top.",
            .fault_caption = "That let {owner} force a block, then win on top.",
        },
    [CHAIN_OF_THREATS] =
        {
            .reason = "It starts a chain of threats, each of which {other} must block: next come "
                      "{line}. That leaves threats at {threats}, and they cannot both be stopped.",
            .clue = "look in column {choices}, for a chain of threats.",
            .fault = "That allowed a chain of threats: {line}. The last two are at {threats}.",
            .clue_caption = "One of the marked columns starts a chain of threats that wins.",
            .hint_caption = "Play here, and keep {other} blocking until you have two ways to win.",
            .better_caption = "The glowing move starts a winning chain of threats.",
            .fault_caption = "That let {owner} win with one threat after another.",
        },
    [FORCES_UNDER] =
        {
            .reason = "{owner's} threat at {first} is on row {row}, an {odd} row. The squares that "
                      "can be played first go in pairs: for each that {other} can take, {owner} "
                      "can take its partner, usually the one on top. So {other} will run out of "
                      "other moves, and must play under the threat, at {traps}, or lose sooner.",
            .clue = "look in column {choices}, for a way to make {other} run out of safe moves.",
            .fault =
                "That allowed {line}, with a threat at {first}, on an {odd} row. The other squares "
                "then fill up in pairs, so {other} must play under it in the end, or lose sooner.",
            .clue_caption = "One of the marked columns makes {other} run out of safe moves.",
            .hint_caption =
                "Play here. With care, {other} runs out of moves and must play under your threat.",
            .better_caption = "The glowing move makes {other} run out of safe moves.",
            .fault_caption = "After that, {other} would run out of safe moves.",
        },
    [STOPS_ATTACK] =
        {
            .reason = "It stops {owner's} plan: {line}, with two threats, at {threats}.",
            .clue = "look in column {choices}, to stop {owner} from making two threats.",
            .clue_caption = "{owner} is planning two ways to win. Which marked column stops that?",
            .hint_caption = "Play here, before {owner} gets two ways to win.",
            .better_caption = "The glowing move stops two ways to win.",
        },
    [TWO_WAITING] =
        {
            .reason = "It leaves one threat above another, at {threats}. Once that column fills up "
                      "to them, a block of the lower lets {owner} win on the upper.",
            .clue = "look in column {choices}, for one threat above another.",
            .fault = "That allowed {line}, with one threat waiting above another, at {threats}.",
            .clue_caption = "One of the marked columns gives you one threat above another.",
            .hint_caption =
                "Play here for one threat above another. Blocking the lower opens the upper!",
            .better_caption = "The glowing move puts one threat above another.",
            .fault_caption = "Then {owner} could put one threat above another.",
        },
    [WAITS_ON_OWN_ROW] =
        {
            .reason = "It makes a threat at {first}, on row {row}, an {odd} row. As the board "
                      "fills up turn by turn, {odd} rows tend to go to {owner}, so {other} may "
                      "have to play under it, at {traps}.",
            .clue = "look in column {choices}, for a threat on an {odd} row.",
            .fault = "That allowed {line}, with a threat at {first}. It is on an {odd} row, and "
                     "those tend to go to {owner}.",
            .clue_caption = "One of the marked columns sets a trap for later.",
            .hint_caption =
                "Play here to set a trap. As the board fills, {odd} rows tend to be yours.",
            .better_caption = "The glowing move sets a trap on an {odd} row.",
            .fault_caption = "Then {owner} could set a trap on an {odd} row.",
        },
    [STOPS_WAITING] =
        {
            .reason = "It takes the square that would give {owner} a threat at {first}, on an "
                      "{odd} row. Those rows tend to go to {owner}.",
            .clue = "look in column {choices}, to stop a threat before it is made.",
            .clue_caption = "{owner} could set a trap. Which of the marked columns stops it?",
            .hint_caption = "Play here, before {owner} does and sets a trap.",
            .better_caption = "The glowing move stops {owner's} trap.",
        },
    [WAITS] =
        {
            .reason =
                "It makes a threat at {first}, so {other} must not play under it, at {traps}.",
            .clue = "look in column {choices}, for a threat that waits.",
            .clue_caption = "One of the marked columns sets a trap for later.",
            .hint_caption = "Play here to set a trap. {other} must not play under it!",
            .better_caption = "The glowing move sets a trap for later.",
        },
    [KEEPS_OUT] =
        {
            .reason = "It keeps out of {traps}, where a disc would let {owner} play on top and win "
                      "at {first}.",
            .clue = "look in column {choices}, and do not play under a threat.",
            .clue_caption = "One of the marked columns is good. Watch out for {owner's} trap!",
            .hint_caption = "Play here. Keep out from under {owner's} threat!",
            .better_caption = "The glowing move keeps out of {owner's} trap.",
        },
    [THREATENS] =
        {
            .reason = "It makes a threat at {first}, which {other} must block.",
            .clue = "look in column {choices}, for a threat to make.",
            .clue_caption = "One of the marked columns forces {other} to block.",
            .hint_caption = "Play here, and {other} has to block you.",
            .better_caption = "The glowing move forces a block.",
        },
    [KEEPS_WAITING] =
        {
            .reason = "It leaves {owner's} threat at {first} waiting, so {other} still must not "
                      "play under it, at {traps}.",
            .clue = "look in column {choices}, and leave the threat waiting.",
            .clue_caption = "One of the marked columns is good. Do not spoil your own trap!",
            .hint_caption = "Play here, and leave your trap for {other} to fall into.",
            .better_caption = "The glowing move keeps the trap waiting.",
        },
    [MOST_LINES] =
        {
            .reason = "It gives {owner} the most ways to make four.",
            .clue = "look in column {choices}, for the square with the most room.",
            .clue_caption = "Which marked column gives you the most ways to make four?",
            .hint_caption = "Play here, where you have the most ways to make four.",
            .better_caption = "The glowing move has the most ways to make four.",
        },
    [PLAYED_UNDER] =
        {
            .fault = "That let {owner} play on top and win at {first}, with {pieces}.",
            .fault_caption = "That let {owner} play on top and win.",
        },
    [SPOILED_THREAT] =
        {
            .fault = "That let {other} play on top and block the threat at {first}.",
            .fault_caption = "That let {other} play on top and block the threat.",
        },
    [THREAT_NEXT] = {.reason = "{owner's} threat at {first}, on an {odd} row, is made by {pieces}. "
                               "{other} must not play under it, at {traps}."},
    [THREAT_LATER] = {.reason = "{owner's} threat at {first}, on an {odd} row, is made by "
                                "{pieces}. It cannot be played yet."},
    [THREAT_ON_THREAT] =
        {.reason = "{owner's} threat at {first}, made by {pieces}, is right above another."},
};
