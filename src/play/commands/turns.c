/* Commands that move the game on, or back. */
#include "core/notation.h"
#include "core/speech.h"
#include "play/change.h"
#include "play/commands/commands.h"
#include "play/narration.h"

static bool refuse_out_of_turn(const Table *table, Error *error) {
    const char *mover = side_name(&table->record.rules, table->position.to_move);
    if (table->activity == WATCHING)
        return fail(error, "You are watching. Choose pause or step, or back for your own game.");
    if (table->paused)
        return fail(error, "It is %s's turn, not yours. Choose play to let it move, or undo.",
                    mover);
    return fail(error, "It is %s's turn, not yours. Wait for its move, or ask for status.", mover);
}

bool play_typed_move(Session *session, const char *line, Error *error) {
    const Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    Voice voice = session_voice(session);
    TypedMove typed;
    if (!read_typed_move(rules, line, &typed, error)) {
        offer_alternative(rules, &table->position, &typed, voice, error);
        if (typed.count == 0)
            error_add(error, "Help lists the commands.");
        return false;
    }
    if (table->position.outcome != ONGOING)
        return fail(error, "The game is over. Choose new game, undo or review.");
    if (computer_is_to_move(table))
        return refuse_out_of_turn(table, error);
    Move move;
    if (!locate_move(rules, &table->position, &typed, voice, &move, error) ||
        !check_exercise_move(session, move, error))
        return false;
    make_move(session, move);
    return true;
}

/* Whether undo and redo stop after so many moves. They pass over the computer's turns. */
static bool is_stop(const Table *table, int ply) {
    return table->activity == WATCHING ||
           table_player(table, mover_after(&table->record.history, ply)) == HUMAN;
}

static void move_to(Session *session, int ply) {
    Table *table = session_table(session);
    table_seek(table, ply);
    table->paused = table->activity == WATCHING;
    clear_aids(session);
}

bool undo_move(Session *session, const char *argument, Error *error) {
    (void)argument;
    Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    const History *history = &table->record.history;
    if (table->record.resigned != NOBODY && table->ply == history->count) {
        record_undo(&table->record);
        move_to(session, table->ply);
        say(&session->reply, "Took back the resignation.");
    } else {
        int ply = table->ply - 1;
        while (ply >= table->base && !is_stop(table, ply))
            ply--;
        if (ply < table->base)
            return fail(error, table->activity == EDITING
                                   ? "To remove something from a setup, make the same move again."
                                   : "There is nothing to undo.");
        int undone = table->ply - ply;
        move_to(session, ply);
        say(&session->reply, "Took back %s%s.",
            move_phrase(rules, mover_after(history, ply), history->moves[ply],
                        session_voice(session))
                .chars,
            undone > 1 ? " and the reply" : "");
    }
    say_what_next(session);
    return true;
}

bool redo_move(Session *session, const char *argument, Error *error) {
    (void)argument;
    Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    const History *history = &table->record.history;
    int from = table->ply;
    if (from == history->count)
        return fail(error, "There is nothing to redo.");
    int to = from + 1;
    while (to < history->count && !is_stop(table, to))
        to++;
    move_to(session, to);
    for (int ply = from; ply < to; ply++)
        speech_of(rules)->describe_move(rules, mover_after(history, ply), history->moves[ply],
                                        session_voice(session), &session->reply);
    say_what_next(session);
    return true;
}

bool new_game(Session *session, const char *argument, Error *error) {
    Table *table = session_table(session);
    if (*argument && !same(argument, "game"))
        return fail(error, "Choose new, or new game, with nothing after it.");
    if (table->activity == SOLVING)
        return start_puzzle(session, "", error);
    if (table->activity == LEARNING)
        return start_lesson(session, name_of("%d", table->stage + 1).chars, error);
    if (table->activity == EDITING)
        return resume_play(session, "", error);
    restart_game(session, &table->record.rules, other_side(table->record.history.first));
    return true;
}

bool resign_game(Session *session, const char *argument, Error *error) {
    (void)argument;
    Table *table = session_table(session);
    if (table->activity == WATCHING || table->activity == EDITING)
        return fail(error, "You are not playing here. Choose back for your own game.");
    if (table->position.outcome != ONGOING)
        return fail(error, "The game is already over.");
    table_resign(table, session_voice(session).listener);
    clear_aids(session);
    say_what_next(session);
    shelve(session, table);
    return true;
}

bool pause_play(Session *session, const char *argument, Error *error) {
    (void)argument;
    Table *table = session_table(session);
    if (session_job(session) == NO_JOB)
        return fail(error, "The computer is already waiting.");
    session->state.requested = NO_JOB;
    table->paused = table->activity != EDITING;
    say(&session->reply, table->paused ? "Paused. Choose step or play." : "Cancelled.");
    return true;
}

bool resume_play(Session *session, const char *argument, Error *error) {
    Table *table = session_table(session);
    if (*argument && !same(argument, "on"))
        return table->activity == EDITING ? fail(error, "Choose play with nothing after it.")
                                          : play_typed_move(session, argument, error);
    if (table->activity == EDITING) {
        finish_editing(session);
        return true;
    }
    if (table->position.outcome != ONGOING)
        return fail(error, "The game is over. Choose new game, or go to an earlier move.");
    table->paused = false;
    clear_aids(session);
    say(&session->reply, "Playing on.");
    say_what_next(session);
    return true;
}

bool step_once(Session *session, const char *argument, Error *error) {
    (void)argument;
    Table *table = session_table(session);
    if (!computer_is_to_move(table))
        return fail(error, table->position.outcome == ONGOING ? "The computer is not to move."
                                                              : "The game is over.");
    table->paused = true;
    session->state.requested = JOB_MOVE;
    return true;
}
