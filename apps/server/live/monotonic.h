/* Time that passes at a steady rate, whatever is done to the date. */
#pragma once

#include <stdint.h>
#include <time.h>

/* Unlike CLOCK_MONOTONIC, this goes on while a laptop sleeps. */
static inline int64_t monotonic_ms(void) {
    struct timespec time;
    clock_gettime(CLOCK_BOOTTIME, &time);
    return (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}
