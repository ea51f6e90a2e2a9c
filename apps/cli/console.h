/* A session at a terminal: read a line, let the computer answer, show the board. */
#pragma once

#include "words/controller.h"

/* Runs until `quit` or the end of input, and returns the exit status. */
int converse(Controller *controller, bool plain);
