#include "words/advice.h"

#include "core/notation.h"
#include "core/speech.h"
#include "words/motif.h"

ShortString move_phrase(const Rules *rules, Side mover, Move move, Perspective pov) {
    ShortString name = move_name(rules, move, pov);
    if (named_alike(rules, mover, pov.listener, move))
        return name;
    return short_printf("blocking %s %s", possessive(rules, pov.listener, pov).chars, name.chars);
}

ShortString by_move(const Rules *rules, Side mover, Move move, Perspective pov) {
    ShortString phrase = move_phrase(rules, mover, move, pov);
    bool named = named_alike(rules, mover, pov.listener, move);
    return short_printf("%s %s", named ? "with" : "by", phrase.chars);
}

ShortString outcome_phrase(const Rules *rules, Outcome outcome, Perspective pov) {
    if (outcome == DRAWN)
        return short_printf("it is a draw");
    return is_you(outcome, pov) ? short_printf("you win")
                                : subject_does(rules, outcome, pov, "win");
}

void say_outlook(const Rules *rules, Side side, Evaluation evaluation, Perspective pov,
                 Text *text) {
    Side ahead = expected_percent(evaluation) >= 50 ? side : other_side(side);
    Side about = pov.personal ? pov.listener : ahead;
    if (is_proven(evaluation))
        say(text, "With best play %s.",
            outcome_phrase(rules, outcome_of_value(value_of(evaluation), side), pov).chars);
    else if (evaluation.least == DRAW || evaluation.most == DRAW)
        say(text, "%s can hold at least a draw, but no win is proven.", subject(rules, ahead, pov));
    else if (has_estimate(evaluation))
        say(text, "Nothing is proven, but the search estimates %s chances at %d%%.",
            possessive(rules, about, pov).chars,
            expected_percent(about == side ? evaluation : opposite(evaluation)));
    else
        say(text, "The search could not tell who wins.");
}

static const char *const value_verbs[] = {[LOSS] = "lose", [DRAW] = "draw", [WIN] = "win"};

void say_evaluation(const char *move, Evaluation evaluation, Text *text) {
    if (is_proven(evaluation))
        say(text, "%s is proven to %s.", move, value_verbs[value_of(evaluation)]);
    else if (evaluation.least == DRAW)
        say(text, "%s holds at least a draw.", move);
    else if (has_estimate(evaluation))
        say(text, "%s has an estimated chance of %d%%.", move, expected_percent(evaluation));
    else
        say(text, "%s is not proven to win or to lose.", move);
}

void say_worth(const Advice *advice, Tactic tactic, Text *text) {
    Value value = value_of(advice->evaluation);
    bool wins = advice->evaluation.least == WIN;
    /* Nobody is told that they are lost unless they ask who wins. */
    if (value == LOSS || tactic <= MAKES_TWO_THREATS)
        return;
    if (advice->move_count == 1)
        say(text, "It is the last move left.");
    else if (value == UNKNOWN)
        say(text, "It looks best, but that is not proven.");
    else if (advice->best_count == 0)
        say(text, wins ? "It keeps the win." : "It holds the draw.");
    else if (advice->best_count == 1)
        say(text, wins ? "It is the only move that keeps the win."
                       : "It is the only move that holds the draw.");
    else if (advice->best_count == advice->move_count)
        say(text, wins ? "It keeps the win, as any move would."
                       : "It holds the draw, as any move would.");
    else
        say(text,
            wins ? "It keeps the win, as %d of the %d moves do."
                 : "It holds the draw, as %d of the %d moves do.",
            advice->best_count, advice->move_count);
    if (value == UNKNOWN && (has_estimate(advice->evaluation) || advice->evaluation.least == DRAW))
        say_evaluation("It", advice->evaluation, text);
    if (value == WIN && advice->evaluation.plies > 0)
        say(text, "The win takes %d moves at most.", moves_to_win(advice->evaluation));
}

void say_leaders(const Rules *rules, const Ranking *ranking, Perspective pov, Text *text) {
    bool numbered = ranking->percent[ranking->moves[0]] != NO_CHANCE;
    if (numbered && !is_exact(rules) && coaching_of(rules))
        say(text, "Best, with the chance that looking ahead suggests:");
    else if (coaching_of(rules)) /* a quicker win comes before a better chance */
        say(text, numbered ? "Best, with the estimated chance in ordinary play:" : "Best:");
    else
        say(text,
            numbered ? "Best, by estimated chance in ordinary play:" : "Best, by a rough guess:");
    for (int i = 0; i < ranking->leaders; i++) {
        Move move = ranking->moves[i];
        say(text, "%s", move_name(rules, move, pov).chars);
        if (numbered)
            text_addf(text, ", %d%%", ranking->percent[move]);
        text_add(text, i + 1 < ranking->leaders ? ";" : ".");
    }
}

