#include "device.h"

#include "play/opening.h"
#include "play/returning.h"
#include "store/entries.h"
#include "store/saved_game_text.h"
#include "store/tab_state_text.h"

static BoardCache boards;

void device_open(Device *device, const Rules *rules) {
    *device = (Device){0};
    for (int tab = 0; tab < TABS; tab++)
        device->tabs[tab] = controller_for_rules(rules, "medium");
}

void device_close(Device *device) {
    for (int tab = 0; tab < TABS; tab++)
        controller_free(device->tabs[tab]);
    for (int i = 0; i < device->key_count; i++)
        free(device->values[i]);
}

typedef struct {
    Device *device;
    int writer;
} Writing;

/* The reader of files and the quick one must both give back all that was written. */
static void assert_reads_back(const char *value) {
    for (int quickly = 0; quickly < 2; quickly++) {
        SavedGame game;
        Text again = {0};
        assert_true(quickly ? saved_game_read_quickly(value, &boards, &game, &error)
                            : saved_game_read(value, &game, &error));
        saved_game_write(&game, &again);
        assert_string_equal(again.chars, value);
        text_free(&again);
        saved_game_free(&game);
    }
}

static void store(void *context, const char *key, const char *value) {
    const Writing *writing = context;
    Device *device = writing->device;
    int slot = 0;
    if (value && starts_with(key, SAVED_GAME_KEY))
        assert_reads_back(value);
    while (slot < device->key_count && !same(device->keys[slot].chars, key))
        slot++;
    assert_true(slot < MOST_KEYS);
    device->key_count += slot == device->key_count;
    device->keys[slot] = short_printf("%s", key);
    free(device->values[slot]);
    device->values[slot] = value ? strdup(value) : NULL;
    for (int tab = 0; tab < TABS; tab++)
        if (tab != writing->writer)
            assert_true(load_entry(library_of(device->tabs[tab]), key, value, &boards, &error));
}

void device_sync(Device *device, int tab) {
    assert_true(
        save_changes(library_of(device->tabs[tab]), store, &(Writing){device, tab}, &error));
    for (int each = 0; each < TABS; each++) {
        Controller *controller = device->tabs[each];
        assert_true(controller_end(controller,
                                   controller_begin(controller) &&
                                       catch_up(session_of(controller), EVENT_CHANGED_ELSEWHERE)));
    }
}

void device_reload(Device *device, int tab) {
    Controller *old = device->tabs[tab];
    Controller *controller = controller_new(seed_for(99, ++device->loads));
    Text saved = {0};
    TabState state;
    const Host *host = host_of(old);
    *host_of(controller) = (Host){host->today,
                                  host->now,
                                  host->zone,
                                  host_of(controller)->id_seed,
                                  host->review_work,
                                  .name = host->name,
                                  .connection.server = host->connection.server};
    tab_state_write(&session_of(old)->state.tab, &saved);
    controller_free(old);
    device->tabs[tab] = controller;
    for (int i = 0; i < device->key_count; i++)
        assert_true(load_entry(library_of(controller), device->keys[i].chars, device->values[i],
                               &boards, &error));
    assert_true(tab_state_read(saved.chars, &state, &error));
    assert_true(controller_begin(controller) && return_to(session_of(controller), &state));
    introduce(session_of(controller));
    assert_true(controller_end(controller, true));
    text_free(&saved);
}
