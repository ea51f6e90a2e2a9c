/* The links that the Share dialog offers. */
#pragma once

#include "play/session.h"

/* What is on the screen comes first. A game that can be played has its own link too. */
void write_links(const Session *session, Text *json);

/* A link's fragment as "link", which is empty if it is too long to be opened. Frees it. */
void write_fitting_link(Text *link, Text *json);
