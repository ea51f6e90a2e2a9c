#include "words/worksheet.h"

#include "core/notation.h"
#include "core/speech.h"
#include "words/reason.h"

void say_printed_task(const Rules *rules, const Advice *advice, Text *text) {
    say(text, "%s to move. Goal: %s. Find the one move that %s.", side_name(rules, advice->side),
        speech_of(rules)->aim(rules, advice->side).chars,
        advice->evaluation.least == WIN ? "wins" : "saves the draw");
}

void say_printed_answer(const Rules *rules, const Position *position, const Advice *advice,
                        Text *text) {
    Perspective pov = {.listener = advice->side};
    Reason reason;
    find_reason(rules, position, advice->move, NO_MOVE, &reason);
    say(text, "%s plays %s.", side_name(rules, advice->side),
        move_name(rules, advice->move, pov).chars);
    say_reason(rules, &reason, pov, text);
}

void say_printed_aims(const Rules *rules, Text *text) {
    for (Side side = 0; side < 2; side++)
        say(text, "%s's goal: %s.", side_name(rules, side),
            speech_of(rules)->aim(rules, side).chars);
}
