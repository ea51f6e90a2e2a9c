#include "words/proof.h"

#include "core/notation.h"
#include "core/speech.h"
#include "words/advice.h"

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

void say_best_line(const Rules *rules, Position position, const History *line, Voice voice,
                   Text *text) {
    say(text, "Every line of play has been searched. One best line:");
    for (int ply = 0; ply < line->count; ply++) {
        Side mover = position.to_move;
        position_play(rules, &position, line->moves[ply]);
        say(text, "%s %s,", side_name(rules, mover),
            move_phrase(rules, mover, line->moves[ply], voice).chars);
    }
    say(text, "and %s.", outcome_phrase(rules, position.outcome, voice).chars);
}
