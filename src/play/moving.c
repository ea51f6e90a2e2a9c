#include "play/moving.h"

#include <string.h>

#include "coach/motif.h"
#include "play/opening.h"
#include "play/session_private.h"

static bool can_be_helped(const SavedGame *game) {
    return !game->helped && game->outcome == ONGOING && count_people(game) == 1;
}

static bool stands_here(const Session *session, const SavedGame *game) {
    const Rules *rules = &game->record.rules;
    const Position *here = asked_position(session);
    if (game->record.history.count == 0 || rules->game != open_rules(session)->game ||
        rules->places != open_rules(session)->places)
        return false;
    Position there = record_position(&game->record, game->record.history.count);
    return there.to_move == here->to_move && game->seats[there.to_move].kind == PERSON_HERE &&
           memcmp(there.owner, here->owner, (size_t)rules->places) == 0;
}

/* A position can be carried into another game, or watched. What is learned there helps too. */
static bool help_waiting_games(Session *session) {
    Library *library = &session->library;
    for (int i = 0; i < library->count; i++) {
        const SavedGame *waiting = library_at(library, i);
        if (!can_be_helped(waiting) || id_equal(waiting->id, open_game(session)->id) ||
            !stands_here(session, waiting))
            continue;
        SavedGame game = *waiting;
        game.helped = true;
        if (!library_put(library, &game, &session->error))
            return false;
    }
    return true;
}

/* An invited friend whose first move is made here is here after all. */
static void move_for_friend(Session *session, SavedGame *game) {
    if (game->record.history.count >= 2) {
        announce(session, EVENT_MOVED_FOR_FRIEND);
        return;
    }
    saved_game_seat(game, 0, NO_LEVEL);
    announce(session, EVENT_PLAYERS);
}

bool make_move(Session *session, Move move) {
    if (!play_from_here(session))
        return false;
    State *state = &session->state;
    SavedGame *game = game_to_change(session);
    Side mover = state->position.to_move;
    if (game->seats[mover].kind == PERSON_ELSEWHERE)
        move_for_friend(session, game);
    if ((state->show_values || game->seats[mover].kind == COMPUTER) && !help_waiting_games(session))
        return false;
    game->helped |= state->show_values;
    position_play(&game->record.rules, &state->position, move);
    saved_game_play(game, move, state->position.outcome);
    state->mode_count = 0;
    state->tab.mode = NULL;
    clear_coach(session);
    if (state->pace != RUNNING)
        reset_pace(session);
    emit(session, (Event){EVENT_MOVED, .side = mover, .move = move});
    if (game->activity->moved)
        game->activity->moved(session);
    game->activity->prompt(session);
    /* The computer's opening alone does not begin a person's game, so its seats can change. */
    bool begun = state->tab.open.saved || saved_game_is_played(game) || count_people(game) == 0;
    return !begun || save_game(session);
}

bool resign_side(Session *session, Side side) {
    SavedGame *game = game_to_change(session);
    saved_game_resign(game, side);
    show_latest(session);
    game->activity->prompt(session);
    return save_game(session);
}

bool offer_move(Session *session, Move move) {
    const Activity *activity = open_game(session)->activity;
    return (activity->try_move ? activity->try_move : make_move)(session, move);
}

void suggest_move(const Session *session, const TypedMove *typed, Error *error) {
    const Rules *rules = open_rules(session);
    Perspective pov = session_perspective(session);
    Hints hints = hints_of(session);
    if (hints.strict && !mode_at(session, 0))
        error_add(error, "Try %s.", move_name(rules, hints.wanted, pov).chars);
    else if (!keeps_secret(session)) /* or the suggestion would pass for the answer */
        offer_alternative(rules, board_position(session), typed, pov, error);
}

bool refuse_illegal_move(Session *session, const TypedMove *typed) {
    const Rules *rules = open_rules(session);
    const Position *position = board_position(session);
    Perspective pov = session_perspective(session);
    Move place;
    Error unused;
    suggest_move(session, typed, &session->error);
    if (resolve_move(rules, position, typed, pov, &place, &unused))
        return refuse(session, REFUSED_TAKEN);
    bool is_full =
        locate_place(rules, typed, pov, &place, &unused) && position->owner[place] != NOBODY;
    return refuse(session, is_full ? REFUSED_FULL : REFUSED_WITH_ERROR);
}

/* A puzzle is won by attacking, so a warning of any slower threat would mislead. */
static bool needs_warning(const Session *session) {
    const Rules *rules = open_rules(session);
    const Position *position = &session->state.position;
    return !session->state.no_warnings && !is_over(session) && !keeps_secret(session) &&
           open_game(session)->seats[position->to_move].kind == PERSON_HERE &&
           (referee_of(rules)->find_threats(rules, position, other_side(position->to_move), NULL) >
                0 ||
            (!open_game(session)->must_win && urgent_threat(rules, position).kind));
}

void prompt_turn(Session *session) {
    if (needs_warning(session))
        announce(session, EVENT_THREATENED);
    if (is_over(session))
        announce(session, EVENT_ENDED);
    else if (!computer_is_to_move(session))
        announce(session, EVENT_TURN);
    else if (computer_waits(session) && count_people(open_game(session)) > 0)
        announce(session, EVENT_COMPUTER_WAITS);
}

bool note_help(Session *session) {
    SavedGame *game = game_to_change(session);
    if (!help_waiting_games(session))
        return false;
    if (!can_be_helped(game))
        return true;
    game->helped = true;
    return update_saved_game(session);
}
