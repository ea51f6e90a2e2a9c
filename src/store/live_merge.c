#include "store/live_merge.h"

#include "play/activities/live.h"
#include "play/live_games.h"
#include "store/saved_game_text.h"

/* Revisions alone would not do: a server that is restored from a backup uses some again. */
bool is_earlier(const SavedGame *one, const SavedGame *another) {
    const Live *first = &one->live;
    const Live *second = &another->live;
    if (is_full(second) && !is_full(first))
        return true;
    if (is_settled(one) != is_settled(another))
        return is_settled(another);
    if (!is_settled(one) && first->taken_back != second->taken_back)
        return first->taken_back < second->taken_back;
    if (!is_settled(one) && first->confirmed != second->confirmed)
        return first->confirmed < second->confirmed;
    return first->revision < second->revision;
}

bool take_state(SavedGame *game, const SavedGame *version, Error *error) {
    Live own = game->live;
    Live *live = &game->live;
    *live = version->live;
    live->key = own.key;
    live->invite = own.invite;
    if (own.server.chars[0])
        live->server = own.server;
    if (own.pending != NOTHING_PENDING) {
        live->pending = own.pending;
        live->pending_about = own.pending_about;
        live->pending_greeting = own.pending_greeting;
        live->pending_revision = own.pending_revision;
    }
    if (is_player(game) && own.taken_back == live->taken_back &&
        record_relation(&game->record, &version->record) == RECORD_AHEAD) {
        live->proposal = NO_PROPOSAL; /* a move ends it */
    } else {
        game->record.history = version->record.history;
        game->record.resigned = version->record.resigned;
        game->record.forfeit = version->record.forfeit;
        game->outcome = version->outcome;
    }
    if (is_settled(game) && live->pending == SEND_RESIGN)
        live->pending = NOTHING_PENDING;
    /* Nobody wins or loses a game that was never accepted. */
    game->uncounted |= is_settled(game) && !is_full(live);
    return saved_game_name_player(game, 0, version->seats[0].name.chars, error) &&
           saved_game_name_player(game, 1, version->seats[1].name.chars, error);
}

void take_seat(SavedGame *game, Side side) {
    game->activity = &live_activity;
    game->own = side;
    game->seats[side].kind = PERSON_HERE;
    game->seats[other_side(side)].kind = PERSON_ELSEWHERE;
    game->even = has_even_start(&game->record);
    game->uncounted = has_setup(&game->record.rules) && !game->even;
}

/* Whether `copy`, of the same family, is only a duplicate of the live game as it is or once was. */
static bool is_copy(const SavedGame *copy, const SavedGame *game) {
    bool has_its_ending = copy->outcome == game->outcome && (is_settled(game) || copy->snapshot) &&
                          saved_game_has_result(copy) <= saved_game_has_result(game);
    if (copy->outcome != ONGOING && !has_its_ending)
        return false;
    if (is_live(copy))
        return same_token(&copy->live.id, &game->live.id) &&
               may_be_served_by(&copy->live, &game->live.server) &&
               (!has_seat(copy) || !has_seat(game) || copy->own == game->own);
    Relation relation = record_relation(&copy->record, &game->record);
    return copy->snapshot || relation == RECORD_SAME || relation == RECORD_BEHIND;
}

static const SavedGame *find_copy(const Library *library, const SavedGame *game) {
    int cursor = 0;
    for (const SavedGame *copy; (copy = library_next_copy(library, game->id.family, &cursor));)
        if (saved_game_is_stored(copy) && !id_equal(copy->id, game->id) && is_copy(copy, game) &&
            (is_live(copy) || !game->deleted))
            return copy;
    return NULL;
}

/* Most updates change nothing, and storing one anyway could overwrite another tab's change. */
static bool is_stored_as(const SavedGame *old, const SavedGame *game) {
    Text texts[2] = {0};
    saved_game_write(old, &texts[0]);
    saved_game_write(game, &texts[1]);
    bool alike = !texts[0].failed && !texts[1].failed && same(texts[0].chars, texts[1].chars);
    text_free(&texts[0]);
    text_free(&texts[1]);
    return alike;
}

/* If a game goes on both live and by links, the first of the two to end is the one that counts. */
static bool count_once(Library *library, SavedGame *game, Error *error) {
    const SavedGame *sequel = find_sequel(library, game->id.family);
    if (!sequel || sequel->uncounted || is_copy(sequel, game) || !is_settled(game) ||
        !saved_game_has_result(game))
        return true;
    game->uncounted = saved_game_has_result(sequel);
    SavedGame later = *sequel;
    later.uncounted = true;
    return game->uncounted || library_put(library, &later, error);
}

bool put_live(Library *library, SavedGame *game, Error *error) {
    const SavedGame *old = find_live(library, &game->live.id, &game->live.server);
    game->id = old ? old->id : free_id(library, game->id.family);
    if (!(old && is_settled(old) && saved_game_has_result(old)) &&
        !count_once(library, game, error))
        return false;
    /* The copy may be on a board, which then shows the live game. */
    const SavedGame *copy = find_copy(library, game);
    if (copy && (!old || old->deleted))
        game->id = copy->id;
    if (!(old && is_stored_as(old, game)) && !library_put(library, game, error))
        return false;
    while ((copy = find_copy(library, game)))
        if (!library_erase(library, copy->id, error))
            return false;
    return true;
}

