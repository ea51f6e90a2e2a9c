/* Events' words that never vary, and their captions. One with no caption, from this table or from
 * its narrator, is printed whole, as the answer to a question is. */
#include "words/narration.h"

#include <stdarg.h>
#include <stdio.h>

/* The board, the seats, a card or a button shows the event, so the page prints nothing. */
#define NO_CAPTION ""

static const struct {
    const char *words; /* NULL if a narrator has them */
    const char *caption;
} phrases[EVENT_KINDS] = {
    [EVENT_MOVED] = {NULL, NO_CAPTION},
    [EVENT_COMPUTER_STARTS] = {NULL, NO_CAPTION},
    [EVENT_COMPUTER_WAITS] = {NULL, NO_CAPTION},
    [EVENT_ENDED] = {NULL, NO_CAPTION},
    [EVENT_SCORED] = {NULL, NO_CAPTION},
    [EVENT_NEXT_OPPONENT] = {NULL, NO_CAPTION},
    [EVENT_TASK] = {NULL, NO_CAPTION},
    [EVENT_TASK_ENDED] = {NULL, NO_CAPTION},
    [EVENT_TRY] = {NULL, NO_CAPTION},
    [EVENT_FORECAST] = {NULL, NO_CAPTION},
    [EVENT_PLACED] = {NULL, NO_CAPTION},
    [EVENT_ADDING_FOR] = {NULL, NO_CAPTION},
    [EVENT_FIRST_CHOSEN] = {NULL, NO_CAPTION},
    [EVENT_TOOK_BACK] = {NULL, "Taken back."},
    [EVENT_BRANCHED] = {NULL, "A new game goes on from here."},

    [EVENT_MOVED_FOR_FRIEND] = {"You are moving for your friend.", NULL},
    [EVENT_TOOK_BACK_RESIGNATION] = {"Took back the resignation.", NULL},
    [EVENT_PAUSED] = {"Paused. Choose step or run.", "Paused."},
    [EVENT_RESUMED] = {"Playing on.", NO_CAPTION},
    [EVENT_CANCELLED] = {"Cancelled.", NULL},
    [EVENT_AWAIT_LINK] = {"Your friend moves first, and then sends you a new link.", NULL},
    [EVENT_SEND_LINK] = {"Share the link to tell your friend.", NO_CAPTION},
    [EVENT_REVIEW_WOULD_HELP] = {"Review shows where it turned.", NO_CAPTION},
    [EVENT_NEW_GAME] = {"New game.", NO_CAPTION},
    [EVENT_PUZZLE_BOARD] = {"Puzzles have boards of their own.", NO_CAPTION},
    [EVENT_UNCOUNTED] = {"This one does not count towards the score.",
                         "This game does not count towards the score."},
    [EVENT_LEFT_GAME] = {"The last one is in Your games; back returns to it.", NO_CAPTION},
    [EVENT_LEFT_OTHER] = {"The one you left is in Your games.", NO_CAPTION},
    [EVENT_WENT_BACK] = {"Back to the game.", NULL},
    [EVENT_BACK_TO_SETUP] = {"Back to your setup.", NULL},
    [EVENT_BACK_TO_ACTIVITY] = {"Back to where you were.", NULL},
    [EVENT_CHANGED_ELSEWHERE] = {"Changed in another tab.", NULL},
    [EVENT_CHANGED_BY_BACKUP] = {"It has more of the game that was open.", NULL},
    [EVENT_DELETED_ELSEWHERE] = {"That game was deleted in another tab.", NULL},
    [EVENT_LOADED] = {"Loaded.", NULL},
    [EVENT_LOADED_EARLIER] = {"That game has gone further since, and is whole in Your games.",
                              NULL},
    [EVENT_LINK_OPENED] = {"Opened from a link.", NO_CAPTION},
    [EVENT_LINK_BEHIND] = {"That link is an older one, so here is the game as it stands.", NULL},
    [EVENT_KEPT_APART] = {"It differs from the game as you have it, so both are in Your games.",
                          NULL},
    [EVENT_CUT_SHORT] = {"The file has been cut short, so some games may be missing.", NULL},
    [EVENT_MOVES_MISSING] = {"What followed a damaged move or header was left out.", NULL},
    [EVENT_SCORE_RESET] =
        {"The score and the ladder were reset for every opponent; score restore brings them back.",
         "The score and the ladder start again. You can restore them."},
    [EVENT_WARNINGS_ON] = {"Warnings are on: you are told when your opponent can win next turn.",
                           NULL},
    [EVENT_WARNINGS_OFF] = {"Warnings are off. Threats still answers when you ask.", NULL},
    [EVENT_VALUES_HIDDEN] = {"Values are no longer marked.", NO_CAPTION},
    [EVENT_WIN_WITHDRAWN] = {"The win no longer counts; redo brings it back.",
                             "That win no longer counts."},
    [EVENT_CLOSED] = {"Closed.", NO_CAPTION},
    [EVENT_RIGHT_MOVE] = {"That is the move.", "Yes, that is the move!"},
    [EVENT_TRIED_ALL] = {"That was the last mistake. Back to the game.", NULL},
    [EVENT_HOW_TO_WATCH] = {"Choose step for one move, or run to let them play.", NO_CAPTION},
    [EVENT_EMPTIED] = {"The board is empty.", NULL},
    [EVENT_LEFT_SETUP] = {"The last setup is in Your games; undo brings it back.",
                          "The last setup is in Your games."},
    [EVENT_SETUP_KEPT] = {"Your setup is in Your games.", NULL},
    [EVENT_SETUP_BACK] = {"The last setup is back.", NULL},
    [EVENT_TIDIED] = {"The network is laid out afresh.", NULL},
    [EVENT_RECONNECTED] = {"Connected again.", NULL},
    [EVENT_INVITATION_WITHDRAWN] = {"The invitation is withdrawn. Nobody won or lost.", NULL},
    [EVENT_LOOKING_HERE] = {"If this site has the game, it goes on here.", NULL},
    [EVENT_REMATCH_BEGUN] = {"Rematch.", NULL},
    [EVENT_REMATCH_WAITS] = {"A rematch has begun. Choose rematch to go to it.",
                             "A rematch has begun."},
    [EVENT_LAPSED] = {"So there is no take-back.", NULL},
    [EVENT_UNSENT] = {"Not sent yet: it will go when the server can be reached.",
                      "No connection, so that is not sent yet. Just wait."},
};

const char *fixed_phrase(EventKind kind) {
    return phrases[kind].words;
}

const char *fixed_caption(EventKind kind) {
    return phrases[kind].caption;
}

void caption(const Narration *t, const char *format, ...) {
    ShortString *words = &t->reply->caption;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words->chars, sizeof words->chars, format, arguments);
    va_end(arguments);
    no_caption(t);
}
