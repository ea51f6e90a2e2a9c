/* What the fuzz targets share. Each defines fuzz(), and aborts when a promise is broken. */
#pragma once

#include <stdlib.h>
#include <string.h>

#include "core/options.h"
#include "core/registry.h"
#include "core/unicode.h"
#include "record/read.h"
#include "words/controller.h"

/* `text` is the input with a terminator added, and may be changed. */
void fuzz(char *text, size_t length);

#define REQUIRE(condition) ((condition) ? (void)0 : abort())

/* Anything that we say must be valid UTF-8, with no control character but a line end. */
void require_printable(const char *chars);

/* Writing a record and reading it back must give the same record. */
void require_round_trip(const Record *record);

/* Every byte picks some game, and the digits pick them in order. */
const Game *game_for(char byte);

Controller *start_controller(const Game *game);
void do_some_jobs(Controller *controller);

/* Whatever the session has come to can be shown, stored and read back. Frees it. */
void require_valid_end(Controller *controller);
