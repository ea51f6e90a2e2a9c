/* Moves, turns, and answers about the position. */
#include "core/notation.h"
#include "core/options.h"
#include "core/speech.h"
#include "words/advice.h"
#include "words/help.h"
#include "words/narration.h"
#include "words/players.h"
#include "words/topics.h"

/* A move that is about to be sent to a friend is told to its maker, not to the next to move. */
static Perspective mover_perspective(const Narration *t) {
    bool own = is_by_link(t->game) && !t->game->fixed_sides && t->event->side == t->game->own;
    return own ? (Perspective){t->game->own, true, t->pov.words} : t->pov;
}

static void tell_move(const Narration *t) {
    speech_of(t->rules)->describe_move(t->rules, t->event->side, t->event->move,
                                       mover_perspective(t), t->text);
    if (!speech_of(t->rules)->describe_threats || t->position->outcome != ONGOING)
        return;
    ShortString remark = speech_of(t->rules)->describe_threats(t->rules, t->position,
                                                               t->event->move, t->pov, t->text);
    if (remark.chars[0])
        caption(t, "%s", remark.chars);
}

static void tell_take_back(const Narration *t) {
    ShortString move = move_phrase(t->rules, t->event->side, t->event->move, t->pov);
    bool with_reply = t->event->number > 1;
    if (t->game->fixed_sides && !is_you(t->event->side, t->pov))
        say(t->text,
            with_reply ? "Took back %s's move, %s and the reply." : "Took back %s's move, %s.",
            side_name(t->rules, t->event->side), move.chars);
    else
        say(t->text, with_reply ? "Took back %s and the reply." : "Took back %s.", move.chars);
}

static void tell_ending(const Narration *t) {
    Outcome outcome = t->position->outcome;
    say(t->text, outcome != DRAWN && is_you(outcome, t->pov) ? "%s!" : "%s.",
        turn_phrase(t->game, t->position, t->pov).chars);
}

static void tell_turn(const Narration *t) {
    say(t->text, "%s.", turn_phrase(t->game, t->position, t->pov).chars);
}

static void say_how_to_move(const Session *session, const Narration *t) {
    if (session_host(session)->has_pointer)
        say(t->text, "%s", speech_of(t->rules)->pointing);
}

/* An invited friend who has no other game may never have seen this one. */
static void report_turn(const Session *session, const Narration *t) {
    size_t from = t->text->length;
    tell_turn(t);
    mark_aside(t->reply, from);
    if (!is_by_link(t->game) || !is_your_turn(t->game) || t->game->record.history.count > 1 ||
        session_library(session)->count > 1)
        return;
    if (t->previous && t->previous->kind == EVENT_THREATENED) /* which has replaced the greeting */
        say(t->text, "%s", speech_of(t->rules)->goal(t->rules, t->game->own).chars);
    say_how_to_move(session, t);
    say_aside(t->reply, speech_of(t->rules)->controls);
}

static void report_newcomer(const Session *session, const Narration *t) {
    if (!is_by_link(t->game))
        say_how_to_move(session, t);
    say_aside(t->reply, "New here? Choose tutorial: it takes a minute.");
}

static void tell_starter(const Narration *t) {
    say(t->text, "%s starts.", side_name(t->rules, t->position->to_move));
}

static void tell_waiting(const Narration *t) {
    tell_turn(t);
    say(t->text, "Choose play on, and it will move.");
}

static void tell_branch(const Narration *t) {
    if (t->event->number == 0)
        say(t->text, "New game, from the start.");
    else
        say(t->text, "New game, from move %d.", t->event->number);
}

static void tell_standing(const Narration *t) {
    const Speech *speech = speech_of(t->rules);
    const char *side = side_name(t->rules, t->pov.listener);
    ShortString turn = turn_phrase(t->game, t->position, t->pov);
    ShortString aim = speech->aim(t->rules, t->pov.listener);
    bool own_aim = !shares_aim(t->rules);
    if (!t->pov.personal || t->position->outcome != ONGOING)
        say(t->text, "%s.", turn.chars);
    else if (count_people(t->game) == 2 && !t->game->fixed_sides)
        say(t->text, own_aim ? "%s, %s." : "%s.", turn.chars, aim.chars);
    else if (t->position->to_move == t->pov.listener)
        say(t->text, own_aim ? "Your turn, %s, %s." : "Your turn, %s.", side, aim.chars);
    else
        say(t->text, own_aim ? "%s. You are %s, %s." : "%s. You are %s.", turn.chars, side,
            aim.chars);
    speech->describe_status(t->rules, t->position, t->pov, t->text);
}

static void tell_last_moves(const Narration *t) {
    const History *history = &t->game->record.history;
    int plies = t->event->ply;
    if (plies == 0)
        say(t->text, "No move has been made yet.");
    say_last_moves(t->game, plies, t->pov, t->text);
    tell_turn(t);
    if (plies == 0)
        return;
    Move move = last_move(history, plies);
    Perspective mover = {mover_after(history, plies - 1), false, t->pov.words};
    ShortString theirs = move_name(t->rules, move, mover);
    if (!same(theirs.chars, move_name(t->rules, move, t->pov).chars))
        say(t->text, "In %s's grid, %s.", side_name(t->rules, mover.listener), theirs.chars);
}

