/* A session at a terminal: read a line, let the computer answer, show the board. */
#pragma once

#include "play/session.h"

/* Runs until `quit` or the end of input, and returns the exit status. */
int converse(Session *session, bool plain);
