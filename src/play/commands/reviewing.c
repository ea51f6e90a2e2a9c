/* Commands that look back over the game and step through it. */
#include "core/notation.h"
#include "core/speech.h"
#include "core/unicode.h"
#include "play/change.h"
#include "play/commands/commands.h"
#include "play/narration.h"

static bool open_review(Session *session, Error *error) {
    State *state = &session->state;
    Table *table = session_table(session);
    if (state->aid == AID_REVIEW)
        return true;
    state->aid = AID_REVIEW;
    table->paused |= table->activity == WATCHING;
    return review_record(&table->record, &session->cache, &state->review, error);
}

bool show_review(Session *session, const char *argument, Error *error) {
    enum { MOST_SPOKEN = 3 };
    const Table *table = session_table(session);
    const Record *record = &table->record;
    const Review *review = &session->state.review;
    Voice voice = review_voice(session);
    Text *reply = &session->reply;
    if (*argument && !same(argument, "all"))
        return fail(error, "Choose review, or review all.");
    if (!open_review(session, error))
        return false;
    say_review_summary(record, review, voice, reply);
    int skipped = *argument ? 0 : review->slip_count - MOST_SPOKEN;
    if (skipped > 0)
        say(reply, "Here are the last %d; review all gives every one.", MOST_SPOKEN);
    int latest = -1;
    for (int ply = 0; ply < record->history.count; ply++) {
        if (!is_slip(review, ply))
            continue;
        latest = ply;
        if (skipped-- <= 0)
            say_slip(record, review, ply, voice, reply);
    }
    say_review_ending(record, review, voice, reply);
    if (latest >= table->base)
        say(reply, "To try move %d again: goto %d.", latest + 1, latest);
    return true;
}

static bool step_to(Session *session, int ply, Error *error) {
    Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    const History *history = &table->record.history;
    const Review *review = &session->state.review;
    if (ply < table->base || ply > history->count)
        return fail(error, "This game runs from move %d to move %d.", table->base, history->count);
    if (!open_review(session, error))
        return false;
    table_seek(table, ply);
    table->paused = true;
    session->state.requested = NO_JOB;
    Voice voice = review_voice(session);
    Text *reply = &session->reply;
    if (ply == 0) {
        say(reply, "The start.");
    } else {
        say(reply, "Move %d of %d.", ply, history->count);
        speech_of(rules)->describe_move(rules, mover_after(history, ply - 1),
                                        history->moves[ply - 1], voice, reply);
    }
    if (table->position.outcome == ONGOING)
        say(reply, "With best play %s.", outcome_phrase(rules, review->outlook[ply], voice).chars);
    else
        say(reply, "%s.", turn_phrase(table, voice).chars);
    if (ply < history->count && is_slip(review, ply)) {
        say(reply, "What came next was a slip.");
        say_slip(&table->record, review, ply, voice, reply);
    }
    return true;
}

bool go_to_move(Session *session, const char *argument, Error *error) {
    const char *rest = argument;
    int ply;
    if (*argument == '-' || !scan_number(&rest, &ply) || !at_end(rest))
        return fail(error, "Cannot read %s as a number of moves.", quoted(argument).chars);
    if (!step_to(session, ply, error))
        return false;
    /* Someone who jumps means to play on. Someone who steps would hear this at every step. */
    if (session_table(session)->position.outcome == ONGOING)
        say_what_next(session);
    return true;
}

bool go_next(Session *session, const char *argument, Error *error) {
    (void)argument;
    const Table *table = session_table(session);
    if (table->ply < table->record.history.count)
        return step_to(session, table->ply + 1, error);
    if (table->activity == SOLVING)
        return start_puzzle(session, "", error);
    if (table->activity != LEARNING)
        return fail(error, "This is the latest move.");
    if (table->stage + 1 == LESSON_STAGES)
        return fail(error, "This is the last stage. Choose back, and try it in your own game.");
    return start_lesson(session, name_of("%d", table->stage + 2).chars, error);
}

bool go_previous(Session *session, const char *argument, Error *error) {
    (void)argument;
    const Table *table = session_table(session);
    if (table->ply == table->base)
        return fail(error, "This is the start.");
    return step_to(session, table->ply - 1, error);
}
