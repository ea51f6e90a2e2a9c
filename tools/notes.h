/* The files of a long run: its notes, from which it can resume, and its product. */
#pragma once

#include "core/data.h"
#include "core/error.h"

/* A new file reads as zeros. NULL on failure. */
void *map_notes(const char *path, size_t size, Error *error);

bool save_bytes(const char *path, Bytes bytes, Error *error);
