#include "device.h"

#include "play/opening.h"
#include "play/returning.h"
#include "store/bookmark_text.h"
#include "store/entries.h"
#include "store/kept_text.h"

static BoardCache boards;

void device_open(Device *device, const Rules *rules) {
    *device = (Device){0};
    for (int tab = 0; tab < TABS; tab++)
        device->tabs[tab] = talk_about(rules, "medium");
}

void device_close(Device *device) {
    for (int tab = 0; tab < TABS; tab++)
        conversation_free(device->tabs[tab]);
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
        Kept game;
        Text again = {0};
        assert_true(quickly ? kept_read_quickly(value, &boards, &game, &error)
                            : kept_read(value, &game, &error));
        kept_write(&game, &again);
        assert_string_equal(again.chars, value);
        text_free(&again);
        kept_free(&game);
    }
}

static void store(void *context, const char *key, const char *value) {
    const Writing *writing = context;
    Device *device = writing->device;
    int slot = 0;
    if (value && starts_with(key, KEPT_KEY))
        assert_reads_back(value);
    while (slot < device->key_count && !same(device->keys[slot].chars, key))
        slot++;
    assert_true(slot < MOST_KEYS);
    device->key_count += slot == device->key_count;
    device->keys[slot] = name_of("%s", key);
    free(device->values[slot]);
    device->values[slot] = value ? strdup(value) : NULL;
    for (int tab = 0; tab < TABS; tab++)
        if (tab != writing->writer)
            assert_true(
                load_entry(&device->tabs[tab]->session.library, key, value, &boards, &error));
}

void device_sync(Device *device, int tab) {
    assert_true(
        save_changes(&device->tabs[tab]->session.library, store, &(Writing){device, tab}, &error));
    for (int each = 0; each < TABS; each++) {
        Conversation *talk = device->tabs[each];
        assert_true(conversation_end(talk, conversation_begin(talk) &&
                                               catch_up(&talk->session, EVENT_CHANGED_ELSEWHERE)));
    }
}

void device_reload(Device *device, int tab) {
    Conversation *old = device->tabs[tab];
    Conversation *talk = conversation_new(seed_for(99, ++device->loads));
    Text saved = {0};
    Bookmark bookmark;
    const Host *host = &old->session.host;
    talk->session.host = (Host){host->today,
                                host->now,
                                host->zone,
                                talk->session.host.id_seed,
                                host->review_work,
                                .name = host->name,
                                .connection.server = host->connection.server};
    bookmark_write(&old->session.state.bookmark, &saved);
    conversation_free(old);
    device->tabs[tab] = talk;
    for (int i = 0; i < device->key_count; i++)
        assert_true(load_entry(&talk->session.library, device->keys[i].chars, device->values[i],
                               &boards, &error));
    assert_true(bookmark_read(saved.chars, &bookmark, &error));
    assert_true(conversation_begin(talk) && return_to(&talk->session, &bookmark));
    introduce(&talk->session);
    assert_true(conversation_end(talk, true));
    text_free(&saved);
}
