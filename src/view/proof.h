/* A proof on the screen: its marks on the board, and its buttons. */
#pragma once

#include "play/session.h"

struct Scene;

/* Marks the scene of the proof's own position, or for the duals, of the game's. */
void show_proof_in(struct Scene *scene, const Showing *showing);

/* Items of the open array. */
void write_proof_bar(const Session *session, Text *json);
void write_proof_actions(const Session *session, Text *json);
