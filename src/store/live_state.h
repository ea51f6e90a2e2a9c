/* Reads the state of a live game from a message, which live_sync.h describes. */
#pragma once

#include "core/arguments.h"
#include "play/session.h"

/* Empty unless it is a well-formed token. */
Token token_in(Arguments message, const char *name);

/* One side's member of an object, such as "present.red". */
bool side_flag(Arguments message, const char *name, const SavedGame *game, Side side);

/* NOBODY if it is missing. */
Side side_in(Arguments message, const char *name, const SavedGame *game);

/* A live game in which nobody is seated here. Takes over the record. */
SavedGame watched_game(Record record, const Token *id, const Address *server, int64_t now);

/* The same, as its server has it. There is nothing to free. */
bool read_state(Session *session, Arguments message, SavedGame *game);
