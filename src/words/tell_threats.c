/* What a sighted player takes in at a glance: who could win next, and each side's shortest way. */
#include "coach/motif.h"
#include "core/notation.h"
#include "core/speech.h"
#include "words/advice.h"
#include "words/motif.h"
#include "words/narration.h"

/* How many lines, from the first, lie in one straight run. Sets `ends` to the ends of that run. */
static int straight_run(const Narration *t, const Move *lines, int count, Point ends[2]) {
    const Notation *notation = notation_of(t->rules);
    notation->points_of(t->rules, t->pov.listener, lines[0], ends);
    int run = 1;
    for (Point next[2]; run < count && notation->points_per_move == 2; run++) {
        notation->points_of(t->rules, t->pov.listener, lines[run], next);
        if (next[0].column != ends[1].column || next[0].row != ends[1].row ||
            (next[1].column != ends[0].column && next[1].row != ends[0].row))
            break;
        ends[1] = next[1];
    }
    return run;
}

/* A long list is shortened where it runs straight. */
static void say_places(const Narration *t, const Move *places, int count) {
    enum { MOST_NAMED = 8 };
    for (int i = 0, run; i < count; i += run) {
        Point ends[2];
        run = straight_run(
            t, places + i,
            count > MOST_NAMED && naming_of(t->rules)->has_coordinates ? count - i : 1, ends);
        if (run == 1)
            say(t->text, "%s", move_name(t->rules, places[i], t->pov).chars);
        else
            say(t->text, "%s straight to %s", point_name(ends[0], t->pov).chars,
                point_name(ends[1], t->pov).chars);
        text_add(t->text, i + run < count ? "," : ".");
    }
}

static void tell_warning(const Narration *t) {
    const char *piece = speech_of(t->rules)->piece;
    const Referee *referee = referee_of(t->rules);
    Side mover = t->position->to_move;
    const char *threatener = side_name(t->rules, other_side(mover));
    bool can_win = referee->find_threats(t->rules, t->position, mover, NULL) > 0;
    int threats = referee->find_threats(t->rules, t->position, other_side(mover), NULL);
    if (threats == 0) { /* a listener heard of it with the move */
        Motif threat = urgent_threat(t->rules, t->position);
        const char *warning = wording_of(t->rules, &threat)->warning;
        caption(t, "%s", motif_caption(t->rules, &threat, warning, (Perspective){0}).chars);
        return;
    }
    const char *advice = can_win                ? "Can you win first?"
                         : shares_aim(t->rules) ? "Block it!"
                                                : "Can you block it?";
    if (!shares_aim(t->rules))
        caption(t, "%s needs one more %s! %s", threatener, piece, advice);
    else if (threats > 1 && !can_win)
        caption(t, "%s has two ways to win, and one block is not enough.", threatener);
    else
        caption(t, "%s is one %s from %s! %s", threatener, piece,
                speech_of(t->rules)->aim(t->rules, 0).chars, advice);
    say(t->text, "%s needs one more %s.", threatener, piece);
    if (can_win)
        say(t->text, "%s", advice);
}

/* "you draw E4 to E5", or "Blue blocks your E4 to E5". */
static ShortString defence(const Narration *t, Move move) {
    Side mover = t->position->to_move;
    ShortString name = move_name(t->rules, move, t->pov);
    ShortString does = subject_does(t->rules, mover, t->pov, speech_of(t->rules)->verb);
    if (!named_alike(t->rules, mover, t->pov.listener, move))
        does = short_printf("%s blocks %s", side_name(t->rules, mover),
                            possessive(t->rules, t->pov.listener, t->pov).chars);
    else if (is_you(mover, t->pov))
        does = short_printf("you %s", speech_of(t->rules)->verb);
    return short_printf("%s %s", does.chars, name.chars);
}

static void tell_every_threat(const Narration *t) {
    const Referee *referee = referee_of(t->rules);
    Side mover = t->position->to_move;
    Move moves[MAX_PLACES];
    int wins = referee->find_threats(t->rules, t->position, mover, moves);
    if (wins > 0)
        say(t->text, "%s at once %s.", subject_does(t->rules, mover, t->pov, "win").chars,
            by_move(t->rules, mover, moves[0], t->pov).chars);
    int threats = referee->find_threats(t->rules, t->position, other_side(mover), moves);
    ShortString threatens = subject_does(t->rules, other_side(mover), t->pov, "threaten");
    if (threats == 1 && wins == 0) {
        say(t->text, "%s next turn unless %s.",
            subject_does(t->rules, other_side(mover), t->pov, "win").chars,
            defence(t, moves[0]).chars);
    } else if (threats > 0) {
        say(t->text, threats > 1 ? "%s to win in %d places:" : "%s to win at", threatens.chars,
            threats);
        say_places(t, moves, threats);
    } else if (wins == 0) {
        say(t->text, say_waiting_threats(t->rules, t->position, t->pov, NULL)
                         ? "Nobody can win in one move."
                         : "No threats: nobody can win in one move.");
    }
    say_waiting_threats(t->rules, t->position, t->pov, t->text);
}

static void tell_shortest_way(const Narration *t) {
    Side side = t->event->side;
    Move route[MAX_PLACES];
    int count = referee_of(t->rules)->find_route(t->rules, t->position, side, route);
    if (count == 0) {
        say(t->text, "%s can no longer win.", subject(t->rules, side, t->pov));
        return;
    }
    ShortString whose = capitalized(possessive(t->rules, side, t->pov));
    const char *piece = speech_of(t->rules)->piece;
    if (named_alike(t->rules, side, t->pov.listener, route[0]))
        say(t->text, count > 1 ? "%s shortest way needs %d %ss:" : "%s shortest way needs %d %s:",
            whose.chars, count, piece);
    else
        say(t->text,
            count > 1 ? "%s shortest way needs %d lines. %s lines that cut it:"
                      : "%s shortest way needs %d line. %s line that cuts it:",
            whose.chars, count, capitalized(possessive(t->rules, t->pov.listener, t->pov)).chars);
    say_places(t, route, count);
    int ready = 0;
    for (int i = 0; i < count; i++)
        ready += is_legal(t->rules, t->position, route[i]);
    if (ready < count && notation_of(t->rules)->resolve) /* where pieces fall */
        say(t->text, count > 1 ? "Not all of them can be played yet." : "It cannot be played yet.");
}

const Narrator threat_narrators[] = {
    {EVENT_THREATENED, .tell = tell_warning},
    {EVENT_THREATS, .tell = tell_every_threat},
    {EVENT_ROUTE, .tell = tell_shortest_way},
    {0},
};
