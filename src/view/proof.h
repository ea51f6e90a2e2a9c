/* A proof on the screen: its marks on the board, and its buttons. */
#pragma once

#include "play/session_private.h"
#include "view/scene.h"

/* Marks the scene of the proof's own position, or for the duals, of the game's. */
void show_proof_in(Scene *scene, const Overlay *overlay);

/* Items of the open array. */
void write_proof_bar(const Session *session, Text *json);
void write_proof_actions(const Session *session, Text *json);

/* What a mark is called in a proof by forests. */
const char *forest_words(Mark marked, const char *usual);

/* The same for the page's key, as a member of the open object. */
void write_proof_key(const Overlay *overlay, Text *json);
