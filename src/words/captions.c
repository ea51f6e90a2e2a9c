/* What the page prints for an event. One with no caption, from this table or from its narrator, is
 * printed whole, as the answer to a question is. */
#include "words/narration.h"

#include <stdarg.h>
#include <stdio.h>

static const char *const captions[EVENT_KINDS] = {
    /* The board, the seats, a card or a button shows these. */
    [EVENT_MOVED] = "",
    [EVENT_COMPUTER_STARTS] = "",
    [EVENT_COMPUTER_WAITS] = "",
    [EVENT_ENDED] = "",
    [EVENT_SCORED] = "",
    [EVENT_REVIEW_WOULD_HELP] = "",
    [EVENT_NEXT_OPPONENT] = "",
    [EVENT_NEW_GAME] = "",
    [EVENT_LEFT_GAME] = "",
    [EVENT_LEFT_OTHER] = "",
    [EVENT_LINK_OPENED] = "",
    [EVENT_SEND_LINK] = "",
    [EVENT_PUZZLE_BOARD] = "",
    [EVENT_TASK] = "",
    [EVENT_TASK_ENDED] = "",
    [EVENT_TRY] = "",
    [EVENT_FORECAST] = "",
    [EVENT_CLOSED] = "",
    [EVENT_RESUMED] = "",
    [EVENT_HOW_TO_WATCH] = "",
    [EVENT_VALUES_HIDDEN] = "",
    [EVENT_PLACED] = "",
    [EVENT_ADDING_FOR] = "",
    [EVENT_FIRST_CHOSEN] = "",

    [EVENT_TOOK_BACK] = "Taken back.",
    [EVENT_WIN_WITHDRAWN] = "That win no longer counts.",
    [EVENT_BRANCHED] = "A new game goes on from here.",
    [EVENT_UNCOUNTED] = "This game does not count towards the score.",
    [EVENT_PAUSED] = "Paused.",
    [EVENT_RIGHT_MOVE] = "Yes, that is the move!",
    [EVENT_LEFT_SETUP] = "The last setup is in Your games.",
    [EVENT_REMATCH_WAITS] = "A rematch has begun.",
    [EVENT_SCORE_RESET] = "The score and the ladder start again. You can restore them.",
};

const char *fixed_caption(EventKind kind) {
    return captions[kind];
}

void caption(const Narration *t, const char *format, ...) {
    ShortString *words = &t->reply->caption;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words->chars, sizeof words->chars, format, arguments);
    va_end(arguments);
    no_caption(t);
}
