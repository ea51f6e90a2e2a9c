/* A bookmark as text. Of a game that is kept it holds only an outline. */
#pragma once

#include "play/bookmark.h"

void bookmark_write(const Bookmark *bookmark, Text *text);

/* On failure there is nothing to free. */
bool bookmark_read(const char *text, Bookmark *bookmark, Error *error);
