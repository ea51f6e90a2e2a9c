#include "play/activities/drafts.h"

static const Rules *leave_draft(Session *session, const Rules *left, int step) {
    Drafting *drafting = &session->state.drafting;
    session->drafts[drafting->at] = *left;
    drafting->at = (drafting->at + step + MOST_DRAFTS) % MOST_DRAFTS;
    drafting->earlier += step;
    drafting->later -= step;
    return &session->drafts[drafting->at];
}

void remember_draft(Session *session, const Rules *rules) {
    Drafting *drafting = &session->state.drafting;
    leave_draft(session, rules, 1);
    drafting->earlier -= drafting->earlier == MOST_DRAFTS;
    drafting->later = 0;
}

const Rules *earlier_draft(Session *session) {
    return session->state.drafting.earlier ? leave_draft(session, open_rules(session), -1) : NULL;
}

const Rules *later_draft(Session *session) {
    return session->state.drafting.later ? leave_draft(session, open_rules(session), 1) : NULL;
}
