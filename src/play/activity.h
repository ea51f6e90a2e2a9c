/* What a game is for. Each activity is one file in activities/, which fills in these hooks, so
 * that no other file asks which one is running. */
#pragma once

#include "coach/job.h"
#include "play/saved_game.h"
#include "record/link.h"

typedef struct Session Session;

/* Carries out a command, or refuses it. The argument is simplified. */
typedef bool Action(Session *session, const char *argument);

/* Names for the lines that are not commands. These get the whole line; a move, as it was typed. */
#define ANY_MOVE "(move)"
#define ANY_OPTION "(option)"
#define ANY_CHOICES "(choices)" /* all the lines of the dialog */

typedef struct {
    const char *command;
    Action *action;
} Override;

/* In a list that ends with an empty entry, or is NULL. NULL if it is not there. */
static inline Action *find_override(const Override *list, const char *name) {
    while (list && list->command && !same(list->command, name))
        list++;
    return list ? list->action : NULL;
}

/* Which entry of words/topics.c introduces it. */
typedef enum {
    TOPIC_GAME,
    TOPIC_WATCH,
    TOPIC_TUTORIAL,
    TOPIC_LESSON,
    TOPIC_PUZZLE,
    TOPIC_SETUP,
    TOPIC_SKETCH,
    TOPIC_EXAMPLE,
    TOPIC_LIVE,
    TOPIC_SPECTATE
} Topic;

/* Buttons and menus that a front end may show. */
typedef enum {
    OFFER_PLAYING = 1 << 0,
    OFFER_WATCHING = 1 << 1,
    OFFER_EDITING = 1 << 2,
    MENU_PLAYERS = 1 << 3,
    MENU_LEVELS = 1 << 4,
    MENU_STAGE = 1 << 5,
    MENU_GRADE = 1 << 6,
    MENU_BOARD = 1 << 7,
    OFFER_SPECTATING = 1 << 8,
    OFFER_DRAWING = 1 << 9, /* with OFFER_EDITING, in place of the buttons for pieces */
    OFFER_REDO = 1 << 10,
} Offer;

/* What to show beside the position and on it. */
typedef struct {
    unsigned offers;
    Move wanted;         /* of the side to move, in place of a level's or the coach's; or NO_MOVE */
    Move suggested;      /* it is shown unasked; or NO_MOVE */
    bool strict;         /* moves other than the wanted one are refused */
    bool secret;         /* only a hint or a proof may show the best move */
    bool uncoached;      /* nothing may */
    bool pairs;          /* tie each open place to its partner */
    bool diagonal;       /* draw the pairing's */
    bool way;            /* mark the shortest way of the side to move */
    bool done;           /* it set a task, and has ended with that achieved */
    const char *example; /* of what to type, in place of a legal move; may be NULL */
} Hints;

static inline Hints hints_offering(unsigned offers) {
    return (Hints){offers, .wanted = NO_MOVE, .suggested = NO_MOVE};
}

typedef struct Course Course;

struct Activity {
    const char *id;
    Topic topic;
    bool is_game;     /* `back` returns to it, and Your games lists it first */
    bool only_proof;  /* nothing is played in it */
    bool is_aside;    /* `back` returns from it even to a setup, a puzzle or a lesson */
    bool has_score;   /* its results are counted */
    bool takes_lists; /* a line may be a list of names, of which the first is also a command's */

    const Course *course; /* its stages, if it has any */
    /* What a game that follows it or branches from it is, if not the same. */
    const Activity *successor;
    /* The commands that it answers in its own way: its own list, and one that it shares with
     * others. Each ends with an entry that has no name, and may be NULL. */
    const Override *overrides[2];
    /* Whether a game from storage or a file is one that this activity could have made. */
    bool (*is_valid)(const SavedGame *);
    /* Says what comes next, after any change. */
    void (*prompt)(Session *);
    /* NULL if they are only these offers. */
    Hints (*hints)(const Session *);
    unsigned offers;
    /* Makes a person's legal move, or refuses it. NULL if every one is welcome. */
    bool (*try_move)(Session *, Move);
    /* Notes something in the game after each move, before it is stored. May be NULL. */
    void (*moved)(Session *);
    /* Says how the open game differs from what it was, when it has changed elsewhere. NULL if it is
     * enough to introduce it again. */
    bool (*follow)(Session *, const SavedGame *was);
    /* Changes what a link holds, which is otherwise the whole record. May be NULL. */
    void (*fill_link)(const Session *, Record *, LinkExtras *);
    /* Only an editor's: changes the start of the open game into what it should begin with. */
    void (*prepare)(const Session *, Record *, bool empty);
    /* Work whose answer is shown but not said. May be NULL. */
    Job (*preview)(const Session *);
};
