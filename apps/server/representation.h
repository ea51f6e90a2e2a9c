/* A file's bytes in one encoding, with the tag by which a browser asks whether they changed. */
#pragma once

#include "core/error.h"

typedef struct {
    Text bytes;
    ShortString etag;
} Representation;

/* Sets the tag from the bytes alone, so that it outlasts a restart. */
void representation_tag(Representation *representation);

/* Fills and tags `gzipped`, which starts zeroed. Free its bytes even after a failure. */
bool representation_gzip(const Representation *plain, Representation *gzipped, Error *error);
