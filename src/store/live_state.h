/* Reads the state of a live game from news, which live_news.h describes. */
#pragma once

#include "play/session.h"
#include "store/fields.h"

bool flag_field(Fields *fields, const char *name);

/* Such as "present-red". */
bool side_flag(Fields *fields, const char *name, const SavedGame *game, Side side);

/* NOBODY if it is missing. */
Side side_field(Fields *fields, const char *name, const SavedGame *game);

/* A live game in which nobody is seated here. Takes over the record. */
SavedGame watched_game(Record record, const Token *id, const Address *server, int64_t now);

/* The same, as its server has it. There is nothing to free. */
bool read_state(Session *session, Fields *fields, const char *body, SavedGame *game);
