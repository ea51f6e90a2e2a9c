/* A session at a terminal, with its own commands for files. */
#pragma once

#include "input.h"
#include "opponent.h"
#include "play/saved_game.h"
#include "words/controller.h"

/* Runs until `quit` or the end of input, and returns the exit status. `engine` moves for a seat at
 * ENGINE_LEVEL. */
int run_console(Controller *controller, Opponent *engine, bool plain);

/* Whether the word is save, backup or load. These two functions are in saving.c. */
bool is_file_command(const char *word);

/* `rest` is what was typed after the word. The reply, or the error, is added to `said`. */
void run_file_command(Controller *controller, Input *input, const char *word, const char *rest,
                      Text *said);