void say_values(const Rules *rules, const Position *position, const Valuation *valuation,
                Perspective pov, Text *text) {
    enum { MOST_LISTED = 16 };
    static const char *const headings[] = {"Not proven", "Losing", "Drawing", "Winning"};
    static const char *const them_all[] = {"No move's result is proven.", "Every move loses.",
                                           "Every move draws.", "Every move wins."};
    static const char *const the_rest[] = {"No other move's result is proven.",
                                           "Every other move loses.", "Every other move draws.",
                                           "Every other move wins."};
    Move moves[MAX_PLACES];
    int count = legal_moves(rules, position, moves);
    int sizes[WIN + 1] = {0};
    Value largest = LOSS;
    for (int i = 0; i < count; i++) {
        Value group = value_of(valuation->of[moves[i]]);
        if (++sizes[group] > sizes[largest])
            largest = group;
    }
    if (!is_you(position->to_move, pov) && !notation_of(rules)->own_grids)
        say(text, "For %s:", side_name(rules, position->to_move));
    else if (!is_you(position->to_move, pov))
        say(text, "For %s, in %s grid:", side_name(rules, position->to_move),
            possessive(rules, pov.listener, pov).chars);
    for (int group = WIN; group >= UNKNOWN; group--) {
        if (group == (int)largest || sizes[group] == 0)
            continue;
        say(text, "%s:", headings[group]);
        if (sizes[group] > MOST_LISTED && !is_exact(rules)) {
            say(text, "%d moves.", sizes[group]);
            continue;
        }
        for (int i = 0, said = 0; i < count; i++)
            if ((int)value_of(valuation->of[moves[i]]) == group)
                say(text, "%s%s", move_name(rules, moves[i], pov).chars,
                    ++said < sizes[group] ? "," : ".");
    }
    say(text, "%s", (sizes[largest] < count ? the_rest : them_all)[largest]);
}

void say_distance(const Rules *rules, Move move, Evaluation worth, Perspective pov, Text *text) {
    say(text, worth.least == WIN ? "%s wins in %d." : "%s loses in %d.",
        move_name(rules, move, pov).chars, moves_to_win(worth));
}

void say_each_value(const Rules *rules, const Position *position, const Valuation *valuation,
                    const Ranking *ranking, Perspective pov, Text *text) {
    if (!is_you(position->to_move, pov))
        say(text, "For %s:", side_name(rules, position->to_move));
    int untold = 0;
    for (int i = 0; i < ranking->count; i++) {
        Evaluation worth = valuation->of[ranking->moves[i]];
        ShortString move = move_name(rules, ranking->moves[i], pov);
        if (moves_to_win(worth))
            say_distance(rules, ranking->moves[i], worth, pov, text);
        else if (is_proven(worth))
            say(text, "%s %ss.", move.chars, value_verbs[worth.least]);
        else if (worth.most == DRAW)
            say(text, "%s draws at best.", move.chars);
        else if (worth.least == DRAW)
            say_evaluation(move.chars, worth, text);
        else
            untold++;
    }
    if (untold > 0)
        say(text, untold < ranking->count ? "No other move's result is proven."
                                          : "No move's result is proven.");
}

static void say_best_results(const Rules *rules, const Value value[2], Text *text) {
    Outcome outcomes[2] = {outcome_of_value(value[0], 0), outcome_of_value(value[1], 1)};
    ShortString first = outcome_phrase(rules, outcomes[0], (Perspective){0});
    if (outcomes[0] == outcomes[1])
        say(text, "With best play %s, whoever moves first.", first.chars);
    else if (value[0] == WIN && value[1] == WIN)
        say(text, "With best play, whoever moves first wins.");
    else
        say(text, "With best play %s if %s moves first, and %s if %s does.", first.chars,
            side_name(rules, 0), outcome_phrase(rules, outcomes[1], (Perspective){0}).chars,
            side_name(rules, 1));
}

/* To one decimal, with halves rounded up. */
static ShortString percent(double rate) {
    int tenths = (int)(1000 * rate + 0.5);
    return short_printf("%d.%d%%", tenths / 10, tenths % 10);
}

void say_forecast(const Rules *rules, const Forecast *forecast, Side first, Text *text) {
    const Players *players = players_of(rules);
    if (rules->unplayable) {
        say(text, "%s yet, %s, so %s wins.", speech_of(rules)->unplayable.cause,
            speech_of(rules)->aim(rules, 0).chars, side_name(rules, 1));
        return;
    }
    if (forecast->value[0] == UNKNOWN || forecast->value[1] == UNKNOWN)
        say(text, "The search could not tell who wins from this start.");
    else
        say_best_results(rules, forecast->value, text);
    if (!solver_of(rules)->self_play)
        return;
    say(text, "When %s plays itself and %s starts, %s wins %s and %s %s.",
        players->levels[players->usual_level].title, side_name(rules, first),
        side_name(rules, first), percent(forecast->odds[first].win).chars,
        side_name(rules, other_side(first)), percent(forecast->odds[first].loss).chars);
    say(text, "With starts alternating, %s of games are draws.",
        percent(draw_rate(forecast)).chars);
}

void say_reason(const Rules *rules, const Reason *reason, Perspective pov, Text *text) {
    if (reason->motif.kind) {
        say_motif(rules, &reason->motif, wording_of(rules, &reason->motif)->reason, NULL, pov,
                  text);
        return;
    }
    ShortString whose = possessive(rules, reason->side, pov);
    ShortString needed =
        short_printf("%d %s%s", reason->needed, speech_of(rules)->piece, plural(reason->needed));
    switch (reason->tactic) {
    case WINS_AT_ONCE:
        say(text, "It wins at once.");
        break;
    case BLOCKS_A_WIN:
        say(text, "%s next turn otherwise.", subject_does(rules, reason->side, pov, "win").chars);
        break;
    case MAKES_TWO_THREATS:
        say(text, "This makes two threats, and only one can be stopped.");
        break;
    case LENGTHENS_THEIR_WAY:
        if (reason->needed == 0)
            say(text, "It blocks %s last way to win.", whose.chars);
        else
            say(text, "It blocks %s shortest way; the next needs %s.", whose.chars, needed.chars);
        break;
    case OPENS_TWO_WAYS:
        say(text, "It keeps two ways open, of %s each.", needed.chars);
        break;
    case SHORTENS_OWN_WAY:
        say(text, "It shortens %s way to %s.", whose.chars, needed.chars);
        break;
    case BLOCKS_ONE_WAY:
        say(text, "It blocks one of %s shortest ways.", whose.chars);
        break;
    case QUIET:
        break;
    }
}
