#include "words/narration.h"

static const Narrator *narrator_for(EventKind kind) {
    static const Narrator *const tables[] = {
        game_narrators,     threat_narrators, coach_narrators,   proof_narrators,
        activity_narrators, sketch_narrators, library_narrators, live_narrators};
    for (int i = 0; i < COUNT_OF(tables); i++)
        for (const Narrator *each = tables[i]; each->tell || each->report; each++)
            if (each->kind == kind)
                return each;
    return NULL;
}

bool can_narrate(EventKind kind) {
    return narrator_for(kind) || fixed_phrase(kind);
}

/* Whether the page shows it without words: the ending has a card, a task stays in view, and advice
 * on what to do next has a button. */
static bool is_shown_otherwise(const Session *session, const Event *event) {
    static const bool shown[EVENT_KINDS] = {
        [EVENT_ENDED] = true,         [EVENT_SCORED] = true,   [EVENT_REVIEW_WOULD_HELP] = true,
        [EVENT_NEXT_OPPONENT] = true, [EVENT_TASK] = true,     [EVENT_TASK_ENDED] = true,
        [EVENT_TRY] = true,           [EVENT_FORECAST] = true, [EVENT_TUTORIAL_OFFERED] = true,
    };
    if (has_event(session, EVENT_STEPPED))
        return event->kind != EVENT_STEPPED;
    return shown[event->kind] || (event->kind == EVENT_MOVED && (has_event(session, EVENT_ENDED) ||
                                                                 has_event(session, EVENT_TASK)));
}

static void narrate_after(const Session *session, const Event *previous, const Event *event,
                          const char *earlier, Reply *reply) {
    Narration t = {
        event,   previous, open_game(session), open_rules(session), &event->position, event->pov,
        earlier, reply,    &reply->text};
    const Narrator *narrator = narrator_for(event->kind);
    if (!narrator)
        say(&reply->text, "%s", fixed_phrase(event->kind));
    else if (narrator->tell)
        narrator->tell(&t);
    else
        narrator->report(session, &t);
}

void narrate(const Session *session, const Event *event, Text *text) {
    Reply reply = {.text = *text};
    narrate_after(session, NULL, event, "", &reply);
    *text = reply.text;
    text_free(&reply.asides);
}

void narrate_change(const Session *session, const char *earlier, Reply *reply) {
    const Event *previous = NULL;
    const Event *event;
    for (int i = 0; (event = session_event(session, i)); i++, previous = event) {
        size_t from = reply->text.length;
        narrate_after(session, previous, event, earlier, reply);
        if (is_shown_otherwise(session, event))
            mark_aside(reply, from);
    }
}
