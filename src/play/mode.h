/* A mode is a way of looking at the open game, such as a review. It has its own commands, buttons
 * and marks, and never changes the game. Each is one file in modes/ that fills in these hooks, so
 * that no other file asks which one is on.
 *
 * Modes stack: a proof can be opened within a review, and closing it goes back to the review. */
#pragma once

#include "play/scene.h"

enum { MOST_MODES = 3 };

/* An idle button keeps its place and can be pressed, which says why it does nothing. */
typedef enum { ORDINARY, PRIMARY, IDLE } Emphasis;

/* A button stands for a typed line, so touch can do all that typing can. */
typedef struct {
    ShortString label; /* empty for a slot that is not in use */
    ShortString line;
    Emphasis emphasis;
} Button;

/* A mark, and other words for it in the key. */
typedef const char *const KeyEntry[2];

/* What a mode puts on the page, in place of the activity's panel and bar. */
typedef struct {
    const char *kind; /* for the page's styles; NULL if no mode is on */
    ShortString title;
    ShortString turn; /* between the seats; if empty, it is left as it was */
    bool captioned;
    Event caption;       /* its words stay in view */
    const Review *chart; /* may be NULL */
    KeyEntry *key;       /* up to an empty one; may be NULL */
    ShortString link;    /* the `open` field of a link that shares it; may be empty */
    Button bar[5];
    Button actions[2]; /* in the panel */
} Display;

/* Only `action_for`, `display` and `draw` are required. */
struct Mode {
    const char *id;    /* for a mode that outlasts a reload */
    bool spans_game;   /* it stays on when the cursor moves */
    bool is_impartial; /* it speaks to both of two people, so neither is "you" */

    /* What a command means instead, or NULL. The topmost mode that has a meaning for it wins. */
    Action *(*action_for)(const Session *, const char *command);
    /* Takes a person's legal move. */
    bool (*try_move)(Session *, Move);
    /* Whether the best move must not be given away. */
    bool (*keeps_secret)(const Session *);
    /* Work whose answer it shows. */
    Job (*preview)(const Session *);

    /* These are asked of the topmost mode alone. */
    Display (*display)(const Session *);
    void (*draw)(const Session *, Scene *);
    /* What the board shows, if not the game's position. */
    const Position *(*position)(const Session *);
    /* The moves that led there, if it is a line of play. Questions are then about that position,
     * and the computer waits. */
    const History *(*moves)(const Session *);
    /* Introduces it to someone who has just arrived, in place of the activity's prompt. */
    void (*introduce)(Session *);

    /* Turns it on again after a reload, if the game still allows it. */
    void (*resume)(Session *);
};

static inline Button button(const char *label, const char *line, Emphasis emphasis) {
    return (Button){short_printf("%s", label), short_printf("%s", line), emphasis};
}

static inline Emphasis idle_if(bool idle) {
    return idle ? IDLE : ORDINARY;
}

/* The modes that are on, from the top down, and then NULL. */
const Mode *mode_at(const Session *session, int depth);

/* Puts it on top. If it is on already, those above it are turned off. */
void enter_mode(Session *session, const Mode *mode);

/* Turns off the topmost. */
void leave_mode(Session *session);

Display session_display(const Session *session);

/* The position that the board shows, which a mode may have played on from the game's. */
const Position *board_position(const Session *session);

/* Whether the best move is for the person to find. */
bool keeps_secret(const Session *session);
