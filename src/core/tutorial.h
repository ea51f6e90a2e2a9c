/* A first minute with a game: small positions that are played from a script, with one sentence
 * before each of the learner's moves. The learner is side 0, and wins each with the last move. */
#pragma once

#include <stdbool.h>

enum { TUTORIAL_PARTS = 2, MOST_PROMPTS = 4 };

typedef struct {
    const char *sentence;
    bool names_move;     /* otherwise the sentence fits just one move, which is to be found */
    const char *caption; /* the same for the eye, which sees a named move glow */
} Prompt;

typedef struct {
    const char *options; /* of the board */
    const char *moves;   /* of both sides, each in its own grid */
    int base;            /* how many are made before the learner's first */
    Prompt prompts[MOST_PROMPTS];
    const char *moral; /* said when it has been won */
} TutorialPart;

typedef struct Tutorial {
    TutorialPart parts[TUTORIAL_PARTS];
} Tutorial;
