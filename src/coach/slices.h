/* Long work is done a slice at a time, so that it can be shown as it goes, or abandoned. A slice
 * is a few searches at most. */
#pragma once

#include <stdbool.h>

/* Starts zeroed. Each call of a function that takes it does one more slice. */
typedef struct {
    int done;
    int total;
    void *memory; /* kept between slices; whoever abandons the work frees it */
} Slices;

static inline bool has_slices_left(const Slices *slices) {
    return slices->total == 0 || slices->done < slices->total;
}
