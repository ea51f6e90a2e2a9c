#include "play/opening.h"

#include "core/random.h"
#include "play/even.h"

bool keep_game(Session *session) {
    OpenGame *open = &session->state.bookmark.open;
    if (!open->kept)
        open->game.started = session->host.now;
    open->game.changed = session->host.now;
    open->kept = true;
    return store_game(session);
}

bool store_game(Session *session) {
    return !session->state.bookmark.open.kept ||
           library_put(&session->library, open_game(session), &session->error);
}

void clear_coach(Session *session) {
    State *state = &session->state;
    state->showing = (Showing){.review = state->showing.review, .hint = NO_MOVE};
    state->bookmark.linked_proof = NO_PROOF;
    state->question.then = NULL;
    state->no_previews = false;
}

void reset_pace(Session *session) {
    session->state.pace = count_people(open_game(session)) > 0 ? RUNNING : PAUSED;
}

void show_plies(Session *session, int plies) {
    State *state = &session->state;
    state->bookmark.cursor = plies < open_history(session)->count ? plies : LATEST;
    state->bookmark.trying = false;
    state->position = record_position(&open_game(session)->record, shown_plies(session));
    clear_coach(session);
    reset_pace(session);
}

void show_latest(Session *session) {
    session->state.showing.review = false;
    show_plies(session, open_history(session)->count);
}

GameId unused_id(Session *session) {
    for (;;) {
        session->host.id_seed = seed_for(session->host.id_seed, 0);
        GameId id = {family_from(session->host.id_seed), 0};
        if (!library_find(&session->library, id))
            return id;
    }
}

static bool is_worth_returning_to(const Kept *left, const Kept *next) {
    return left->activity->is_game || (is_unseated(left) && next->activity->only_proof);
}

/* `remember` says whether `back` should return to the game that is left. */
static void switch_to(Session *session, OpenGame next, bool remember) {
    Bookmark *bookmark = &session->state.bookmark;
    OpenGame *left = &bookmark->open;
    if (!next.game.id.family)
        next.game.id = unused_id(session);
    if (left->visiting)
        bookmark->visit_seed = left->game.seed;
    if (id_equal(left->game.id, next.game.id)) {
        next.visiting = left->visiting;
        next.detour = left->detour;
    }
    if (remember && left->game.activity && is_worth_returning_to(&left->game, &next.game))
        bookmark_push(bookmark, *left);
    else
        kept_free(&left->game);
    bookmark_forget(bookmark, next.game.id);
    bookmark->open = next;
    bookmark->last_setup = (GameId){0};
    session->state.company = COMPANY_UNKNOWN;
    show_latest(session);
}

void open_own(Session *session, Kept game) {
    switch_to(session, (OpenGame){.game = game}, session->state.bookmark.open.kept);
}

void open_visit(Session *session, Kept game) {
    const OpenGame *left = &session->state.bookmark.open;
    /* `back` will pass over the setup, so say where it is. */
    if (left->kept && is_unseated(&left->game) && !is_unseated(&game) && !game.activity->is_game &&
        !game.activity->only_proof)
        announce(session, EVENT_SETUP_KEPT);
    switch_to(session, (OpenGame){game, .visiting = true, .detour = true}, true);
}

void open_next(Session *session, Kept game) {
    const OpenGame *left = &session->state.bookmark.open;
    Error none; /* the introduction says why */
    if (game.even && game.record.history.count == 0)
        start_evenly(&game, &none);
    if (left->kept)
        announce(session, left->game.activity->is_game ? EVENT_LEFT_GAME : EVENT_LEFT_OTHER);
    switch_to(session, (OpenGame){game, .visiting = left->visiting}, left->kept);
}

bool open_kept(Session *session, GameId id, bool visiting) {
    Kept game;
    bool copied = kept_copy(library_find(&session->library, id), &game, &session->error);
    (visiting ? open_visit : open_own)(session, game);
    session->state.bookmark.open.kept = true;
    return copied;
}

void open_bookmark(Session *session, const Bookmark *bookmark) {
    State *state = &session->state;
    bookmark_free(&state->bookmark);
    state->bookmark = *bookmark;
    state->show_values = false;
    state->company = COMPANY_UNKNOWN;
    show_latest(session);
}

void open_earlier(Session *session) {
    Bookmark *bookmark = &session->state.bookmark;
    switch_to(session, bookmark->earlier[--bookmark->earlier_count], false);
}

bool play_from_here(Session *session) {
    if (!is_looking_back(session))
        return true;
    Kept branch;
    bool copied = kept_branch(open_game(session), shown_plies(session), &branch, &session->error);
    emit(session, (Event){EVENT_BRANCHED, .number = shown_plies(session)});
    if (branch.activity->has_score)
        announce(session, EVENT_UNCOUNTED);
    open_next(session, branch);
    return copied;
}

uint64_t seed_for_visit(const Session *session) {
    const Bookmark *bookmark = &session->state.bookmark;
    return seed_for(own_game(bookmark)->seed,
                    bookmark->open.visiting ? bookmark->open.game.seed : bookmark->visit_seed);
}

int usual_opponent(const Session *session, const Game *game) {
    const Kept *own = own_game(&session->state.bookmark);
    int level = opponent_of(own)->level;
    Error unused;
    if (level == NO_LEVEL ||
        read_level(game, players_of(&own->record.rules)->levels[level].id, NULL, &level, &unused))
        return level;
    return game->mechanics->players->usual_level;
}

void introduce(Session *session) {
    announce(session, EVENT_ARRIVED);
    if (shown_plies(session) == 0 && computer_is_to_move(session))
        announce(session, EVENT_COMPUTER_STARTS);
    if (session->state.bookmark.trying)
        announce(session, EVENT_TRY);
    else
        open_game(session)->activity->cue(session);
}

bool is_newcomer(const Session *session) {
    const Kept *game = open_game(session);
    return session->library.count == 0 && game->activity->is_game &&
           game->record.rules.game->tutorial;
}

void welcome(Session *session) {
    introduce(session);
    if (is_newcomer(session))
        announce(session, EVENT_TUTORIAL_OFFERED);
}
