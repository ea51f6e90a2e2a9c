#include "words/narration.h"

static const Narrator *narrator_for(EventKind kind) {
    static const Narrator *const tables[] = {
        game_narrators,     threat_narrators, coach_narrators,   review_narrators,  proof_narrators,
        activity_narrators, sketch_narrators, explore_narrators, library_narrators, live_narrators};
    for (int i = 0; i < COUNT_OF(tables); i++)
        for (const Narrator *each = tables[i]; each->tell || each->report; each++)
            if (each->kind == kind)
                return each;
    return NULL;
}

bool can_narrate(EventKind kind) {
    return narrator_for(kind) || fixed_phrase(kind);
}

static void narrate_after(const Session *session, const Event *previous, const Event *event,
                          const char *earlier, Reply *reply) {
    const Narrator *narrator = narrator_for(event->kind);
    const char *fixed = fixed_caption(event->kind);
    bool captioned = fixed;
    size_t from = reply->text.length;
    Narration t = {
        event,   previous, open_game(session), open_rules(session), &event->position, event->pov,
        earlier, reply,    &reply->text,       &captioned};
    if (fixed && *fixed)
        caption(&t, "%s", fixed);
    if (!narrator)
        say(&reply->text, "%s", fixed_phrase(event->kind));
    else if (narrator->tell)
        narrator->tell(&t);
    else
        narrator->report(session, &t);
    if (captioned)
        mark_aside(reply, from);
}

void narrate(const Session *session, const Event *event, Text *text) {
    Reply reply = {0};
    narrate_after(session, NULL, event, "", &reply);
    say(text, "%s", reply.caption.chars[0] ? reply.caption.chars : text_chars(&reply.text));
    text->failed |= reply.text.failed;
    text_free(&reply.text);
    text_free(&reply.asides);
}

void narrate_change(const Session *session, const char *earlier, Reply *reply) {
    const Event *previous = NULL;
    const Event *event;
    for (int i = 0; (event = session_event(session, i)); i++, previous = event)
        narrate_after(session, previous, event, earlier, reply);
}
