#include "play/returning.h"

#include "play/activities/activities.h"
#include "play/new_game.h"
#include "play/opening.h"
#include "play/session_private.h"

static bool is_gone(const Session *session) {
    const SavedGame *latest = library_find(&session->library, open_game(session)->id);
    return session->state.tab.open.saved && (!latest || latest->deleted);
}

/* Goes to the latest earlier game, or else to the usual one. */
static void leave(Session *session) {
    if (session->state.tab.earlier_count > 0)
        open_earlier(session);
    else
        open_own(session, usual_game(open_rules(session)->game, seed_for_visit(session)));
}

/* Makes the open game the library's version. A deleted game gives way to an empty board. */
static bool refresh(Session *session) {
    OpenGame *open = &session->state.tab.open;
    while (is_gone(session) && !open->game.activity->is_game)
        leave(session);
    if (is_gone(session)) {
        Choices same_again = choices_of(&open->game);
        open->saved = false;
        open_next(session, make_game(&game_activity, &same_again, next_seed(open->game.seed)));
        return true;
    }
    const SavedGame *latest = library_find(&session->library, open->game.id);
    if (!latest || latest->deleted)
        return true;
    saved_game_free(&open->game);
    open->saved = true;
    return saved_game_copy(latest, &open->game, &session->error);
}

static bool can_go_back(const Session *session) {
    return session->state.tab.earlier_count > 0 ||
           (!open_game(session)->activity->is_game && !session->host.embedded);
}

typedef struct {
    const char *label;
    EventKind event;
} WayBack;

/* A game that was never begun is not yours. Each label holds "Back", which is all that the row of
 * actions shows, so that voice control can press it. */
static WayBack way_back_from(const TabState *tab) {
    const OpenGame *last = tab->earlier_count ? &tab->earlier[tab->earlier_count - 1] : NULL;
    if (!last || last->game.activity->is_game)
        return (WayBack){last && last->saved ? "Back to your game" : "Back to playing",
                         EVENT_WENT_BACK};
    return is_unseated(&last->game) ? (WayBack){"Back to your setup", EVENT_BACK_TO_SETUP}
                                    : (WayBack){"Back to where you were", EVENT_BACK_TO_ACTIVITY};
}

Button way_back(const Session *session) {
    const char *label = way_back_from(&session->state.tab).label;
    return button(can_go_back(session) ? label : "", "back", ORDINARY);
}

bool go_back(Session *session, const char *argument) {
    (void)argument;
    const OpenGame *open = &session->state.tab.open;
    if (!can_go_back(session))
        return refuse(session,
                      open->game.activity->is_game ? REFUSED_NOWHERE_BACK : REFUSED_NOTHING_BEHIND);
    announce(session, way_back_from(&session->state.tab).event);
    if (open->saved && open->game.activity->is_game)
        announce(session, EVENT_LEFT_OTHER);
    leave(session);
    if (!refresh(session))
        return false;
    show_latest(session);
    introduce(session);
    return true;
}

bool go_to_play(Session *session) {
    while (!open_game(session)->activity->is_game) {
        leave(session);
        if (!refresh(session))
            return false;
    }
    const SavedGame *game = open_game(session);
    Choices choices = ordinary_choices(session);
    bool ordinary = !game->uncounted && (game->even || is_listed_board(&game->record.rules));
    if ((game->outcome != ONGOING || !ordinary) && !open_own_choices(session, &choices))
        return false;
    show_latest(session);
    session->event_count = 0;
    welcome(session);
    return true;
}

bool reopen_game(Session *session, GameId id) {
    const SavedGame *game = library_find(&session->library, id);
    if (!game || game->deleted)
        return refuse(session, REFUSED_DELETED);
    if (!open_saved(session, id, true))
        return false;
    introduce(session);
    return true;
}

bool open_numbered(Session *session, const char *argument) {
    int number = 0;
    bool read = *argument != '-' && scan_number(&argument, &number) && at_end(argument);
    const SavedGame *game = read ? library_numbered(&session->library, number) : NULL;
    return game ? reopen_game(session, game->id) : refuse(session, REFUSED_NO_SUCH_GAME);
}

static void look_at(Session *session, int cursor) {
    show_latest(session);
    if (cursor >= open_game(session)->base && cursor < open_history(session)->count)
        review_at(session, cursor);
}

bool return_to(Session *session, const TabState *tab) {
    open_tab_state(session, tab);
    if (!refresh(session))
        return false;
    bool same_game = id_equal(open_game(session)->id, tab->open.game.id);
    look_at(session, same_game ? tab->cursor : LATEST);
    if (same_game && tab->mode)
        tab->mode->resume(session);
    return true;
}

bool catch_up(Session *session, EventKind cause) {
    /* Only its moves and its board are compared, so it need not own its notes. */
    SavedGame was = *open_game(session);
    if (!refresh(session))
        return false;
    const SavedGame *game = open_game(session);
    bool deleted = !id_equal(game->id, was.id);
    bool changed = deleted || record_relation(&game->record, &was.record) != RECORD_SAME;
    if (changed)
        look_at(session, session->state.tab.cursor);
    if (!deleted && game->activity->follow)
        return game->activity->follow(session, &was);
    if (!changed)
        return true;
    if (deleted)
        cause = was.live.pending == SEND_WITHDRAWAL ? EVENT_INVITATION_WITHDRAWN
                                                    : EVENT_DELETED_ELSEWHERE;
    announce(session, cause);
    introduce(session);
    return true;
}
