#include "words/controller.h"

#include <stdlib.h>

#include "play/asking.h"
#include "play/commands.h"
#include "play/opening.h"
#include "words/narration.h"

Controller *controller_new(uint64_t id_seed) {
    Controller *controller = calloc(1, sizeof *controller);
    if (controller)
        controller->session = session_new(id_seed);
    if (controller && controller->session)
        return controller;
    free(controller);
    return NULL;
}

void controller_free(Controller *controller) {
    if (!controller)
        return;
    session_free(controller->session);
    text_free(&controller->reply.text);
    text_free(&controller->reply.asides);
    text_free(&controller->heard);
    free(controller);
}

bool controller_begin(Controller *controller) {
    text_clear(&controller->reply.text);
    text_clear(&controller->reply.asides);
    controller->reply.caption = (ShortString){""};
    return session_begin(controller->session);
}

const char *controller_reply(const Controller *controller) {
    return controller->refused ? controller->refusal.message : text_chars(&controller->reply.text);
}

/* For `repeat`. When `answering` a job, the computer's move is added to the reply before it. */
static bool remember_reply(Controller *controller, bool answering) {
    Session *session = controller->session;
    if (controller->reply.text.length == 0 || has_event(session, EVENT_REPEAT))
        return true;
    if (!answering || controller->heard_state != HEARD_PART)
        text_clear(&controller->heard);
    say(&controller->heard, "%s", controller->reply.text.chars);
    bool answer_due =
        computer_is_to_move(session) && !computer_waits(session) && !is_running_by_itself(session);
    controller->heard_state = answer_due ? HEARD_PART : HEARD_WHOLE;
    return text_is_whole(&controller->heard, session_error(session));
}

static bool end_change(Controller *controller, bool succeeded, bool answering) {
    Session *session = controller->session;
    const char *earlier = controller->heard_state == HEARD_REFUSAL ? controller->refusal.message
                                                                   : text_chars(&controller->heard);
    succeeded = succeeded && events_are_whole(session);
    if (succeeded)
        narrate_change(session, earlier, &controller->reply);
    controller->refused = !succeeded ||
                          !text_is_whole(&controller->reply.text, session_error(session)) ||
                          !remember_reply(controller, answering);
    session_end(session, !controller->refused);
    if (controller->refused) {
        controller->refusal = *session_error(session);
        word_refusal(session, &controller->refusal);
        text_clear(&controller->reply.asides);
        controller->reply.caption = short_printf("%s", refusal_caption(session));
        controller->heard_state = HEARD_REFUSAL;
    }
    return !controller->refused;
}

bool controller_end(Controller *controller, bool succeeded) {
    return end_change(controller, succeeded, false);
}

bool controller_open(Controller *controller, SavedGame game) {
    bool begun = controller_begin(controller);
    open_own(controller->session, game);
    welcome(controller->session);
    return controller_end(controller, begun);
}

bool controller_type(Controller *controller, const char *line) {
    return controller_end(controller,
                          controller_begin(controller) && run_line(controller->session, line));
}

bool controller_choose(Controller *controller, const char *lines) {
    return controller_end(controller,
                          controller_begin(controller) && run_choices(controller->session, lines));
}

bool controller_accept(Controller *controller, const Answer *answer) {
    return end_change(controller,
                      controller_begin(controller) && session_accept(controller->session, answer),
                      true);
}
