#include "words/conversation.h"

#include <stdlib.h>

#include "play/asking.h"
#include "play/commands.h"
#include "play/opening.h"
#include "words/narrator.h"
#include "words/refusals.h"

Conversation *conversation_new(uint64_t id_seed) {
    Conversation *talk = calloc(1, sizeof *talk);
    if (talk)
        talk->session.host = (Host){.id_seed = id_seed, .review_work = USUAL_WORK};
    return talk;
}

void conversation_free(Conversation *talk) {
    if (!talk)
        return;
    session_free(&talk->session);
    text_free(&talk->reply.text);
    text_free(&talk->heard);
    free(talk);
}

bool conversation_begin(Conversation *talk) {
    text_clear(&talk->reply.text);
    talk->reply.aside_count = 0;
    return session_begin(&talk->session);
}

const char *conversation_reply(const Conversation *talk) {
    return talk->refused ? talk->refusal.message : text_chars(&talk->reply.text);
}

/* `answering` says that a job has been answered, and so may complete the reply before. */
static bool remember_reply(Conversation *talk, bool answering) {
    Session *session = &talk->session;
    if (talk->reply.text.length == 0 || session->events[0].kind == EVENT_REPEAT)
        return true;
    if (!answering || talk->heard_state != HEARD_PART)
        text_clear(&talk->heard);
    say(&talk->heard, "%s", talk->reply.text.chars);
    bool answer_due =
        computer_is_to_move(session) && !computer_waits(session) && !is_running_by_itself(session);
    talk->heard_state = answer_due ? HEARD_PART : HEARD_WHOLE;
    return text_is_whole(&talk->heard, &session->error);
}

static bool end_change(Conversation *talk, bool succeeded, bool answering) {
    Session *session = &talk->session;
    const char *earlier =
        talk->heard_state == HEARD_REFUSAL ? talk->refusal.message : text_chars(&talk->heard);
    for (int i = 0; succeeded && i < session->event_count; i++)
        narrate(session, &session->events[i], earlier, &talk->reply);
    talk->refused = !succeeded || !text_is_whole(&talk->reply.text, &session->error) ||
                    !remember_reply(talk, answering);
    session_end(session, !talk->refused);
    if (talk->refused) {
        word_refusal(session, &talk->refusal);
        talk->reply.aside_count = 0;
        talk->heard_state = HEARD_REFUSAL;
    }
    return !talk->refused;
}

bool conversation_end(Conversation *talk, bool succeeded) {
    return end_change(talk, succeeded, false);
}

bool conversation_open(Conversation *talk, Kept game) {
    bool begun = conversation_begin(talk);
    open_own(&talk->session, game);
    welcome(&talk->session);
    return conversation_end(talk, begun);
}

bool conversation_type(Conversation *talk, const char *line) {
    return conversation_end(talk, conversation_begin(talk) && run_line(&talk->session, line));
}

bool conversation_choose(Conversation *talk, const char *lines) {
    return conversation_end(talk, conversation_begin(talk) && run_choices(&talk->session, lines));
}

bool conversation_accept(Conversation *talk, const Answer *answer) {
    return end_change(talk, conversation_begin(talk) && session_accept(&talk->session, answer),
                      true);
}
