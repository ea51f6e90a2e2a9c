/* What each command is for. */
#pragma once

#include "play/commands.h"

/* "row NUMBER" */
ShortString command_usage(const Command *command);

/* NULL if a command has been added without one. */
const char *command_summary(const Command *command);

enum { HELP_TOPICS = 6 };

/* "asking", for a topic from 0. */
const char *help_topic_id(int topic);
bool is_in_topic(const Command *command, const Game *game, int topic);

/* `topic` is one of those, a command, an option, "all", or anything else for the short help. */
void say_help(const Game *game, const char *topic, Text *text);
