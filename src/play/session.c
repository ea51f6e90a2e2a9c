#include "play/session.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/notation.h"
#include "play/change.h"
#include "play/commands/commands.h"
#include "play/narration.h"

Session *session_new(Table own, Error *error) {
    Session *session = calloc(1, sizeof *session);
    if (!session) {
        record_free(&own.record);
        (void)out_of_memory(error);
        return NULL;
    }
    session->state.own = own;
    return session;
}

void session_free(Session *session) {
    if (!session)
        return;
    record_free(&session->state.own.record);
    record_free(&session->state.visit.record);
    cache_free(&session->cache);
    text_free(&session->reply);
    text_free(&session->shelved.record);
    free(session);
}

const char *session_reply(const Session *session) {
    return session->refused ? session->refusal.message : text_chars(&session->reply);
}

bool session_greet(Session *session) {
    bool begun = change_begin(session);
    say_introduction(session);
    return change_end(session, begun);
}

bool session_execute(Session *session, const char *line) {
    return change_end(session, change_begin(session) && run_line(session, line, &session->refusal));
}

Job session_job(Session *session) {
    const Table *table = session_table(session);
    if (computer_is_to_move(table) && !table->paused)
        return JOB_MOVE;
    return session->state.requested;
}

bool session_work(Session *session, ReportProgress *report, Text *answer, Error *error) {
    const Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    if (table->activity == EDITING)
        return say_verdict(rules, &session->cache, report, answer, error) &&
               text_is_whole(answer, error);
    if (!computer_is_to_move(table))
        return fail(error, "The computer is not to move.");
    Side side = table->position.to_move;
    Move move;
    if (!choose_move(rules, &table->position, table_player(table, side), table->seed,
                     &session->cache, &move, error))
        return false;
    text_add(answer, move_id(rules, side, move).chars);
    return text_is_whole(answer, error);
}

static bool accept(Session *session, const char *answer, Error *error) {
    State *state = &session->state;
    const Table *table = session_table(session);
    Job job = session_job(session);
    if (job == NO_JOB)
        return fail(error, "That answer came too late.");
    if (job == JOB_MOVE) {
        Move move;
        Voice mover = {.listener = table->position.to_move};
        if (!read_move(&table->record.rules, &table->position, answer, mover, &move, error))
            return false;
        make_move(session, move);
        return true;
    }
    snprintf(state->verdict, sizeof state->verdict, "%s", answer);
    state->aid = AID_VERDICT;
    state->requested = NO_JOB;
    if (job == JOB_VERDICT)
        say(&session->reply, "%s", state->verdict);
    return true;
}

bool session_accept(Session *session, const char *answer) {
    return change_end(session, change_begin(session) && accept(session, answer, &session->refusal));
}
