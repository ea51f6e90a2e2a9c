#include "play/opening.h"

#include "core/random.h"
#include "play/session_private.h"

SavedGame *game_to_change(Session *session) {
    return &session->state.tab.open.game;
}

bool save_game(Session *session) {
    OpenGame *open = &session->state.tab.open;
    if (!open->saved)
        open->game.started = session->host.now;
    open->game.changed = session->host.now;
    open->saved = true;
    return update_saved_game(session);
}

bool update_saved_game(Session *session) {
    return !session->state.tab.open.saved ||
           library_put(&session->library, open_game(session), &session->error);
}

void clear_coach(Session *session) {
    State *state = &session->state;
    state->overlay = (Overlay){.hint.move = NO_MOVE};
    state->question.then = NULL;
    state->no_previews = false;
}

void reset_pace(Session *session) {
    session->state.pace = count_people(open_game(session)) > 0 ? RUNNING : PAUSED;
}

void show_plies(Session *session, int plies) {
    State *state = &session->state;
    state->tab.cursor = plies < open_history(session)->count ? plies : LATEST;
    state->tab.mode = NULL;
    while (mode_at(session, 0) && !mode_at(session, 0)->spans_game)
        leave_mode(session);
    state->position = record_position(&open_game(session)->record, shown_plies(session));
    clear_coach(session);
    reset_pace(session);
}

void show_latest(Session *session) {
    session->state.mode_count = 0;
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

/* `back` returns to games, and from an aside such as Watch, to wherever that began. */
static bool is_worth_returning_to(const Activity *earlier, const Activity *next) {
    return earlier->is_game || (next->is_aside && next != earlier);
}

/* Keeps what `back` returns to from `next`. In another site, that includes what its link opened. */
static void drop_passed_over(Session *session, const Activity *next) {
    TabState *tab = &session->state.tab;
    for (int i = tab->earlier_count - 1; i >= (session->host.embedded ? 1 : 0); i--)
        if (!is_worth_returning_to(tab->earlier[i].game.activity, next))
            tab_state_forget(tab, tab->earlier[i].game.id);
}

/* `remember` says whether `back` may return to the game that is left. */
static void switch_to(Session *session, OpenGame next, bool remember) {
    TabState *tab = &session->state.tab;
    OpenGame *left = &tab->open;
    if (!next.game.id.family)
        next.game.id = unused_id(session);
    if (left->visiting)
        tab->visit_seed = left->game.seed;
    if (id_equal(left->game.id, next.game.id)) {
        next.visiting = left->visiting;
        next.detour = left->detour;
    } else {
        /* Values count as help, so they are never left on for another game. */
        session->state.show_values = tab->taking_turns = false;
    }
    if (remember && left->game.activity && !left->stand_in &&
        (is_worth_returning_to(left->game.activity, next.game.activity) ||
         (session->host.embedded && tab->earlier_count == 0)))
        tab_state_push(tab, *left);
    else
        saved_game_free(&left->game);
    tab_state_forget(tab, next.game.id);
    drop_passed_over(session, next.game.activity);
    tab->open = next;
    tab->last_setup = (GameId){0};
    session->state.presence = PRESENCE_UNKNOWN;
    show_latest(session);
}

void expect_link(Session *session) {
    TabState *tab = &session->state.tab;
    tab->open.stand_in = session->host.embedded && !tab->open.saved && tab->earlier_count == 0;
}

void open_own(Session *session, SavedGame game) {
    switch_to(session, (OpenGame){.game = game}, session->state.tab.open.saved);
}

void open_visit(Session *session, SavedGame game) {
    const OpenGame *left = &session->state.tab.open;
    /* `back` will pass over the setup, so say where it is. */
    if (left->saved && is_unseated(&left->game) && !is_unseated(&game) && !game.activity->is_game &&
        !game.activity->is_aside)
        announce(session, EVENT_SETUP_KEPT);
    switch_to(session, (OpenGame){game, .visiting = true, .detour = true}, true);
}

void open_next(Session *session, SavedGame game) {
    const OpenGame *left = &session->state.tab.open;
    if (left->saved)
        announce(session, left->game.activity->is_game ? EVENT_LEFT_GAME : EVENT_LEFT_OTHER);
    switch_to(session, (OpenGame){game, .visiting = left->visiting}, left->saved);
}

bool open_saved(Session *session, GameId id, bool visiting) {
    SavedGame game;
    bool copied = saved_game_copy(library_find(&session->library, id), &game, &session->error);
    (visiting ? open_visit : open_own)(session, game);
    session->state.tab.open.saved = true;
    return copied;
}

void open_tab_state(Session *session, const TabState *tab) {
    State *state = &session->state;
    tab_state_free(&state->tab);
    state->tab = *tab;
    state->show_values = false;
    state->presence = PRESENCE_UNKNOWN;
    show_latest(session);
}

void open_earlier(Session *session) {
    TabState *tab = &session->state.tab;
    switch_to(session, tab->earlier[--tab->earlier_count], false);
}

bool play_from_here(Session *session) {
    if (!is_looking_back(session))
        return true;
    SavedGame branch;
    bool copied =
        saved_game_branch(open_game(session), shown_plies(session), &branch, &session->error);
    emit(session, (Event){EVENT_BRANCHED, .number = shown_plies(session)});
    if (branch.activity->has_score)
        announce(session, EVENT_UNCOUNTED);
    bool values = session->state.show_values;
    open_next(session, branch);
    session->state.show_values = values;
    return copied;
}

static bool is_used(const Library *library, uint64_t seed) {
    for (int i = 0; i < library->count; i++)
        if (library_at(library, i)->seed == seed)
            return true;
    return false;
}

uint64_t seed_for_visit(const Session *session) {
    const TabState *tab = &session->state.tab;
    uint64_t seed = tab->open.visiting ? tab->open.game.seed : tab->visit_seed;
    /* After a visit that is opened twice, as the daily is, the next seed may be taken already. */
    do
        seed = seed_for(own_game(tab)->seed, seed);
    while (is_used(&session->library, seed));
    return seed;
}

int usual_opponent(const Session *session, const Game *game) {
    const SavedGame *own = own_game(&session->state.tab);
    int level = chosen_level(opponent_of(own));
    Error unused;
    if (level == NO_LEVEL || level == ENGINE_LEVEL ||
        read_level(game, players_of(&own->record.rules)->levels[level].id, NULL, &level, &unused))
        return level;
    return game->mechanics->players->usual_level;
}

void introduce(Session *session) {
    const Mode *mode = mode_at(session, 0);
    bool in_mode = mode && mode->introduce;
    emit(session, (Event){EVENT_ARRIVED, .number = in_mode});
    if (shown_plies(session) == 0 && computer_is_to_move(session))
        announce(session, EVENT_COMPUTER_STARTS);
    if (in_mode)
        mode->introduce(session);
    else
        open_game(session)->activity->prompt(session);
}

bool is_newcomer(const Session *session) {
    const SavedGame *game = open_game(session);
    return session->library.count == 0 && game->activity->is_game &&
           game->record.rules.game->tutorial && !mode_at(session, 0) && !session->state.tab.mode;
}

void welcome(Session *session) {
    introduce(session);
    if (is_newcomer(session))
        announce(session, EVENT_TUTORIAL_OFFERED);
}
