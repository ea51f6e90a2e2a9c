/* What each command is for. */
#pragma once

#include "play/commands.h"

/* "row NUMBER" */
Name command_usage(const Command *command);

/* NULL if a command has been added without one. */
const char *command_summary(const Command *command);

/* The topic is a command, "all", or anything else for the short help. */
void say_help(const Game *game, const char *topic, Text *text);
