#include "store/exchange.h"

#include "play/activities/activities.h"
#include "play/activities/linked.h"
#include "play/activities/live.h"
#include "play/choices.h"
#include "play/mode.h"
#include "play/opening.h"
#include "record/read.h"
#include "store/merge.h"

bool identify_imported(const Session *session, SavedGame *game, Error *error) {
    if (!game->changed)
        game->started = game->changed = session_host(session)->now;
    if (game->id.family)
        return true;
    Text written = {0};
    record_write(&game->record, &written);
    game->id.family = family_from(hash_of(text_chars(&written)));
    bool whole = text_is_whole(&written, error);
    text_free(&written);
    return whole;
}

static bool merge_and_open(Session *session, SavedGame *game, bool visiting) {
    Merge merge;
    if (game->deleted)
        return refuse(session, REFUSED_DELETED);
    if (game->record.notes.length > MAX_NOTES)
        return refuse(session, REFUSED_TOO_LARGE);
    if (!identify_imported(session, game, session_error(session)) ||
        !merge_game(library_to_change(session), game, &merge, session_error(session)))
        return false;
    if (library_find(session_library(session), game->id)->deleted)
        return refuse(session, REFUSED_DELETED);
    if (merge == MERGE_APART && !game->bare)
        announce(session, EVENT_KEPT_APART);
    if (merge != MERGE_BEHIND)
        return open_saved(session, game->id, visiting);
    /* The board shows what the file holds, as a game that is saved only if it is played on. */
    SavedGame earlier;
    bool copied =
        saved_game_branch(game, game->record.history.count, &earlier, session_error(session));
    (visiting ? open_visit : open_own)(session, earlier);
    announce(session, EVENT_LOADED_EARLIER);
    emit(session, (Event){EVENT_BRANCHED, .number = earlier.record.history.count});
    announce(session, EVENT_UNCOUNTED);
    return copied;
}

bool open_imported(Session *session, SavedGame game, bool visiting) {
    bool opened = merge_and_open(session, &game, visiting);
    saved_game_free(&game);
    if (opened)
        introduce(session);
    return opened;
}

/* Takes the friend's name from the link. The person's own name never comes from a link. */
static bool learn_names(Session *session, const ShortString names[2]) {
    SavedGame *game = game_to_change(session);
    Side friend = other_side(game->own);
    const ShortString *own = game->seats[game->own].name.chars[0] ? &game->seats[game->own].name
                                                                  : &session_host(session)->name;
    if (!game->fixed_sides || is_live(game))
        return true;
    return (!names[friend].chars[0] ||
            saved_game_name_player(game, friend, names[friend].chars, session_error(session))) &&
           saved_game_name_player(game, game->own, own->chars, session_error(session)) &&
           update_saved_game(session);
}

/* A link to an unfinished game is a friend's move, so the person gets the side that is to reply. */
static bool open_friends_game(Session *session, SavedGame *game, const LinkExtras *extras) {
    uint64_t family = extras->id;
    game->id = family ? (GameId){family, 0} : unused_id(session);
    game->no_id = !family;
    game->shared = true;
    game->started = game->changed = session_host(session)->now;
    game->fixed_sides = extras->fixed_sides;
    game->even = game->fixed_sides && has_even_start(&game->record);
    game->uncounted &= !game->even;
    if (game->fixed_sides)
        saved_game_play_by_link(game, other_side(extras->sender));
    else if (game->outcome == ONGOING)
        saved_game_play_by_link(game, next_mover(game));
    Merge merge;
    if (!merge_link(library_to_change(session), game, &merge, session_error(session)))
        return false;
    if (merge == MERGE_BEHIND || merge == MERGE_APART)
        announce(session, merge == MERGE_BEHIND ? EVENT_LINK_BEHIND : EVENT_KEPT_APART);
    return open_saved(session, game->id, true) && learn_names(session, extras->names);
}

bool open_link(Session *session, const char *fragment) {
    Record record;
    LinkExtras extras;
    if (!link_read(fragment, &record, &extras, session_error(session)))
        return false;
    expect_link(session);
    if (record.rules.unplayable)
        extras.opening = OPENING_OF_SETUP;
    if (extras.opening.chars[0])
        return open_linked(session, &record, extras.opening);
    if (extras.puzzle.chars[0])
        return start_linked_puzzle(session, &record);
    announce(session, EVENT_LINK_OPENED);
    SavedGame game = saved_game_new(&game_activity, record, seed_for_visit(session));
    if (record.history.count == 0 && game.outcome == ONGOING && !extras.id) {
        /* A bare board is an invitation to try it. */
        Choices choices = usual_choices(&record.rules, record.history.first);
        choices.opponent = usual_opponent(session, record.rules.game);
        open_visit(session, make_game(&game_activity, &choices, game.seed));
    } else if (!open_friends_game(session, &game, &extras)) {
        return false;
    }
    introduce(session);
    return true;
}

bool offer_game(Session *session) {
    SavedGame *game = game_to_change(session);
    if (!game->activity->is_game || count_people(game) < 2 || game->outcome != ONGOING ||
        is_live(game))
        return true;
    /* Sharing a proof invites nobody to play. */
    if (session_display(session).link.chars[0] && !session_tab(session)->open.saved)
        return true;
    if (game->fixed_sides &&
        !saved_game_name_player(game, game->own, session_host(session)->name.chars,
                                session_error(session)))
        return false;
    game->shared = true;
    /* Nobody has yet played the side that is to move, so it is for whoever gets the link. */
    const History *history = &game->record.history;
    if (history->count + game->undone < 2 && !is_by_link(game) && !game->bare) {
        saved_game_play_by_link(game, mover_after(history, history->count + 1));
        announce(session, EVENT_INVITED);
    }
    return session_tab(session)->open.saved ? update_saved_game(session) : save_game(session);
}

void write_live_link(const SavedGame *game, Text *fragment) {
    text_addf(fragment, "%s/live/%s", game->record.rules.game->id, game->live.id.chars);
}

bool is_watchable(const Session *session) {
    const SavedGame *game = open_game(session);
    return is_live(game) && game->outcome == ONGOING && presence_in(session, game) < GAME_GONE;
}

void write_link(const Session *session, Text *fragment) {
    const SavedGame *game = open_game(session);
    Record record = game->record;
    LinkExtras extras = {0};
    if (is_watchable(session)) {
        write_live_link(game, fragment);
        return;
    }
    if (game->activity->fill_link)
        game->activity->fill_link(session, &record, &extras);
    link_write(&record, &extras, fragment);
}