static void tell_legal_moves(const Narration *t) {
    Move moves[MAX_PLACES];
    int count = listed_moves(t->rules, t->position, moves);
    if (count == 0) {
        say(t->text, "The game is over, so there are no moves.");
        return;
    }
    say(t->text, "%d legal move%s:", count, plural(count));
    for (int i = 0; i < count; i++)
        say(t->text, "%s%s", move_name(t->rules, moves[i], t->pov).chars,
            i + 1 < count ? "," : ".");
}

static void tell_all_moves(const Narration *t) {
    const History *history = &t->game->record.history;
    int plies = t->event->ply;
    if (history->count == 0)
        say(t->text, "No move has been made yet.");
    for (int ply = 0; ply < history->count; ply++) {
        say(t->text, "%d:", ply + 1);
        speech_of(t->rules)->describe_move(t->rules, mover_after(history, ply), history->moves[ply],
                                           t->pov, t->text);
    }
    if (plies < history->count)
        say(t->text, "Looking back at move %d of %d.", plies, history->count);
    tell_turn(t);
}

static void tell_area(const Narration *t) {
    speech_of(t->rules)->describe_area(t->rules, t->event->board, t->event->point, t->pov, t->text);
}

static void tell_levels(const Narration *t) {
    const Players *players = players_of(t->rules);
    say(t->text, "The levels:");
    for (int i = 0; i < players->named_count; i++)
        say(t->text, "%s,", players->levels[i].id);
    if (players->ladder)
        say(t->text, "the ladder's step-1 to step-%d,", players->step_count);
    say(t->text, "and human for two people.");
}

static void tell_how_to_play(const Narration *t) {
    Rules preset = rules_preset(t->rules->game);
    if (speech_of(t->rules)->describe_custom_rules && !rules_equal(t->rules, &preset))
        speech_of(t->rules)->describe_custom_rules(t->rules, t->text);
    else
        say(t->text, "%s", t->rules->game->rules);
    if (!is_unseated(t->game))
        text_add(t->text, "\n");
    tell_players(t);
}

static void tell_invitation(const Narration *t) {
    say(t->text, "Whoever opens the link plays %s, and you play %s.",
        side_name(t->rules, other_side(t->game->own)), side_name(t->rules, t->game->own));
    if (t->game->record.history.count == 0)
        say(t->text, "To start the game yourself, move before you send it.");
}

static void tell_alphabet(const Narration *t) {
    say(t->text, "Columns are now %s, as in %s.", t->pov.words ? "words" : "letters",
        point_name((Point){1, 1}, t->pov).chars);
}

static void tell_earlier(const Narration *t) {
    say(t->text, "%s", *t->earlier ? t->earlier : "There is nothing to repeat.");
}

static void report_commands(const Session *session, const Narration *t) {
    if (!t->event->word.chars[0] && hints_of(session).offers & OFFER_EDITING) {
        say_instructions(session, true, t->text);
        say(t->text, "Undo and redo go through your changes.");
        say_help(t->rules->game, "editing", t->text);
        return;
    }
    say_help(t->rules->game, t->event->word.chars, t->text);
}

const Narrator game_narrators[] = {
    {EVENT_MOVED, .tell = tell_move},
    {EVENT_TOOK_BACK, .tell = tell_take_back},
    {EVENT_ENDED, .tell = tell_ending},
    {EVENT_TURN, .report = report_turn},
    {EVENT_TUTORIAL_OFFERED, .report = report_newcomer},
    {EVENT_COMPUTER_STARTS, .tell = tell_starter},
    {EVENT_COMPUTER_WAITS, .tell = tell_waiting},
    {EVENT_INVITED, .tell = tell_invitation},
    {EVENT_EVEN_LINES, .tell = tell_even_lines},
    {EVENT_BRANCHED, .tell = tell_branch},
    {EVENT_STATUS, .tell = tell_standing},
    {EVENT_LAST_MOVES, .tell = tell_last_moves},
    {EVENT_LEGAL_MOVES, .tell = tell_legal_moves},
    {EVENT_HISTORY, .tell = tell_all_moves},
    {EVENT_AREA, .tell = tell_area},
    {EVENT_REPEAT, .tell = tell_earlier},
    {EVENT_PLAYERS, .tell = tell_players},
    {EVENT_LEVELS, .tell = tell_levels},
    {EVENT_RULES, .tell = tell_how_to_play},
    {EVENT_ALPHABET, .tell = tell_alphabet},
    {EVENT_FIRST_CHOSEN, .tell = tell_turn},
    {EVENT_ARRIVED, .report = report_arrival},
    {EVENT_HELP, .report = report_commands},
    {0},
};
