/* A browser in miniature: one store of keys and values, and tabs that use it as the page does. */
#pragma once

#include "support.h"

enum { TABS = 2, MOST_KEYS = 400 };

typedef struct {
    ShortString keys[MOST_KEYS];
    char *values[MOST_KEYS]; /* NULL once removed */
    int key_count;
    Controller *tabs[TABS];
    uint64_t loads;
} Device;

void device_open(Device *device, const Rules *rules);
void device_close(Device *device);

/* Stores what a tab has changed, and tells the others. */
void device_sync(Device *device, int tab);

/* Replaces a tab with one that has only the store and the tab's own state to go by. */
void device_reload(Device *device, int tab);
