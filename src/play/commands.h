/* The typed commands, and finding the one that a line names. */
#pragma once

#include "play/session.h"

typedef struct {
    const char *name;
    const char *argument;        /* as help shows it; NULL if it takes none */
    Action *action;              /* unless a mode or the activity overrides it */
    EventKind answer;            /* with no action, its one event or refusal */
    bool (*needs)(const Game *); /* NULL if every game has it */
} Command;

/* The command at `index`, or NULL past the last. */
const Command *command_at(int index);

/* By its name or a synonym; or NULL. */
const Command *find_command(const char *name);

/* Whether a game has what the command needs, such as a lesson. */
bool command_suits(const Command *command, const Game *game);

/* Runs one typed line: a move or a command. */
bool run_line(Session *session, const char *line);

/* Starts the game that the lines of the New game dialog choose, or changes the open setup. */
bool run_choices(Session *session, const char *lines);
