#include "play/coach/demonstration.h"

#include "core/notation.h"
#include "core/solver.h"
#include "core/speech.h"
#include "play/coach/advice.h"

bool demonstrate(const Rules *rules, const Position *position, Cache *cache, Demonstration *shown,
                 Error *error) {
    *shown = (Demonstration){.first_move = NO_MOVE, .position = *position, .cut = NO_MOVE};
    if (!solver_of(rules)->prover->prove(rules, position, &shown->proof)) {
        if (!find_best_move(rules, position, cache, &shown->first_move, error))
            return false;
        position_play(rules, &shown->position, shown->first_move);
        shown->proof = (Proof){.side = position->to_move};
        if (shown->position.outcome == ONGOING)
            solver_of(rules)->prover->prove(rules, &shown->position, &shown->proof);
    }
    demonstrate_next_cut(rules, shown);
    return true;
}

void demonstrate_cut(const Rules *rules, Demonstration *shown, Move cut) {
    shown->cut = cut;
    shown->mend = solver_of(rules)->prover->mend(rules, &shown->position, &shown->proof, cut);
}

void demonstrate_next_cut(const Rules *rules, Demonstration *shown) {
    for (int step = 1; step <= rules->places; step++) {
        Move place = (shown->cut + step) % rules->places;
        if (shown->proof.tree[place]) {
            demonstrate_cut(rules, shown, place);
            return;
        }
    }
}

void say_cut(const Rules *rules, const Demonstration *shown, Voice voice, Text *text) {
    Side winner = shown->proof.side;
    Side cutter = other_side(winner);
    int tree = shown->proof.tree[shown->cut];
    say(text, "If %s tree %d %s %s, %s it from tree %d %s.",
        is_you(cutter, voice) ? "you cut" : subject_does(rules, cutter, voice, "cut").chars, tree,
        cutter == voice.listener ? "with" : "at", move_name(rules, shown->cut, voice).chars,
        is_you(winner, voice) ? "you mend" : subject_does(rules, winner, voice, "mend").chars,
        3 - tree, by_move(rules, winner, shown->mend, voice).chars);
}

void say_demonstration(const Rules *rules, const Demonstration *shown, Voice voice, Text *text) {
    Side winner = shown->proof.side;
    Name wins = subject_does(rules, winner, voice, "win");
    if (shown->first_move == NO_MOVE)
        say(text, "%s, even moving second.", wins.chars);
    else
        say(text, "%s%s %s.", wins.chars, shown->cut == NO_MOVE ? " at once" : "",
            by_move(rules, winner, shown->first_move, voice).chars);
    if (shown->cut == NO_MOVE)
        return;
    int lines = 0;
    for (Move place = 0; place < rules->places; place++)
        lines += shown->proof.tree[place] == 1;
    say(text,
        "%s open lines %shold two trees of %d line%s each. They share no line, and each joins %s, "
        "so every cut can be mended.",
        capitalized(possessive(rules, winner, voice)).chars,
        shown->first_move == NO_MOVE ? "" : "then ", lines, plural(lines),
        speech_of(rules)->aim(rules, winner).chars);
    say_cut(rules, shown, voice, text);
}

void say_trees(const Rules *rules, const Demonstration *shown, Voice voice, Text *text) {
    for (int tree = 1; tree <= 2; tree++) {
        say(text, "Tree %d", tree);
        if (shown->proof.side != voice.listener)
            text_addf(text, " crosses %s lines", possessive(rules, voice.listener, voice).chars);
        const char *separator = ":";
        for (Move place = 0; place < rules->places; place++) {
            if (shown->proof.tree[place] == tree) {
                text_addf(text, "%s %s", separator, move_name(rules, place, voice).chars);
                separator = ",";
            }
        }
        text_add(text, ".");
    }
}
