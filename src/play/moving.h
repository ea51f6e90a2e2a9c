/* Making a move, whoever makes it. */
#pragma once

#include "core/notation.h"
#include "play/session.h"

/* Plays a legal move in the position on the board. */
bool make_move(Session *session, Move move);

/* The same for a person's move, which the activity may refuse. */
bool offer_move(Session *session, Move move);

bool resign_side(Session *session, Side side);

/* Adds to a refusal a move that would be accepted: near the typed points, if there is a choice. */
void suggest_move(const Session *session, const TypedMove *typed, Error *error);

/* For a move that locate_legal_move has failed, with the session's error. */
bool refuse_illegal_move(Session *session, const TypedMove *typed);

/* The usual prompt: the result, or any threat and whose turn it is. Nothing if the computer is
 * about to answer. */
void prompt_turn(Session *session);

/* Marks the game as helped, if it is not over. */
bool note_help(Session *session);