/* Takes the seat or the key that only `incoming` has, and returns whether there was one. A seat
 * that is held here is never given up. */
static bool merge_seat(SavedGame *game, const SavedGame *incoming) {
    bool sits_down = is_player(incoming) && !is_player(game);
    if (sits_down) {
        take_seat(game, incoming->own);
        game->uncounted |= incoming->uncounted;
        game->cleared = incoming->cleared;
    }
    bool lacks_key = !has_token(&game->live.key) && has_token(&incoming->live.key) &&
                     is_player(game) == is_player(incoming) && game->own == incoming->own;
    if (sits_down || lacks_key) {
        game->live.key = incoming->live.key;
        game->live.invite = incoming->live.invite;
        game->live.pending = NOTHING_PENDING;
    }
    return sits_down || lacks_key;
}

/* Whether a backup's version replaces a game that was deleted here. It does not if that would
 * change a result, or reopen a game that has gone on by links. */
static bool revives(const Library *library, const SavedGame *incoming, const SavedGame *remains) {
    if (incoming->deleted)
        return saved_game_has_result(incoming) && !is_settled(remains);
    if (saved_game_has_result(remains))
        return is_settled(incoming) && incoming->outcome == remains->outcome;
    return is_settled(incoming) || !find_sequel(library, remains->id.family);
}

static bool merge_versions(Library *library, SavedGame *game, const SavedGame *incoming,
                           Merge *merge, Error *error) {
    bool revived = game->deleted;
    bool seated = merge_seat(game, incoming);
    bool later = is_earlier(game, incoming) ||
                 (!is_earlier(incoming, game) && has_unsent(incoming) && !has_unsent(game));
    bool takes_state = revived || (later && !incoming->deleted);
    if (!seated && !takes_state)
        return true;
    *merge = revived ? MERGE_ADDED : MERGE_CONTINUED;
    if (takes_state) {
        game->changed = incoming->changed;
        game->deleted = incoming->deleted;
    }
    return (!takes_state || take_state(game, incoming, error)) && put_live(library, game, error);
}

/* A backup may have the address from which a game has since moved. */
static const SavedGame *find_held(const Library *library, const Live *live) {
    const SavedGame *held = find_live(library, &live->id, &live->server);
    const SavedGame *any = find_live(library, &live->id, &(Address){""});
    return !held && any && any->moved ? any : held;
}

bool merge_live(Library *library, SavedGame *incoming, Merge *merge, Error *error) {
    const SavedGame *held = find_held(library, &incoming->live);
    *merge = held ? MERGE_SAME : MERGE_ADDED;
    if (!held)
        return put_live(library, incoming, error);
    incoming->id = held->id;
    bool is_friends = is_player(held) && is_player(incoming) && held->own != incoming->own;
    if (is_friends || have_other_players(&held->live, &incoming->live) ||
        !rules_equal(&held->record.rules, &incoming->record.rules) ||
        (held->deleted && !revives(library, incoming, held)))
        return true;
    SavedGame game;
    bool merged = saved_game_copy(held, &game, error) &&
                  merge_versions(library, &game, incoming, merge, error);
    incoming->id = game.id;
    saved_game_free(&game);
    return merged;
}

/* The live game that `incoming` was downloaded or linked from, or NULL. */
static const SavedGame *find_original(const Library *library, const SavedGame *incoming) {
    const SavedGame *found = NULL;
    int cursor = 0;
    for (const SavedGame *game; (game = library_next_copy(library, incoming->id.family, &cursor));)
        if (is_live(game) && saved_game_is_stored(game) &&
            rules_equal(&game->record.rules, &incoming->record.rules) && (!found || found->deleted))
            found = game;
    return found;
}

bool merge_download(Library *library, SavedGame *incoming, Merge *merge, Error *error) {
    const SavedGame *game = find_original(library, incoming);
    if (!game || (game->deleted ? !saved_game_has_result(game) || game->outcome != incoming->outcome
                                : !is_copy(incoming, game)))
        return true;
    incoming->id = game->id;
    *merge = MERGE_SAME;
    if (!game->deleted || incoming->deleted)
        return true;
    SavedGame back = *game;
    back.deleted = false;
    back.record = incoming->record;
    back.live.confirmed = back.record.history.count;
    for (Side side = 0; side < 2; side++) {
        back.seats[side].name = incoming->seats[side].name;
        back.live.seated[side] = true;
    }
    *merge = MERGE_CONTINUED;
    bool put = put_live(library, &back, error);
    incoming->id = back.id;
    return put;
}

bool merge_live_link(Library *library, SavedGame *incoming, Merge *merge, Error *error) {
    const SavedGame *game = find_original(library, incoming);
    if (!game || game->deleted)
        return true;
    /* A link that adds nothing must not take a game off its server while a move is unsent. */
    bool awaits_server = has_unsent(game) && is_copy(incoming, game);
    if (incoming->fixed_sides && has_seat(game) && incoming->own == game->own &&
        !is_settled(game) && !awaits_server)
        return find_sequel(library, game->id.family) || leave_server(library, game->id, error);
    /* The link to a finished game may come before the server says that it has ended. */
    bool is_ending = !incoming->fixed_sides && incoming->outcome != ONGOING &&
                     record_relation(&incoming->record, &game->record) == RECORD_AHEAD;
    if (is_ending || is_copy(incoming, game)) {
        incoming->id = game->id;
        *merge = MERGE_SAME;
    }
    return true;
}
