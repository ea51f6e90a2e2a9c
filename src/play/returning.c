#include "play/returning.h"

#include "play/activities/activities.h"
#include "play/opening.h"

static bool is_gone(const Session *session) {
    const Kept *latest = library_find(&session->library, open_game(session)->id);
    return session->state.bookmark.open.kept && (!latest || latest->deleted);
}

/* Goes to the latest earlier game, or else to the usual one. */
static void leave(Session *session) {
    if (session->state.bookmark.earlier_count > 0)
        open_earlier(session);
    else
        open_own(session, usual_game(open_rules(session)->game, seed_for_visit(session)));
}

/* Makes the open game the library's version. A deleted game gives way to an empty board. */
static bool refresh(Session *session) {
    OpenGame *open = &session->state.bookmark.open;
    while (is_gone(session) && !open->game.activity->is_game)
        leave(session);
    if (is_gone(session)) {
        open->kept = false;
        open_next(session,
                  kept_next(&open->game, open_rules(session), open_history(session)->first));
        return true;
    }
    const Kept *latest = library_find(&session->library, open->game.id);
    if (!latest || latest->deleted)
        return true;
    kept_free(&open->game);
    open->kept = true;
    return kept_copy(latest, &open->game, &session->error);
}

bool go_back(Session *session, const char *argument) {
    (void)argument;
    const OpenGame *open = &session->state.bookmark.open;
    if (session->state.bookmark.trying && !offers_back(&session->state.bookmark)) {
        show_latest(session);
        announce(session, EVENT_CLOSED);
        open->game.activity->cue(session);
        return true;
    }
    if (session->state.bookmark.earlier_count == 0 && open->game.activity->is_game)
        return refuse(session, REFUSED_NOWHERE_BACK);
    announce(session,
             leads_back_to_setup(&session->state.bookmark) ? EVENT_BACK_TO_SETUP : EVENT_WENT_BACK);
    if (open->kept && open->game.activity->is_game)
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
    const Kept *game = open_game(session);
    if (game->outcome != ONGOING)
        open_next(session, kept_next(game, open_rules(session), next_starter(game)));
    show_latest(session);
    session->event_count = 0;
    welcome(session);
    return true;
}

bool reopen_game(Session *session, GameId id) {
    const Kept *game = library_find(&session->library, id);
    if (!game || game->deleted)
        return refuse(session, REFUSED_DELETED);
    if (!open_kept(session, id, true))
        return false;
    introduce(session);
    return true;
}

bool open_numbered(Session *session, const char *argument) {
    int number = 0;
    bool read = *argument != '-' && scan_number(&argument, &number) && at_end(argument);
    const Kept *game = read ? library_numbered(&session->library, number) : NULL;
    return game ? reopen_game(session, game->id) : refuse(session, REFUSED_NO_SUCH_GAME);
}

static void look_at(Session *session, int cursor) {
    show_latest(session);
    if (cursor >= open_game(session)->base)
        show_plies(session, cursor);
    session->state.showing.review = is_looking_back(session);
}

bool return_to(Session *session, const Bookmark *bookmark) {
    open_bookmark(session, bookmark);
    if (!refresh(session))
        return false;
    look_at(session,
            id_equal(open_game(session)->id, bookmark->open.game.id) ? bookmark->cursor : LATEST);
    session->state.bookmark.trying = bookmark->trying && is_looking_back(session);
    if (id_equal(open_game(session)->id, bookmark->open.game.id))
        session->state.bookmark.linked_proof = bookmark->linked_proof;
    return true;
}

bool catch_up(Session *session, EventKind cause) {
    /* Only its moves and its board are compared, so it need not own its notes. */
    Kept was = *open_game(session);
    if (!refresh(session))
        return false;
    const Kept *game = open_game(session);
    bool deleted = !id_equal(game->id, was.id);
    bool changed = deleted || record_relation(&game->record, &was.record) != RECORD_SAME;
    if (changed)
        look_at(session, session->state.bookmark.cursor);
    if (!deleted && game->activity->follow)
        return game->activity->follow(session, &was);
    if (!changed)
        return true;
    if (deleted)
        cause = was.live.errand == SEND_WITHDRAWAL ? EVENT_INVITATION_WITHDRAWN
                                                   : EVENT_DELETED_ELSEWHERE;
    announce(session, cause);
    introduce(session);
    return true;
}
