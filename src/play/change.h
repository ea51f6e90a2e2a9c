/* The steps that changes to a session are made of. For the play layer only. */
#pragma once

#include "play/session.h"

/* Brackets a change. If `succeeded` is false, with the cause in `session->refusal`, or if memory
 * ran out, change_end puts everything back. Call change_end whatever change_begin returned. */
bool change_begin(Session *session);
bool change_end(Session *session, bool succeeded);

/* Hands the table's game to the front end to keep, unless it already has it. */
void shelve(Session *session, Table *table);

/* After any change of position: drops what the coach was showing about the old one. */
void clear_aids(Session *session);

/* Sits down at the second table, which takes over `table`. */
void begin_visit(Session *session, Table table);
void end_visit(Session *session);

/* A seed for a new visit, different each time. */
uint64_t next_seed(Session *session);

/* The opponent in the person's own game, or its nearest match in `game`. */
int own_opponent(const Session *session, const Game *game);

/* Plays a legal move for whoever is to move, and says it. */
void make_move(Session *session, Move move);

/* Starts the current table afresh, and says so. */
void restart_game(Session *session, const Rules *rules, Side first);
