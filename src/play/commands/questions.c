/* Commands that ask about the game. They work at any time. */
#include "core/notation.h"
#include "play/commands/actions.h"
#include "play/opening.h"
#include "play/score.h"

static EventKind unless_over(const Session *session, EventKind kind) {
    return asked_position(session)->outcome == ONGOING ? kind : EVENT_NOTHING_TO_ADVISE;
}

bool tell_threats(Session *session, const char *argument) {
    (void)argument;
    if (keeps_secret(session))
        return refuse(session, REFUSED_SPOILER);
    session->state.overlay.ways = THREATS;
    announce(session, unless_over(session, EVENT_THREATS));
    return true;
}

bool tell_route(Session *session, const char *argument) {
    Overlay *overlay = &session->state.overlay;
    Side side = session_perspective(session).listener;
    if (keeps_secret(session))
        return refuse(session, REFUSED_SPOILER);
    if (*argument && !read_side(open_rules(session), argument, &side, &session->error))
        return false;
    overlay->ways = ROUTE;
    overlay->route_side = side;
    emit(session, (Event){unless_over(session, EVENT_ROUTE), .side = side});
    return true;
}

bool tell_games(Session *session, const char *argument) {
    if (*argument && !same(argument, "all"))
        return refuse_word(session, REFUSED_USAGE, "games");
    emit(session, (Event){EVENT_GAMES, .number = *argument != '\0'});
    return true;
}

bool tell_board(Session *session, const char *argument) {
    (void)argument;
    emit(session, (Event){EVENT_AREA, .point = {EVERY, EVERY}, .board = board_position(session)});
    return true;
}

static bool tell_area(Session *session, const char *argument, Area area) {
    if (!read_area(open_rules(session), argument, session_perspective(session), &area,
                   &session->error))
        return false;
    emit(session, (Event){EVENT_AREA, .point = area, .board = board_position(session)});
    return true;
}

bool tell_row(Session *session, const char *argument) {
    return tell_area(session, argument, (Area){.column = EVERY});
}

bool tell_column(Session *session, const char *argument) {
    return tell_area(session, argument, (Area){.row = EVERY});
}

bool tell_look(Session *session, const char *argument) {
    return tell_area(session, argument, (Area){0, 0});
}

bool tell_score(Session *session, const char *argument) {
    bool reset = same(argument, "reset");
    if (reset || same(argument, "restore")) {
        SavedGame *game = game_to_change(session);
        if (!score_clear(&session->library, game->record.rules.game, reset, &session->error))
            return false;
        const SavedGame *stored = library_find(&session->library, game->id);
        game->cleared = stored && stored->cleared;
    } else if (*argument && !same(argument, "all")) {
        return refuse_word(session, REFUSED_USAGE, "score");
    }
    announce(session, same(argument, "all") ? EVENT_EVERY_SCORE : EVENT_SCORE);
    if (reset)
        announce(session, EVENT_SCORE_RESET);
    return true;
}

bool choose_alphabet(Session *session, const char *argument) {
    bool words = same(argument, "words") || same(argument, "on");
    if (*argument && !words && !same(argument, "letters") && !same(argument, "off"))
        return refuse_word(session, REFUSED_USAGE, "alphabet");
    session->state.words = *argument ? words : !session->state.words;
    announce(session, EVENT_ALPHABET);
    return true;
}

bool choose_warnings(Session *session, const char *argument) {
    bool *off = &session->state.no_warnings;
    if (*argument && !same(argument, "on") && !same(argument, "off"))
        return refuse_word(session, REFUSED_USAGE, "warnings");
    if (*argument)
        *off = same(argument, "off");
    announce(session, *off ? EVENT_WARNINGS_OFF : EVENT_WARNINGS_ON);
    return true;
}
