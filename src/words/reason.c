#include "words/reason.h"

#include "core/notation.h"
#include "core/speech.h"

void say_reason(const Rules *rules, const Reason *reason, Perspective pov, Text *text) {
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
