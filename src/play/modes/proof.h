/* What the files of the proof share. */
#pragma once

#include "play/session_private.h"

/* proof.c */
Action show_trees;
bool shows_forests(const Session *session);

/* The trees and the duals take each other's place. */
void enter_proof(Session *session, const Mode *mode);

Action *proof_closing_action(const Session *session, const char *command);
Button proof_closing_button(const Session *session);

/* proof_display.c */
void draw_proof(const Demonstration *shown, Scene *scene);
Display display_proof(const Rules *rules, const Demonstration *shown, Button closing);

/* duals.c */
Action show_duals;
