/* A proof on the screen: its marks on the board, and its buttons. */
#pragma once

#include "play/session.h"

struct Scene;

/* Replaces or marks the scene of the position that the proof is about. */
void show_proof_in(struct Scene *scene, const Showing *showing);

/* Items of the open array. */
void write_proof_bar(const Session *session, Text *json);
void write_proof_actions(const Session *session, Text *json);
