#include "play/coach/advice.h"

#include "core/notation.h"
#include "core/player.h"
#include "core/solver.h"

Tactic tactic_of(const Rules *rules, const Position *position, Move move) {
    Side side = position->to_move;
    Position next = *position;
    position_play(rules, &next, move);
    if (next.outcome == side)
        return WINS_AT_ONCE;
    if (referee_of(rules)->count_threats(rules, &next, other_side(side)) > 0)
        return QUIET;
    if (referee_of(rules)->count_threats(rules, position, other_side(side)) > 0)
        return BLOCKS_A_WIN;
    return referee_of(rules)->count_threats(rules, &next, side) >= 2 ? MAKES_TWO_THREATS : QUIET;
}

bool find_best_move(const Rules *rules, const Position *position, Cache *cache, Move *move,
                    Error *error) {
    return choose_move(rules, position, players_of(rules)->best_level, 0, cache, move, error);
}

bool find_advice(const Rules *rules, const Position *position, const Valuation *valuation,
                 Cache *cache, Advice *advice, Error *error) {
    Move move;
    if (!find_best_move(rules, position, cache, &move, error))
        return false;
    Move moves[MAX_PLACES];
    *advice = (Advice){
        .side = position->to_move,
        .move = move,
        .value = valuation->value,
        .tactic = tactic_of(rules, position, move),
        .plies = valuation->of[move].plies,
        .best_count = valuation->best_count,
        .move_count = legal_moves(rules, position, moves),
    };
    return true;
}

Name move_phrase(const Rules *rules, Side mover, Move move, Voice voice) {
    Name name = move_name(rules, move, voice);
    if (same(move_id(rules, mover, move).chars, move_id(rules, voice.listener, move).chars))
        return name;
    return name_of("blocking %s %s", possessive(rules, voice.listener, voice).chars, name.chars);
}

Name by_move(const Rules *rules, Side mover, Move move, Voice voice) {
    Name phrase = move_phrase(rules, mover, move, voice);
    bool named = same(phrase.chars, move_name(rules, move, voice).chars);
    return name_of("%s %s", named ? "with" : "by", phrase.chars);
}

Name outcome_phrase(const Rules *rules, Outcome outcome, Voice voice) {
    if (outcome == DRAWN)
        return name_of("it is a draw");
    return is_you(outcome, voice) ? name_of("you win") : subject_does(rules, outcome, voice, "win");
}

static void say_quiet_reason(const Advice *advice, Text *text) {
    const char *keeps = advice->value == WIN ? "keeps the win" : "holds the draw";
    if (advice->move_count == 1)
        say(text, "It is the last move left.");
    else if (advice->best_count == 1)
        say(text, "It is the only move that %s.", keeps);
    else if (advice->best_count == advice->move_count)
        say(text, "It %s, as any move would.", keeps);
    else
        say(text, "It %s, as %d of the %d moves do.", keeps, advice->best_count,
            advice->move_count);
    if (advice->value == WIN && advice->plies > 0)
        say(text, "The win takes %d moves at most.", (advice->plies + 1) / 2);
}

void say_reason(const Rules *rules, const Advice *advice, Voice voice, Text *text) {
    if (advice->tactic == WINS_AT_ONCE)
        say(text, "It wins at once.");
    else if (advice->tactic == BLOCKS_A_WIN)
        say(text, "%s next turn otherwise.",
            subject_does(rules, other_side(advice->side), voice, "win").chars);
    else if (advice->tactic == MAKES_TWO_THREATS)
        say(text, "This makes two threats, and only one can be stopped.");
    else if (advice->value != LOSS)
        say_quiet_reason(advice, text);
}

void say_hint(const Rules *rules, const Advice *advice, Voice voice, Text *text) {
    Name move = move_phrase(rules, advice->side, advice->move, voice);
    if (advice->value == LOSS)
        say(text, "This position is lost: with best play %s. The most stubborn move is %s.",
            outcome_phrase(rules, other_side(advice->side), voice).chars, move.chars);
    else if (is_you(advice->side, voice))
        say(text, "Hint: %s.", move.chars);
    else
        say(text, "Hint for %s: %s.", side_name(rules, advice->side), move.chars);
    say_reason(rules, advice, voice, text);
}
