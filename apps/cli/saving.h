/* The terminal's own commands, which read and write files. */
#pragma once

#include "input.h"
#include "words/controller.h"

/* Whether the word is save, backup or load. */
bool is_file_command(const char *word);

/* `rest` is what was typed after the word. Adds what there is to say, a failure's cause included.
 */
void run_file_command(Controller *controller, Input *input, const char *word, const char *rest,
                      Text *said);
