/* Commands that move the game on, or back. */
#include "core/notation.h"
#include "play/asking.h"
#include "play/commands/actions.h"
#include "play/moving.h"
#include "play/new_game.h"
#include "play/opening.h"

static bool names_a_side(const Rules *rules, const char *line) {
    ShortString start = short_printf("%s", line);
    simplify(start.chars);
    const char *rest = start.chars;
    Side side;
    Error unused;
    return read_side(rules, first_word(&rest).chars, &side, &unused);
}

bool play_typed_move(Session *session, const char *argument) {
    const Rules *rules = open_rules(session);
    const Position *position = &session->state.position;
    Perspective pov = session_perspective(session);
    Error *error = &session->error;
    TypedMove typed;
    if (names_a_side(rules, argument))
        return refuse(session, REFUSED_SIDE_NAMED);
    if (is_typed_game(session, argument))
        return open_typed_game(session, argument);
    if (!read_typed_move(rules, argument, &typed, error)) {
        suggest_move(session, &typed, error);
        return refuse(session, typed.count == 0 ? REFUSED_NOT_A_MOVE : REFUSED_WITH_ERROR);
    }
    if (is_over(session))
        return refuse(session, REFUSED_OVER_FOR_MOVE);
    if (computer_is_to_move(session))
        return refuse(session, count_people(open_game(session)) > 0 ? REFUSED_OUT_OF_TURN
                                                                    : REFUSED_ONLY_WATCHING);
    const SavedGame *game = open_game(session);
    if (game->fixed_sides && game->seats[position->to_move].kind != PERSON_HERE &&
        game->outcome == ONGOING)
        return refuse(session, game->seats[game->own].kind == PERSON_HERE ? REFUSED_FRIENDS_TURN
                                                                          : REFUSED_SPECTATING);
    Move move;
    if (!locate_legal_move(rules, position, &typed, pov, &move, error))
        return refuse_illegal_move(session, &typed);
    if (board_position(session) != position) /* a wrong try must not be drawn on a proof */
        leave_mode(session);
    const Mode *mode;
    for (int depth = 0; (mode = mode_at(session, depth)); depth++)
        if (mode->try_move)
            return mode->try_move(session, move);
    return offer_move(session, move);
}

/* Whether undo and redo stop after so many moves. They pass over the computer's replies. */
static bool is_stop(const SavedGame *game, int plies) {
    if (game->fixed_sides && !is_live(game))
        return mover_after(&game->record.history, plies) == game->own;
    return count_people(game) == 0 ||
           is_person(&game->seats[mover_after(&game->record.history, plies)]);
}

/* While looking back, undo and redo only look. */
static bool wind_to(Session *session, int plies) {
    if (is_looking_back(session)) {
        show_plies(session, plies);
        return true;
    }
    saved_game_wind(game_to_change(session), plies);
    show_latest(session);
    return !session->state.tab.open.saved || save_game(session);
}

bool undo_move(Session *session, const char *argument) {
    (void)argument;
    const SavedGame *game = open_game(session);
    const History *history = open_history(session);
    int from = shown_plies(session);
    int to = from;
    /* An engine would only resign again. */
    if (is_looking_back(session) || game->record.resigned == NOBODY ||
        game->seats[game->record.resigned].is_engine)
        for (to--; to >= game->base && !is_stop(game, to);)
            to--;
    if (to < game->base)
        return refuse(session, offers_back(&session->state.tab) ? REFUSED_UNDO_IS_NOT_BACK
                                                                : REFUSED_NOTHING_TO_UNDO);
    Event told = {EVENT_TOOK_BACK, mover_after(history, to), history->moves[to],
                  .number = from - to};
    if (is_looking_back(session))
        told = (Event){EVENT_STEPPED, .review = known_review(session)};
    else if (to == from)
        told = (Event){.kind = EVENT_TOOK_BACK_RESIGNATION};
    bool withdraws_win = !is_looking_back(session) && saved_game_has_result(game) &&
                         game->outcome == game->own && opponent_of(game)->kind == COMPUTER &&
                         count_people(game) == 1;
    if (!wind_to(session, to))
        return false;
    emit(session, told);
    if (withdraws_win)
        announce(session, EVENT_WIN_WITHDRAWN);
    game->activity->prompt(session);
    if (told.kind == EVENT_STEPPED)
        announce(session, EVENT_STEP_CAPTION);
    return true;
}

bool redo_move(Session *session, const char *argument) {
    (void)argument;
    const SavedGame *game = open_game(session);
    const History *history = open_history(session);
    int end = history->count + (is_looking_back(session) ? 0 : game->undone);
    int plies = shown_plies(session);
    if (plies == end)
        return refuse(session, REFUSED_NOTHING_TO_REDO);
    int to = plies + 1;
    while (to < end && !is_stop(game, to))
        to++;
    if (!wind_to(session, to))
        return false;
    for (; plies < to; plies++)
        emit(session, (Event){EVENT_MOVED, .side = mover_after(history, plies),
                              .move = history->moves[plies]});
    game->activity->prompt(session);
    return true;
}

bool resign_game(Session *session, const char *argument) {
    (void)argument;
    if (count_people(open_game(session)) == 0)
        return refuse(session, REFUSED_NOT_PLAYING);
    if (is_over(session))
        return refuse(session, REFUSED_OVER);
    if (!play_from_here(session))
        return false;
    const SavedGame *game = open_game(session);
    bool both_here = opponent_of(game)->kind == PERSON_HERE;
    return resign_side(session, both_here ? session->state.position.to_move : game->own);
}

bool pause_play(Session *session, const char *argument) {
    (void)argument;
    State *state = &session->state;
    JobKind running = session_job(session).kind;
    if (running == NO_JOB)
        return refuse(session, REFUSED_ALREADY_WAITING);
    if (running == JOB_MOVE)
        state->pace = PAUSED;
    else
        state->no_previews = true;
    state->question.then = NULL;
    announce(session, running == JOB_MOVE ? EVENT_PAUSED : EVENT_CANCELLED);
    return true;
}

static bool go_on(Session *session, Pace pace) {
    if (!play_from_here(session))
        return false;
    show_latest(session);
    session->state.pace = pace;
    return true;
}

bool resume_play(Session *session, const char *argument) {
    if (same(argument, "by links") || same(argument, "here"))
        return refuse(session, REFUSED_STAYS_LIVE);
    if (*argument && !same(argument, "on") && !same(argument, "it out"))
        return play_typed_move(session, argument);
    if (is_over(session))
        return refuse(session, REFUSED_OVER_FOR_PLAY);

    if (!is_looking_back(session))
        announce(session, EVENT_RESUMED);
    if (!go_on(session, RUNNING))
        return false;
    open_game(session)->activity->prompt(session);
    return true;
}

bool step_once(Session *session, const char *argument) {
    (void)argument;
    if (!computer_is_to_move(session))
        return refuse(session, is_over(session) ? REFUSED_OVER : REFUSED_NOT_COMPUTERS_TURN);
    return go_on(session, ONE_STEP);
}
