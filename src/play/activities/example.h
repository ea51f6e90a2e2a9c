/* The small boards on which a game's proof is shown. */
#pragma once

#include "play/session.h"

bool visit_example(Session *session, const char *options);
