/* Commands that ask the coach about the position on the board. */
#include "core/notation.h"
#include "core/solver.h"
#include "play/change.h"
#include "play/commands/commands.h"
#include "play/narration.h"

/* A finished game gets an answer, not a refusal. True if it was finished. */
static bool answer_if_over(Session *session) {
    const Table *table = session_table(session);
    if (table->position.outcome == ONGOING)
        return false;
    say(&session->reply, "The game is over: %s. Review shows how it went.",
        outcome_phrase(&table->record.rules, table->position.outcome, session_voice(session))
            .chars);
    return true;
}

static bool value_board(Session *session, Valuation *valuation, Error *error) {
    const Table *table = session_table(session);
    return value_position(&table->record.rules, &table->position, &session->cache, valuation,
                          error);
}

bool give_hint(Session *session, const char *argument, Error *error) {
    (void)argument;
    const Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    if (answer_if_over(session))
        return true;
    session->state.aid = AID_HINT;
    if (table->activity == LEARNING && !computer_is_to_move(table)) {
        session->state.hint = lesson_move(table);
        say(&session->reply, "Hint: the pairing calls for %s.",
            move_name(rules, session->state.hint, session_voice(session)).chars);
        return true;
    }
    Valuation valuation;
    Advice advice;
    if (!value_board(session, &valuation, error) ||
        !find_advice(rules, &table->position, &valuation, &session->cache, &advice, error))
        return false;
    session->state.hint = advice.move;
    say_hint(rules, &advice, session_voice(session), &session->reply);
    return true;
}

/* Lists the moves by value. The largest group is "the rest", which keeps the list short. */
static void say_values(Session *session, const Valuation *valuation) {
    static const char *const verbs[] = {"lose", "draw", "win"};
    static const char *const headings[] = {"Losing", "Drawing", "Winning"};
    const Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    Voice voice = session_voice(session);
    Text *reply = &session->reply;
    Move moves[MAX_PLACES];
    int count = legal_moves(rules, &table->position, moves);
    int sizes[3] = {0};
    int largest = 0;
    for (int i = 0; i < count; i++) {
        int group = valuation->of[moves[i]].value - LOSS;
        if (++sizes[group] > sizes[largest])
            largest = group;
    }
    if (!is_you(table->position.to_move, voice))
        say(reply, "For %s, in %s grid:", side_name(rules, table->position.to_move),
            possessive(rules, voice.listener, voice).chars);
    for (int group = 2; group >= 0; group--) {
        if (group == largest || sizes[group] == 0)
            continue;
        say(reply, "%s:", headings[group]);
        for (int i = 0, said = 0; i < count; i++)
            if (valuation->of[moves[i]].value - LOSS == group)
                say(reply, "%s%s", move_name(rules, moves[i], voice).chars,
                    ++said < sizes[group] ? "," : ".");
    }
    say(reply, "Every %smove %ss.", sizes[largest] < count ? "other " : "", verbs[largest]);
}

bool toggle_values(Session *session, const char *argument, Error *error) {
    if (*argument && !same(argument, "on") && !same(argument, "off"))
        return fail(error, "Choose values, values on or values off.");
    /* On its own, the command only speaks, so that it can be asked again and again. */
    if (*argument)
        session->state.show_values = same(argument, "on");
    if (same(argument, "off")) {
        say(&session->reply, "Values are no longer marked.");
        return true;
    }
    if (answer_if_over(session))
        return true;
    Valuation valuation;
    if (!value_board(session, &valuation, error))
        return false;
    say_values(session, &valuation);
    return true;
}

bool tell_winner(Session *session, const char *argument, Error *error) {
    (void)argument;
    const Table *table = session_table(session);
    if (table->activity == EDITING) {
        if (session->state.aid == AID_VERDICT)
            say(&session->reply, "%s", session->state.verdict);
        else
            session->state.requested = JOB_VERDICT;
        return true;
    }
    if (answer_if_over(session))
        return true;
    Valuation valuation;
    if (!value_board(session, &valuation, error))
        return false;
    Outcome outcome = outcome_of_value(valuation.value, table->position.to_move);
    say(&session->reply, "With best play %s.",
        outcome_phrase(&table->record.rules, outcome, session_voice(session)).chars);
    return true;
}

/* Without trees to show, the proof is the search itself: best play to the end. */
static bool say_best_line(Session *session, Error *error) {
    const Rules *rules = session_rules(session);
    Position position = session_table(session)->position;
    Voice voice = session_voice(session);
    say(&session->reply, "Every line of play has been searched. One best line:");
    while (position.outcome == ONGOING) {
        Move move;
        Side mover = position.to_move;
        if (!find_best_move(rules, &position, &session->cache, &move, error))
            return false;
        position_play(rules, &position, move);
        say(&session->reply, "%s %s,", side_name(rules, mover),
            move_phrase(rules, mover, move, voice).chars);
    }
    say(&session->reply, "and %s.", outcome_phrase(rules, position.outcome, voice).chars);
    return true;
}

static bool open_proof(Session *session, Error *error) {
    Table *table = session_table(session);
    State *state = &session->state;
    if (state->aid == AID_PROOF)
        return true;
    state->aid = AID_PROOF;
    table->paused |= table->activity == WATCHING;
    return demonstrate(&table->record.rules, &table->position, &session->cache,
                       &state->demonstration, error);
}

bool show_proof(Session *session, const char *argument, Error *error) {
    (void)argument;
    const Rules *rules = session_rules(session);
    if (answer_if_over(session))
        return true;
    if (!solver_of(rules)->prover)
        return say_best_line(session, error);
    if (!open_proof(session, error))
        return false;
    say_demonstration(rules, &session->state.demonstration, session_voice(session),
                      &session->reply);
    if (session->state.demonstration.cut != NO_MOVE)
        say(&session->reply, "Choose cut for another, or trees for every line.");
    return true;
}

/* Opens the proof if need be, and fails if it has no trees. */
static bool open_trees(Session *session, Error *error) {
    if (session_table(session)->position.outcome != ONGOING)
        return fail(error, "The game is over. Go to an earlier move to see its proof.");
    return open_proof(session, error) && (session->state.demonstration.cut != NO_MOVE ||
                                          fail(error, "No trees are needed: one move wins."));
}

bool show_cut(Session *session, const char *argument, Error *error) {
    const Rules *rules = session_rules(session);
    Demonstration *shown = &session->state.demonstration;
    Voice voice = session_voice(session);
    if (!open_trees(session, error))
        return false;
    if (*argument) {
        Move cut;
        if (!read_move(rules, &shown->position, argument, voice, &cut, error))
            return false;
        if (!shown->proof.tree[cut])
            return fail(error, "%s is in neither tree, so a move there needs no answer.",
                        move_name(rules, cut, voice).chars);
        demonstrate_cut(rules, shown, cut);
    } else {
        demonstrate_next_cut(rules, shown);
    }
    say_cut(rules, shown, voice, &session->reply);
    return true;
}

bool tell_trees(Session *session, const char *argument, Error *error) {
    (void)argument;
    if (!open_trees(session, error))
        return false;
    say_trees(session_rules(session), &session->state.demonstration, session_voice(session),
              &session->reply);
    return true;
}

bool close_aid(Session *session, const char *argument, Error *error) {
    (void)argument;
    if (session->state.aid == NO_AID)
        return fail(error, "There is nothing to close.");
    clear_aids(session);
    say(&session->reply, "Closed.");
    say_what_next(session);
    return true;
}
