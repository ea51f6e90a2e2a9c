/* What the coach found about one position, in words. */
#pragma once

#include "coach/advice.h"
#include "coach/reason.h"
#include "core/forecast.h"

/* A side's move as the listener knows it: "C3 to C4", or "blocking your C3 to D3". */
ShortString move_phrase(const Rules *rules, Side mover, Move move, Perspective pov);

/* The same after a verb: "with C3 to C4", or "by blocking your C3 to D3". */
ShortString by_move(const Rules *rules, Side mover, Move move, Perspective pov);

/* Who wins, as a proof or as an estimate. The evaluation is `side`'s. */
void say_outlook(const Rules *rules, Side side, Evaluation evaluation, Perspective pov, Text *text);

/* The same of one move. `move` is the subject of the sentence. */
void say_evaluation(const char *move, Evaluation evaluation, Text *text);

/* A player's reason, as a sentence about "it", the move. Nothing for a quiet one. */
void say_reason(const Rules *rules, const Reason *reason, Perspective pov, Text *text);

/* What the solver adds to a player's reason of this tactic, if anything. */
void say_worth(const Advice *advice, Tactic tactic, Text *text);

/* "you win", "Blue wins" or "it is a draw". */
ShortString outcome_phrase(const Rules *rules, Outcome outcome, Perspective pov);

/* The few moves that lead an ongoing position's ranking, with any chances. */
void say_leaders(const Rules *rules, const Ranking *ranking, Perspective pov, Text *text);

/* Lists the moves by value. The largest group is "the rest", which keeps the list short. */
void say_values(const Rules *rules, const Position *position, const Valuation *valuation,
                Perspective pov, Text *text);

/* The same for a game of few moves: each in turn, the best first, with its distance. */
void say_each_value(const Rules *rules, const Position *position, const Valuation *valuation,
                    const Ranking *ranking, Perspective pov, Text *text);

/* Sentences that suit any listener. `first` is the side that is set to start. */
void say_forecast(const Rules *rules, const Forecast *forecast, Side first, Text *text);

/* "H8 wins in 7.", for a move whose distance is known. */
void say_distance(const Rules *rules, Move move, Evaluation worth, Perspective pov, Text *text);
