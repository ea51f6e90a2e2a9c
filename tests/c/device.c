#include "device.h"

#include "play/opening.h"
#include "play/returning.h"
#include "store/bookmark_text.h"
#include "store/entries.h"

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

static void store(void *context, const char *key, const char *value) {
    const Writing *writing = context;
    Device *device = writing->device;
    int slot = 0;
    while (slot < device->key_count && !same(device->keys[slot].chars, key))
        slot++;
    assert_true(slot < MOST_KEYS);
    device->key_count += slot == device->key_count;
    device->keys[slot] = name_of("%s", key);
    free(device->values[slot]);
    device->values[slot] = value ? strdup(value) : NULL;
    for (int tab = 0; tab < TABS; tab++)
        if (tab != writing->writer)
            assert_true(load_entry(&device->tabs[tab]->session.library, key, value, &error));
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
    talk->session.host.review_work = old->session.host.review_work;
    bookmark_write(&old->session.state.bookmark, &saved);
    talk->session.host.today = old->session.host.today;
    conversation_free(old);
    device->tabs[tab] = talk;
    for (int i = 0; i < device->key_count; i++)
        assert_true(
            load_entry(&talk->session.library, device->keys[i].chars, device->values[i], &error));
    assert_true(bookmark_read(saved.chars, &bookmark, &error));
    assert_true(conversation_begin(talk) && return_to(&talk->session, &bookmark));
    introduce(&talk->session);
    assert_true(conversation_end(talk, true));
    text_free(&saved);
}
