/* The few things that people in a live game can say to each other. There is no free text. */
#pragma once

#include "core/text.h"

/* Stored by number. */
typedef enum { NO_GREETING, HELLO, GOOD_LUCK, NICE_MOVE, GOOD_GAME, THANKS, GREETINGS } Greeting;

extern const char *const greeting_words[GREETINGS];

/* From its words, in any case. NO_GREETING if they are none. */
Greeting find_greeting(const char *words);

/* "Hello, Good luck… or Thanks". */
ShortString greeting_list(void);
