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
        talk->session.host.id_seed = id_seed;
    return talk;
}

void conversation_free(Conversation *talk) {
    if (!talk)
        return;
    session_free(&talk->session);
    text_free(&talk->reply);
    free(talk);
}

bool conversation_begin(Conversation *talk) {
    text_clear(&talk->reply);
    return session_begin(&talk->session);
}

bool conversation_end(Conversation *talk, bool succeeded) {
    Session *session = &talk->session;
    for (int i = 0; succeeded && i < session->event_count; i++)
        narrate(session, &session->events[i], &talk->reply);
    talk->refused = !succeeded || !text_is_whole(&talk->reply, &session->error);
    session_end(session, !talk->refused);
    if (talk->refused)
        word_refusal(session, &talk->refusal);
    return !talk->refused;
}

const char *conversation_reply(const Conversation *talk) {
    return talk->refused ? talk->refusal.message : text_chars(&talk->reply);
}

bool conversation_open(Conversation *talk, Kept game) {
    bool begun = conversation_begin(talk);
    open_own(&talk->session, game);
    introduce(&talk->session);
    return conversation_end(talk, begun);
}

bool conversation_type(Conversation *talk, const char *line) {
    return conversation_end(talk, conversation_begin(talk) && run_line(&talk->session, line));
}

bool conversation_accept(Conversation *talk, const Answer *answer) {
    return conversation_end(talk,
                            conversation_begin(talk) && session_accept(&talk->session, answer));
}
